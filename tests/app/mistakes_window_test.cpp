#include "app/base/wording/mistake_wording.h"
#include "app/painting/scene/pictures.h"
#include "core/formats/writer.h"
#include "core/generate/random_level.h"
#include "tests/app/driver.h"

#include <QDialog>

namespace gridwave::testing {

/// Comparing, generating and checking, in the window and from the terminal.
class MistakesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void compareShowsBothAnswersAndTheFirstDifference()
    {
        Driver driver("S|T");
        driver.press("Ctrl+5");
        tick(driver, "Never waiting");
        QCOMPARE(driver.raceTable(),
                 QStringList({"The right search|0|1|2 moves", "Never waiting|0|1|No route"}));
        driver.press("D");
        QVERIFY(driver.spoken().contains(
            "The right search: Wait at (1, 1) until an odd minute. That is a new state"));
        QVERIFY(driver.spoken().endsWith(
            "Never waiting: Wait at (1, 1). This search never tries that."));
        driver.press("Esc");
        QVERIFY(driver.raceTable().isEmpty() && driver.frame());
    }

    void oneClickExposesEachMistakeAndEveryStepCanBeShown()
    {
        Driver driver("S.T");
        driver.press("Ctrl+5");
        QTRY_VERIFY(driver.text("sentence").contains("exactly the same"));
        for (const Mistake& mistake : allMistakes()) {
            tick(driver, wordingOf(mistake).title);
            driver.press("G");
            QTRY_VERIFY(driver.text("sentence")
                            .contains(mistake.changesAnswer ? "They part" : "longest queue"));
            QVERIFY(mistake.isExposedBy(driver.document().current()));
            for (const char* key : {"D", "Right", "Right", "S", "Right", "End", "Left"}) {
                driver.press(key);
                driver.window().repaint();
                QVERIFY(driver.spoken().section(wordingOf(mistake).title + ": ", 1).size() > 10);
            }
        }
        QCOMPARE(sketchOf(driver.document().level(0)), "S.T");
    }

    void generatedMapsJoinTheDocument()
    {
        Driver driver(mazeText);
        driver.press("Ctrl+D");
        const DialogAnswers answers({"aim=Exactly so many moves", "Generate"});
        driver.press("Ctrl+Shift+G");
        QCOMPARE(driver.answer(), "Shortest: 20 moves");
        QCOMPARE(driver.document().count(), 3);
    }

    void generateShowsTheMapThatItWillMake()
    {
        Driver driver(mazeText);
        QImage previewed;
        QTimer poll;
        connect(&poll, &QTimer::timeout, this, [&] {
            previewed = driver.find<QLabel>("preview").pixmap().toImage();
            if (!previewed.isNull()) {
                poll.stop();
                driver.find<QDialog>("generate-dialog").accept();
            }
        });
        poll.start(5);
        driver.press("Ctrl+Shift+G");
        QVERIFY(!previewed.isNull());
        QCOMPARE(previewed,
                 thumbnailOf(driver.document().current(), previewed.size(), Theme::light(), 1)
                     .toImage());
    }

    void generatePrintsJudgeTextOrSaysWhyNot()
    {
        const Exit made = runGridwaveWith({"generate", "--puzzle", "block", "--size", "8x9",
                                           "--count", "3", "--moves", "12", "--seed", "5"});
        const Levels levels = readAll(made.output.toStdString()).levels;
        QVERIFY(made.status == 0 && made.errors.isEmpty() && levels.size() == 3
                && answerOf(levels[2]) == 12);
        QCOMPARE(made.output.toStdString(), textOf(levels, Format::Judge));
        const Exit refused = runGridwaveWith({"generate", "--puzzle", "block", "--size", "3x3"});
        QVERIFY(refused.status == 2 && refused.output.isEmpty()
                && refused.errors.contains("no room"));
    }

    void checkHasAStatusForEachOutcomeAndSavesTheInput()
    {
        const QTemporaryDir folder;
        const QStringList check{
            "check", "--puzzle", "stairs", "--seconds", "0", "--save", folder.filePath("in.txt"),
            "--"};
        QCOMPARE(runGridwaveWith(check + QStringList{STUDENT_PROGRAM, "stairs"}).status, 0);
        QCOMPARE(runGridwaveWith(check + QStringList{"./absent"}).status, 2);
        QVERIFY(!QFile::exists(folder.filePath("in.txt")));
        const Exit found =
            runGridwaveWith(check + QStringList{STUDENT_PROGRAM, "stairs", "late-turn", "--help"});
        const QByteArray saved = readFile(folder.filePath("in.txt"));
        QVERIFY(found.status == 1
                && found.output.contains("The mistake: Reading the stair on arrival")
                && found.output.contains(saved));
        QVERIFY(findMistake("late-turn")->isExposedBy(levelOf(saved.toStdString())));
    }
};

GRIDWAVE_SUITE(MistakesWindowTest)

} // namespace gridwave::testing

#include "mistakes_window_test.moc"
