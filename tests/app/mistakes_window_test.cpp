#include "app/compare/compare_dialog.h"
#include "app/wording/mistake_wording.h"
#include "core/formats/writer.h"
#include "core/generate/random_level.h"
#include "tests/app/driver.h"

#include <QListWidget>

namespace gridwave::testing {

/// Comparing, generating and checking, in the window and from the terminal.
class MistakesWindowTest : public QObject {
    Q_OBJECT

    static QString labelIn(const QWidget& dialog, const char* name)
    {
        return dialog.findChild<QLabel*>(name)->text().replace(QChar::Nbsp, u' ');
    }

private slots:
    void compareShowsBothAnswersAndTheFirstDifference()
    {
        Driver driver("S|T");
        CompareDialog dialog(&driver.window(), driver.session(), findMistake("no-wait"),
                             driver.path("out"));
        dialog.show();
        QTRY_COMPARE(labelIn(dialog, "right-answer"), "2 moves");
        QCOMPARE(labelIn(dialog, "wrong-answer"), "No route");
        dialog.findChild<QAction*>("difference")->trigger();
        QCOMPARE(labelIn(dialog, "right-sentence"),
                 "Wait at (1, 1) until an odd minute. That is queued at depth 1.");
        QCOMPARE(labelIn(dialog, "wrong-sentence"),
                 "Wait at (1, 1). This search never tries that.");
    }

    void oneClickExposesEachMistakeAndEveryStepCanBeShown()
    {
        Driver driver("S.T");
        CompareDialog dialog(&driver.window(), driver.session(), nullptr, driver.path("out"));
        dialog.show();
        QTRY_VERIFY(labelIn(dialog, "exposure").contains("exactly the same"));
        auto* gallery = dialog.findChild<QListWidget*>("gallery");
        for (const Mistake& mistake : allMistakes()) {
            gallery->setCurrentItem(
                gallery->findItems(wordingOf(mistake).title, Qt::MatchExactly).at(0));
            dialog.findChild<QAction*>("expose")->trigger();
            QTRY_VERIFY(labelIn(dialog, "exposure")
                            .contains(mistake.changesAnswer ? "exposes" : "longest queue"));
            QVERIFY(mistake.isExposedBy(driver.document().current()));
            for (const char* id :
                 {"difference", "forward", "forward", "by-state", "forward", "last", "back"}) {
                dialog.findChild<QAction*>(id)->trigger();
                dialog.repaint();
                QVERIFY(!labelIn(dialog, "wrong-sentence").isEmpty());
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

    void checkingOpensTheFailingMapAtItsSolution()
    {
        Driver driver(stairsText);
        const QFileInfo student(STUDENT_PROGRAM);
        const auto putBack = qScopeGuard([home = qgetenv("HOME")] { qputenv("HOME", home); });
        qputenv("HOME", QFile::encodeName(student.path()));
        const DialogAnswers answers(
            {"program=~/" + student.fileName(), "arguments=stairs no-wait", "Check", "Close"});
        driver.press("Ctrl+Shift+K");
        QVERIFY(answers.seen().contains("wrong answer")
                && driver.session().shown().mode == Mode::Solution);
        QVERIFY(findMistake("no-wait")->isExposedBy(driver.document().current()));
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
        QVERIFY(found.status == 1 && found.output.contains("\"late-turn\"")
                && found.output.contains(saved));
        QVERIFY(findMistake("late-turn")->isExposedBy(levelOf(saved.toStdString())));
    }
};

GRIDWAVE_SUITE(MistakesWindowTest)

} // namespace gridwave::testing

#include "mistakes_window_test.moc"
