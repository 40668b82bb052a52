#include "app/io/files/file_dialogs.h"
#include "tests/app/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>

namespace gridwave::testing {

/// Other people's mazes in the real window: the import dialog, and the forms for programs.
class ImportTest : public QObject {
    Q_OBJECT

    static QString open(Driver& driver, const QByteArray& text, const QStringList& replies,
                        const QString& keys = "Ctrl+O")
    {
        writeFile(driver.path("maze.txt"), text);
        return pressAnswering(driver, keys, QStringList{driver.path("maze.txt")} + replies);
    }

    static QImage pictureOf(const QStringList& rows, int cellSize)
    {
        constexpr int margin = 13;
        QImage picture(QSize(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()))
                               * cellSize
                           + QSize(2 * margin, 2 * margin),
                       QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                const QRect cell(margin + column * cellSize, margin + row * cellSize, cellSize,
                                 cellSize);
                if (rows[row][column] != u'.')
                    painter.fillRect(cell,
                                     rows[row][column] == u'#'       ? Qt::black
                                         : rows[row][column] == u'g' ? Qt::green
                                                                     : Qt::red);
            }
        }
        return picture;
    }

private slots:
    void aClearFileJustOpensAndIsNotRewrittenUnasked()
    {
        Driver driver;
        const QByteArray text = "%%%%\n%P %\n% .%\n%%%%\n";
        open(driver, text, {});
        QCOMPARE(driver.sketch(), "####/#S.#/#.T#/####");
        QVERIFY(driver.text("message").contains("with wall \"%\""));
        QVERIFY(pressAnswering(driver, "Ctrl+S", {"Cancel"})
                    .contains("Rewrite maze.txt in another form?"));
        QCOMPARE(readFile(driver.path("maze.txt")), text);
    }

    void theLegendAndTheEndsAreChosenAndTheLegendIsRemembered()
    {
        Driver driver;
        const QString seen =
            open(driver, "1 0 1\n1 1 1\n", {"symbol 0=Wall", "click=0,0", "click=0,2", "Open"});
        QVERIFY2(seen.contains("whether \"1\" or \"0\" is the wall")
                     && seen.contains("× 5, a guess"),
                 qPrintable(seen));
        QCOMPARE(driver.sketch(), "S#T/...");
        QVERIFY(driver.document().isModified());
        QVERIFY(open(driver, "S 0 T\n1 0 1\n1 1 1\n", {"Open", "Don't Save"})
                    .contains("what you chose last time"));
        QCOMPARE(driver.sketch(), "S#T/.#./...");
    }

    void gapsInTheBorderAreOfferedAndOneCanBeMoved()
    {
        Driver driver;
        QVERIFY(open(driver, "# ###\n#   #\n### #\n### #\n", {"click=1,2", "Open"})
                    .contains("gaps in the border"));
        QCOMPARE(driver.sketch(), "#.###/#.S.#/###.#/###T#");
    }

    void aRaggedLevelOpensOnceItsPuzzleIsChosen()
    {
        Driver driver;
        open(driver, "@@\n$@@^\n@@@\n@@@@@\n",
             {"puzzle=Rolling block", "symbol @=Firm tile", "Open"});
        QCOMPARE(driver.sketch(), "..###/X..O#/...##/.....");
    }

    void damageCannotBeOpenedUntilItIsMended()
    {
        Driver driver;
        const QString seen = open(driver, "S.#\n..\n#.T\n", {"Open", "text=S.#\n...\n#.T", "Open"});
        QVERIFY2(seen.contains("Line 2, column 3: this row is too short"), qPrintable(seen));
        QCOMPARE(driver.sketch(), "S.#/.../#.T");
        QVERIFY(driver.document().isModified());
    }

    void anotherEncodingIsChosenOnImport()
    {
        Driver driver;
        const QByteArray text = "gridwave 1\nmap maze 1 2\ntitle D\xE9tour\nST\n";
        open(driver, text, {"encoding=Western European (windows-1252)", "Open"});
        QCOMPARE(driver.document().current().title, "Détour");
    }

    void picturesComeFromFilesAndTheClipboard()
    {
        const QImage picture =
            pictureOf({"#.#####", "#...#.#", "###.#.#", "#..r..#", "#####.#"}, 17);
        const std::string sketch = "#S#####/#...#.#/###.#.#/#.....#/#####T#";
        for (const char* ending : {"png", "jpg", "bmp"}) {
            Driver driver;
            const QString path = driver.path(QString("maze.") + ending);
            QVERIFY(picture.save(path));
            pressAnswering(driver, "Ctrl+O", {path, "Open"});
            QCOMPARE(driver.sketch(), sketch);
            QVERIFY(driver.window().windowHandle()->title().startsWith("* Untitled"));
        }
        Driver driver;
        QApplication::clipboard()->setImage(picture);
        pressAnswering(driver, "Ctrl+V", {"Open"});
        QCOMPARE(driver.sketch(), sketch);
        pressAnswering(driver, "Ctrl+V", {"cell-size=8.5", "Open"});
        QCOMPARE(driver.document().current().map.columns(), 14);
        QVERIFY(open(driver, QByteArray("\x89PNG\r\n\x1A\n\0\0", 10), {"OK"})
                    .contains("picture is damaged"));
    }

    void aGreenDotAndARedOneAreTheEnds()
    {
        const QImage picture =
            pictureOf({"#######", "#..g#.#", "###.#.#", "#r....#", "#######"}, 17);
        Driver driver;
        for (const char* ending : {"png", "jpg"}) {
            const QString path = driver.path(QString("maze.") + ending);
            QVERIFY(picture.save(path));
            QCOMPARE(
                runGridwaveWith({"export", path, "-o", driver.path("m.dot"), "--show", "search"})
                    .status,
                0);
        }
        pressAnswering(driver, "Ctrl+O", {driver.path("maze.jpg"), "Open"});
        QCOMPARE(driver.sketch(), "#######/#..S#.#/###.#.#/#T....#/#######");
    }

    void aPictureThatIsCutShortIsDamaged()
    {
        const QTemporaryDir folder;
        for (const char* ending : {"png", "jpg", "bmp"}) {
            const QString path = folder.filePath(QString("maze.") + ending);
            QVERIFY(
                pictureOf({"#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"}, 40).save(path));
            writeFile(path, readFile(path).left(readFile(path).size() * 4 / 5));
            const Exit exit = runGridwaveWith({"export", path, "-o", folder.filePath("m.svg")});
            QVERIFY2(exit.status != 0 && exit.errors.contains("picture is damaged"), ending);
        }
    }

    void mapsAreCopiedAndSavedForPrograms()
    {
        Driver driver("S#.\n..T\n");
        driver.press("Ctrl+Alt+N");
        QCOMPARE(QApplication::clipboard()->text(), "[[0, 1, 0],\n [0, 0, 0]]\n");
        QVERIFY(driver.text("message").contains("[0][0] and the target is [1][2]"));
        pressAnswering(driver, "Ctrl+Shift+S", {driver.path("m.csv")});
        QCOMPARE(readFile(driver.path("m.csv")), "S,#,.\n.,.,T\n");
        pressAnswering(driver, "Ctrl+Shift+S",
                       {"type=0/1 matrix (*.txt)", driver.path("week 3.1"), "Save Anyway"});
        QCOMPARE(readFile(driver.path("week 3.1.txt")), "0 1 0\n0 0 0\n");
    }

    void exportTakesTheSameOptions()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("m.json"), "[[0,1,0],[0,0,0]]");
        const QStringList command{
            "export", folder.filePath("m.json"), "-o", folder.filePath("m.svg"), "--show", "map"};
        QVERIFY(runGridwaveWith(command).errors.contains("--wall 1"));
        QCOMPARE(
            runGridwaveWith(command + QString("--wall 1 --from 1,1 --to 1,3").split(u' ')).status,
            0);
        QVERIFY(readFile(folder.filePath("m.svg")).contains("<svg"));
    }
};

GRIDWAVE_SUITE(ImportTest)

} // namespace gridwave::testing

#include "import_test.moc"
