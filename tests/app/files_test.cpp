#include "tests/app/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace gridwave::testing {

/// Opening, saving and closing in the real window.
class FilesTest : public QObject {
    Q_OBJECT

    static QString openText(Driver& driver, const QByteArray& text,
                            const QString& name = "maps.txt")
    {
        writeFile(driver.path(name), text);
        const DialogAnswers answers({driver.path(name)});
        driver.press("Ctrl+O Ctrl+1");
        return driver.path(name);
    }

private slots:
    void editingOneCaseKeepsTheOthers()
    {
        Driver driver;
        const QString path = openText(driver, "1 3\nS|T\n1 4\nS..T\n1 3\nT-S\n");
        driver.press("Ctrl+PgDown");
        driver.click({0, 1});
        QVERIFY(driver.window().windowHandle()->title().startsWith("* maps.txt"));
        pressAnswering(driver, "Ctrl+S", {});
        QCOMPARE(readFile(path), "1 3\nS|T\n1 4\nS*.T\n1 3\nT-S\n");
        QVERIFY(!driver.window().isWindowModified());
    }

    void aFileThatChangesOnDiskIsReadAgain()
    {
        Driver driver;
        const QString path = openText(driver, "S..T\n");
        writeFile(path, "S.#T\n");
        QTRY_COMPARE(driver.sketch(), "S.#T");
        for (const char* text : {"S#.T", "S...T"}) { // As editors save: a new file takes its place.
            writeFile(driver.path("new"), QByteArray(text) + '\n');
            QVERIFY(QFile::remove(path) && QFile::rename(driver.path("new"), path));
            QTRY_COMPARE(driver.sketch(), text);
        }
        QVERIFY(!driver.window().isWindowModified());
    }

    void unsavedEditsAndDamageWaitForReload()
    {
        Driver driver;
        const QString path = openText(driver, "S..T\n....\n");
        const QAction& reload = driver.find<QAction>("reload");
        QVERIFY(!reload.isEnabled());
        writeFile(path, "2 4\nS..T\n");
        QTRY_VERIFY(reload.isEnabled());
        QCOMPARE(driver.sketch(), "S..T/....");
        writeFile(path, "S..T\n....\n");
        QTRY_VERIFY(!reload.isEnabled());

        driver.click({1, 0});
        writeFile(path, "S.#T\n....\n");
        QTRY_VERIFY(reload.isEnabled());
        pressAnswering(driver, "Ctrl+F5", {"Cancel"});
        QCOMPARE(driver.sketch(), "S..T/#...");
        pressAnswering(driver, "Ctrl+F5", {"Don't Save"});
        QCOMPARE(driver.sketch(), "S.#T/....");
        QVERIFY(!reload.isEnabled());
    }

    void ourFormatIsTheDefaultAndOpensFromRecentFiles()
    {
        Driver driver;
        const Levels example = driver.document().levels();
        pressAnswering(driver, "Ctrl+S", {driver.path("a & b")});
        QVERIFY(readFile(driver.path("a & b.gridwave")).startsWith("gridwave 1\n"));
        pressAnswering(driver, "Ctrl+G", {"Hedges"});
        QVERIFY(driver.text("title").startsWith("Hedges"));
        auto& recent = driver.find<QMenu>("recent");
        emit recent.aboutToShow();
        QVERIFY(recent.actions().front()->text().endsWith("a && b.gridwave"));
        recent.actions().front()->trigger();
        QVERIFY(driver.document().levels() == example);
    }

    void aCancelledOrFailedOpenKeepsTheDocument()
    {
        Driver driver(mazeText, Mode::Draw);
        driver.click({2, 0});
        const std::string drawn = driver.sketch();
        pressAnswering(driver, "Ctrl+O", {"Cancel"});
        writeFile(driver.path("good.txt"), "S.T");
        pressAnswering(driver, "Ctrl+O", {driver.path("good.txt"), "Cancel"});
        writeFile(driver.path("bad.txt"), "2 3\nS.T\n.?.\n");
        const QString seen = pressAnswering(driver, "Ctrl+O", {driver.path("bad.txt"), "Cancel"});
        QVERIFY(seen.contains("It is not clear what \"?\" stands for"));
        QVERIFY2(seen.contains("At the cursor: .?."), qPrintable(seen));
        QCOMPARE(driver.sketch(), drawn);
        QVERIFY(driver.document().canUndo());
    }

    void aMapWithoutMarksOpensUnfinishedInDrawMode()
    {
        Driver driver;
        writeFile(driver.path("arena.map"), "type octile\nheight 1\nwidth 3\nmap\n..@\n");
        pressAnswering(driver, "Ctrl+O", {driver.path("arena.map")});
        QCOMPARE(driver.session().shown().mode, Mode::Draw);
        QCOMPARE(driver.answer(), "Unfinished");
    }

    void savingSaysFirstWhatItWouldDrop()
    {
        Driver driver;
        const QByteArray page = "Sample Input\n1 3\nS|T\n1 3\nS|.\n";
        const QString path = openText(driver, page);
        const QString seen = pressAnswering(driver, "Ctrl+S", {"Cancel"});
        QVERIFY(seen.contains("unfinished maps") && seen.contains("the text around the maps"));
        QCOMPARE(readFile(path), page);
        pressAnswering(driver, "Ctrl+S", {"Save Anyway"});
        QCOMPARE(readFile(path), "1 3\nS|T\n");
    }

    void savingAnotherSpellingAsksAndGbkTitlesSurvive()
    {
        Driver driver;
        openText(driver, "SooT\n");
        QVERIFY(pressAnswering(driver, "Ctrl+S", {"Cancel"}).contains("own characters"));
        const QString path = driver.path("gbk.gridwave");
        writeFile(path, "gridwave 1\nmap maze 1 2\ntitle \xC2\xA5\xCC\xDD\nST\n");
        QVERIFY(
            pressAnswering(driver, "Ctrl+O", {path, "encoding=Simplified Chinese (GBK)", "Open"})
                .contains("not UTF-8"));
        QVERIFY(pressAnswering(driver, "Ctrl+S", {"Save Anyway"}).contains("own encoding"));
        QVERIFY(readFile(path).contains("title 楼梯\n"));
    }

    void exportedAnswersAreThoseOfTheExportedText()
    {
        Driver driver(dungeonOf("S./.T", "moves 8\nunder 2 2 9\n"));
        pressAnswering(driver, "Ctrl+J", {"Export Anyway", driver.path("j.txt")});
        QCOMPARE(readFile(driver.path("j.txt")), "2 2\nS.\n.T\n");
        QCOMPARE(readFile(driver.path("j.out")), "2\n");
    }

    void exportNeverReplacesTheOpenFile()
    {
        Driver driver;
        const QString path = openText(driver, "My notes\n1 3\nS|T\n");
        QVERIFY(
            pressAnswering(driver, "Ctrl+J", {path, "Replace", "OK"}).contains("which is open"));
        QVERIFY(readFile(path).startsWith("My notes"));
    }

    void aChangeOnDiskIsNoticedBeforeSaving()
    {
        Driver driver;
        const QString path = openText(driver, "1 3\nS|T\n");
        writeFile(path, "1 3\nS-T\n"); // The same size, and quite likely the same time.
        QVERIFY(pressAnswering(driver, "Ctrl+S", {"Cancel"}).contains("changed on disk"));
        QCOMPARE(readFile(path), "1 3\nS-T\n");
        pressAnswering(driver, "Ctrl+S", {"Overwrite"});
        QCOMPARE(readFile(path), "1 3\nS|T\n");
        pressAnswering(driver, "Ctrl+S", {});
    }

    void closingAsksAndAFailedSaveKeepsTheWindow()
    {
        Driver driver;
        QVERIFY(QDir().mkdir(driver.path("gone")));
        openText(driver, "1 4\nS.#T\n", "gone/maps.txt");
        driver.click({0, 1});
        QVERIFY(QDir(driver.path("gone")).removeRecursively());
        pressAnswering(driver, "Ctrl+Q", {"Cancel"});
        QVERIFY(pressAnswering(driver, "Ctrl+W", {"Save", "OK"}).contains("could not be saved"));
        QVERIFY(driver.window().isVisible() && driver.window().isWindowModified());
        pressAnswering(driver, "Ctrl+W", {"Don't Save"});
        QVERIFY(!driver.window().isVisible());
    }

    void exportWritesMapsAndAnswers()
    {
        Driver driver("1 4\nX..O\n1 3\nX.O\n");
        pressAnswering(driver, "Ctrl+J", {driver.path("tests.txt")});
        QTRY_COMPARE(readFile(driver.path("tests.out")), "2\nImpossible\n");
        QVERIFY(readFile(driver.path("tests.txt")).startsWith("3 6\n######\n#X..O#\n"));
    }

    void pastedAndDroppedMapsOpen()
    {
        Driver driver;
        QApplication::clipboard()->setText("Sample Input\n1 3\nＳ｜Ｔ\nSample Output\n2");
        driver.press("Ctrl+V");
        QCOMPARE(driver.answer(), "Shortest: 2 moves");
        driver.press("Ctrl+C Ctrl+V");
        QCOMPARE(QApplication::clipboard()->text(), "1 3\nS|T\n");
        QCOMPARE(driver.document().count(), 2);

        writeFile(driver.path("dropped.txt"), "S..T");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(driver.path("dropped.txt"))});
        // Qt 6.4 takes a QPoint here, which later versions deprecate.
        constexpr bool takesPointF = QT_VERSION >= QT_VERSION_CHECK(6, 12, 0);
        const std::conditional_t<takesPointF, QPointF, QPoint> place(300, 300);
        QDragEnterEvent enter(place, Qt::CopyAction, &data, {}, {});
        QDropEvent drop(place, Qt::CopyAction, &data, {}, {});
        const DialogAnswers answers({"Don't Save"});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        QTRY_COMPARE(driver.sketch(), "S..T");
    }

    void onlyWorkThatNoWindowOwnsIsOfferedBack()
    {
        Driver running("S...T", Mode::Draw);
        running.click({0, 2});
        const QDir folder = QFileInfo(RecoveryFile().path()).dir();
        QTRY_COMPARE(folder.entryList({"*.gridwave"}).size(), 1);
        const QString copy = folder.filePath(folder.entryList({"*.gridwave"}).front());
        QVERIFY(readFile(copy).endsWith("S.#.T\n"));
        QVERIFY(RecoveryFile::abandoned().empty());

        QVERIFY(!RecoveryFile().write("gridwave 1\nmap maze 1 3\nS#T\n",
                                      {"/somewhere/lost.txt"})); // Its owner is gone at once.
        {
            Driver next;
            const DialogAnswers answers({"Not Now", "Restore"});
            next.window().offerRecovery(true);
            next.window().offerRecovery(true);
            QCOMPARE(next.sketch(), "S#T");
            QVERIFY(next.window().windowHandle()->title().startsWith("* lost.txt"));
        }
        running.press("Ctrl+Z");
        QTRY_COMPARE(QDir(folder.path()).entryList({"*.gridwave"}).size(), 0);
    }
};

GRIDWAVE_SUITE(FilesTest)

} // namespace gridwave::testing

#include "files_test.moc"
