#include "app/worksheets/class_list.h"
#include "app/worksheets/worksheet.h"
#include "tests/app/driver.h"
#include "tests/support/naive_solver.h"

namespace gridwave::testing {

class WorksheetsTest : public QObject {
    Q_OBJECT

    static QStringList pagesOf(const QString& path)
    {
        return textOfPdf(path).split(u'\f', Qt::SkipEmptyParts);
    }

private slots:
    void withNoChoicesTheKeyFollowsTheSheets()
    {
        const QTemporaryDir folder;
        const QStringList command{"worksheet",  "--puzzle", "stairs",
                                  "--students", "4",        "--seed",
                                  "9",          "-o",       folder.filePath("w.pdf")};
        QCOMPARE(runGridwaveWith(command).status, 0);
        const QStringList pages = pagesOf(command.back());
        QCOMPARE(pages.size(), 6);
        QVERIFY(pages[3].contains("Sheet 4 of set 9") && !pages[3].contains("takes 7"));
        QVERIFY(pages[5].contains("Answer key") && pages[5].contains("Sheet 4 takes 7 moves"));
        QCOMPARE(runGridwaveWith(command + QStringList{"--lang", "zh_CN"}).status, 0);
        QVERIFY(textOfPdf(command.back()).contains("广度优先搜索"));
    }

    void everySearchsSheetsAreEquallyLongAndTheirAnswersDiffer()
    {
        for (const Puzzle* puzzle : taughtPuzzles()) {
            for (const Method& method : allMethods()) {
                if (!hasWorksheets(*puzzle, method))
                    continue;
                std::optional<int> before;
                for (const Level& level :
                     worksheetMaps(*puzzle, method, Difficulty::Medium, 3, 1)) {
                    const auto analysis = Analysis::of(level, method);
                    QCOMPARE(std::ssize(statesTakenIn(analysis)),
                             statesOfSheet(method, Difficulty::Medium));
                    QCOMPARE(analysis->leastCost(), naiveAnswer(level));
                    QVERIFY(std::exchange(before, analysis->answer()) != analysis->answer());
                }
            }
        }
    }

    void ownMapsAreDealtToAClassListAndTheKeyIsApart()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("maps"),
                  documentOf("maze", "S..T", "").append("map maze 1 3\nS.T\n").c_str());
        writeFile(folder.filePath("class.csv"),
                  "\xEF\xBB\xBF学号,姓名\r\n007,王芳\r\n\r\n\"8\",\"<b>Bo\"\r\n9,Cy\r\n");
        const QStringList command{"worksheet",
                                  "--maps",
                                  folder.filePath("maps"),
                                  "--names",
                                  folder.filePath("class.csv"),
                                  "--method",
                                  "dfs",
                                  "--heading",
                                  "Week 2",
                                  "--key",
                                  folder.filePath("k.pdf"),
                                  "-o",
                                  folder.filePath("w.pdf")};
        QCOMPARE(runGridwaveWith(command).status, 0);
        const QStringList pages = pagesOf(command.back());
        QVERIFY(pages.size() == 3 && pages[0].contains("Week 2") && pages[1].contains("<b>Bo")
                && !pages.join("").contains("Answer key"));
        const QString key = textOfPdf(folder.filePath("k.pdf")).simplified();
        QVERIFY(key.contains("王芳") && key.contains("Sheet 2 takes 2 moves")
                && key.contains("Sheet 3 takes 3 moves"));

        writeFile(folder.filePath("maps"), "S#T\n");
        QVERIFY(runGridwaveWith(command).errors.contains(
            "Map 1 does not suit a sheet. The map has no route."));
    }

    void aClassListLosesOnlyItsHeader()
    {
        QCOMPARE(namesIn("Student ID\tLast name\tFirst name\r1\tNo\tNaming"),
                 QStringList("1 No Naming"));
        QCOMPARE(namesIn("Ida\nName\n"), (QStringList{"Ida", "Name"}));
        QCOMPARE(namesIn("二班\n序号,学号,姓名,性别\n1,2024001,张三,男\n,,,"),
                 QStringList("2024001 张三"));
        QCOMPARE(namesIn("\"First name\",Surname,\"ID number\",\"Email address\"\nA,\"B, C\",7,x"),
                 QStringList("A B, C 7"));
    }

    void theWindowPreviewsAndSavesTheKeyBeside()
    {
        Driver driver(mazeText);
        const QString seen = pressAnswering(
            driver, "Ctrl+P",
            {"names=One\nTwo", "method=A*", "Save as PDF…", driver.path("set"), "Close"});
        QVERIFY(seen.contains("set (answer key).pdf"));
        QCOMPARE(pagesOf(driver.path("set.pdf")).size(), 2);
        QVERIFY(textOfPdf(driver.path("set (answer key).pdf")).contains("Two"));
    }
};

GRIDWAVE_SUITE(WorksheetsTest)

} // namespace gridwave::testing

#include "worksheets_test.moc"
