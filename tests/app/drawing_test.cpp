#include "app/editor/canvas/copied_cells.h"
#include "app/editor/panels/level_list_model.h"
#include "app/painting/scene/pictures.h"
#include "tests/app/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>

namespace gridwave::testing {

class DrawingTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view openMaze = "S.....\n......\n......\n.....T";
    static constexpr std::string_view openSketch = "S...../....../....../.....T";

private slots:
    void aFastDragSkipsNoCellsAndIsOneUndoStep()
    {
        Driver driver(openMaze, Mode::Draw);
        driver.drag({1, 0}, {1, 5});
        QCOMPARE(driver.sketch(), "S...../######/....../.....T");
        QCOMPARE(driver.answer(), "No route");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.sketch(), openSketch);
        QCOMPARE(driver.answer(), "Shortest: 8 moves");
        QVERIFY(!driver.window().isWindowModified());
        driver.press("Ctrl+Y");
        driver.click({1, 2}, Qt::RightButton);
        QCOMPARE(driver.sketch(), "S...../##.###/....../.....T");
        QVERIFY(driver.window().isWindowModified());
    }

    void theAnswerAndRouteFollowAStrokeInProgress()
    {
        Driver driver("S.T\n...\n...", Mode::Draw);
        driver.mouseDown({0, 1});
        QCOMPARE(driver.answer(), "Shortest: 4 moves");
        driver.moveMouse(driver.pixelOf({1, 1}));
        QCOMPARE(driver.answer(), "Shortest: 6 moves");
        QCOMPARE(driver.session().scene().route->length(), 6);
        QVERIFY(driver.text("pointer").contains("row 2, column 2"));
        driver.mouseUp({1, 1});
    }

    void paintingStopsWhenTheButtonIsReleasedElsewhere()
    {
        Driver driver(openMaze, Mode::Draw);
        driver.drag({1, 4}, {1, 40});
        driver.moveMouse(driver.pixelOf({2, 2}));
        QCOMPARE(driver.sketch(), "S...../....##/....../.....T");

        driver.mouseDown({2, 0}); // This time the release never arrives.
        QMouseEvent move(QEvent::MouseMove, driver.pixelOf({2, 3}), QPointF(), Qt::NoButton,
                         Qt::NoButton, {});
        QApplication::sendEvent(&driver.board(), &move);
        QCOMPARE(driver.sketch(), "S...../....##/#...../.....T");
        driver.mouseUp({2, 3});
    }

    void undoOrEscapeDuringADragEndsIt()
    {
        for (const char* key : {"Ctrl+Z", "Esc"}) {
            Driver driver(openMaze, Mode::Draw);
            driver.mouseDown({1, 0});
            driver.moveMouse(driver.pixelOf({1, 2}));
            driver.press(key);
            driver.moveMouse(driver.pixelOf({2, 4}));
            driver.mouseUp({2, 4});
            QCOMPARE(driver.sketch(), openSketch);
        }
    }

    void anEdgeDragResizesAndUndoBringsBackWhatWasCut()
    {
        Driver driver(openMaze, Mode::Draw);
        driver.click({1, 5});
        const int cell = qRound(driver.board().camera().zoom);
        const QPoint edge = driver.pixelOf({1, 5}) + QPoint(cell / 2 + 6, 0);
        QTest::mousePress(&driver.board(), Qt::LeftButton, {}, edge);
        QTest::mouseMove(&driver.board(), edge - QPoint(2 * cell, 0));
        QTest::mouseRelease(&driver.board(), Qt::LeftButton, {}, edge - QPoint(2 * cell, 0));
        QCOMPARE(driver.sketch(), "S.../..../..../....");
        QCOMPARE(driver.answer(), "Unfinished");
        QCOMPARE(driver.text("sentence"), "The map has no target.");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.sketch(), "S...../.....#/....../.....T");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.sketch(), openSketch);
    }

    void aTargetDroppedOnAWallCanBeReached()
    {
        Driver driver("S.##\n..#T", Mode::Draw);
        driver.mouseDown({1, 3});
        driver.moveMouse(driver.pixelOf({1, 2}));
        driver.moveMouse(driver.pixelOf({0, 2}));
        driver.mouseUp({0, 2});
        QCOMPARE(driver.sketch(), "S.T#/..#.");
        QCOMPARE(driver.answer(), "Shortest: 2 moves");
    }

    void clicksTurnTheStartAndStairs()
    {
        Driver block("X..\n..O", Mode::Draw);
        for (const char* expected : {"X../X.O", "XX./..O", "X../..O"}) {
            block.click({0, 0});
            QCOMPARE(block.sketch(), expected);
        }
        Driver stairs("S|T", Mode::Draw);
        stairs.click({0, 1});
        QCOMPARE(stairs.sketch(), "S-T");
    }

    void aLyingStartIsDraggedWhole()
    {
        Driver driver("XX..\n...O", Mode::Draw);
        driver.drag({0, 1}, {1, 2});
        QCOMPARE(driver.sketch(), "..../.XXO");
    }

    void shapesFillAndPicker()
    {
        Driver driver(openMaze, Mode::Draw);
        driver.press("R");
        driver.mouseDown({0, 1}, Qt::LeftButton, Qt::ShiftModifier);
        driver.moveMouse(driver.pixelOf({3, 4}));
        driver.mouseUp({2, 3});
        QCOMPARE(driver.sketch(), "S###../.#.#../.###../.....T");
        driver.press("F");
        driver.click({1, 2});
        driver.press("I");
        driver.click({3, 0});
        driver.press("L");
        driver.drag({0, 2}, {2, 2});
        driver.press("E");
        driver.click({3, 5});
        QCOMPARE(driver.sketch(), "S#.#../.#.#../.#.#../......");
    }

    void aSelectionIsMovedCutAndPasted()
    {
        Driver driver("S#....\n.#..#.\n.....T", Mode::Draw);
        driver.press("S");
        driver.drag({0, 0}, {1, 1});
        driver.click({0, 1});
        QVERIFY(!driver.document().isModified());
        driver.drag({0, 1}, {0, 4});
        QCOMPARE(driver.sketch(), "...S#./....#./.....T");
        driver.drag({0, 4}, {0, 2}); // What it covered comes back.
        QCOMPARE(driver.sketch(), ".S#.../..#.#./.....T");
        driver.press("Ctrl+X");
        QCOMPARE(QApplication::clipboard()->text(), "S#\n.#\n");
        driver.moveMouse(driver.pixelOf({1, 0}));
        driver.press("Ctrl+V");
        QCOMPARE(driver.sketch(), "....../S#..#./.#...T");
        driver.press("Ctrl+K");
        QCOMPARE(driver.sketch(), "S#/.#");
    }

    void aSelectionPassesOverTheTargetAndEndsWithAnUndo()
    {
        Driver driver("S##.T...", Mode::Draw);
        driver.press("S");
        driver.drag({0, 1}, {0, 2});
        driver.drag({0, 1}, {0, 3});
        QCOMPARE(driver.sketch(), "S..#T...");
        driver.drag({0, 3}, {0, 6});
        QCOMPARE(driver.sketch(), "S...T.##");
        driver.press("Ctrl+Z Ctrl+Z");
        driver.drag({0, 6}, {0, 1}); // With no frame left there, this only selects.
        QCOMPARE(driver.sketch(), "S##.T...");
    }

    void aSelectionTurnsAboutItsMiddleAndGivesBackWhatItCovered()
    {
        Driver driver(documentOf("stairs", "..*../.S|-./....T", ""), Mode::Draw);
        driver.press("S");
        driver.drag({1, 1}, {1, 3});
        driver.press("Ctrl+R");
        QCOMPARE(driver.sketch(), "..S../..-../..|.T");
        driver.press("Ctrl+R");
        QCOMPARE(driver.sketch(), "..*../.-|S./....T");
        driver.press("Ctrl+H");
        QCOMPARE(driver.sketch(), "..*../.S|-./....T");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.sketch(), "..*../.-|S./....T");

        driver.drag({1, 0}, {1, 3}); // Too long to stand upright.
        driver.press("Ctrl+R");
        QCOMPARE(driver.sketch(), "..*../.-|S./....T");
        driver.press("Ctrl+A Ctrl+R");
        QCOMPARE(driver.sketch(), ".../.|./.-*/.S./T..");
    }

    void aTurnedSelectionCarriesItsLinks()
    {
        Driver driver(documentOf("bridges", "XP._O/.....", "link 1 2 toggle 1 4\n"), Mode::Draw);
        driver.press("S");
        driver.drag({0, 1}, {1, 2});
        driver.press("Ctrl+R Ctrl+R");
        QVERIFY(driver.document().current()
                == levelOf(documentOf("bridges", "X.._O/..P..", "link 2 3 toggle 1 4\n")));
    }

    void aKeyKeepsItsCostUntilThatIsErasedToo()
    {
        Driver driver(dungeonOf("S9...T"), Mode::Draw);
        const auto isMap = [&](const char* rows, const char* lines) {
            return driver.document().current() == levelOf(dungeonOf(rows, lines));
        };
        driver.press("6");
        driver.click({0, 1});
        driver.press("5");
        driver.click({0, 5}); // A click paints under an end, and a drag carries it.
        driver.drag({0, 0}, {0, 4});
        QVERIFY(isMap(".a..ST", "under 1 2 9\nunder 1 6 2\n"));
        driver.press("S");
        driver.drag({0, 0}, {0, 1});
        driver.press("Ctrl+C Ctrl+H");
        QVERIFY(isMap("a...ST", "under 1 1 9\nunder 1 6 2\n"));

        QMimeData fromElsewhere;
        for (const QString& type : QApplication::clipboard()->mimeData()->formats())
            fromElsewhere.setData(type, QApplication::clipboard()->mimeData()->data(type));
        const Level& level = driver.document().current();
        QCOMPARE(
            CopiedCells::read(fromElsewhere, *level.puzzle, level.map.area())->covered().size(),
            1U);

        driver.moveMouse(driver.pixelOf({0, 0}));
        driver.press("Ctrl+V");
        driver.drag({0, 0}, {0, 2}); // What it covered comes back whole.
        QVERIFY(isMap("a..aST", "under 1 1 9\nunder 1 4 9\nunder 1 6 2\n"));
        driver.press("E");
        for (const int column : {0, 3, 3})
            driver.click({0, column});
        QVERIFY(isMap("9...ST", "under 1 6 2\n"));
    }

    void aPastedTargetReplacesTheOneUnderIt()
    {
        Driver driver("S.#T....", Mode::Draw);
        driver.press("S");
        driver.drag({0, 2}, {0, 3});
        driver.press("Ctrl+C");
        driver.moveMouse(driver.pixelOf({0, 3}));
        driver.press("Ctrl+V");
        driver.drag({0, 3}, {0, 6});
        QCOMPARE(driver.sketch(), "S.#...#T");
    }

    void cellsFromAnotherProgramArePastedUnlessDamaged()
    {
        Driver driver("S#....\n.#..#.\n.....T", Mode::Draw);
        driver.press("S");
        driver.drag({0, 1}, {1, 2});
        driver.press("Ctrl+C");
        const QMimeData& ours = *QApplication::clipboard()->mimeData();
        const QString type = ours.formats().back();
        const QByteArray cells = ours.data(type);
        const auto paste = [&](const QByteArray& bytes) {
            auto* theirs = new QMimeData;
            theirs->setText("#.\n#.\n");
            theirs->setData(type, bytes);
            QApplication::clipboard()->setMimeData(theirs);
            driver.moveMouse(driver.pixelOf({1, 3}));
            driver.press("Ctrl+V");
        };
        paste(cells.chopped(1) + 'x');
        QVERIFY(!driver.document().isModified());
        paste(cells);
        QCOMPARE(driver.sketch(), "S#..../.#.#../...#.T");
    }

    void theKeyboardAloneCanDraw()
    {
        Driver driver("S*...\n.....\n....T", Mode::Draw);
        driver.press("Left Up Up Left Left Left Down 3 Space Space"); // A stair, then turned.
        QCOMPARE(driver.sketch(), "S*.../-..../....T");
        driver.press("1 R Right Right Space Up Right Space");
        QCOMPARE(driver.sketch(), "S***./-.**./....T");
        driver.press("Delete 6 B Right Space Ctrl+R");
        QCOMPARE(driver.sketch(), ".|S/..*/.**/.*./..T");
        driver.press("Ctrl+H Ctrl+Shift+H");
        QCOMPARE(driver.sketch(), "T../.*./**./*../S|.");
        driver.press("Ctrl+Shift+Del");
        QCOMPARE(driver.sketch(), ".../.../.../.../...");
    }

    void problemsAreSaidInWords()
    {
        Driver driver("S|-.T.T", Mode::Draw);
        QVERIFY(driver.text("sentence").contains("more than one target"));
        QVERIFY(driver.text("sentence").contains("Two stairs are side by side"));
        driver.click({0, 6});
        QCOMPARE(driver.sketch(), "S|-...T");
    }

    void theWheelAndAPinchZoomAtThePointer()
    {
        Driver driver(openMaze, Mode::Draw);
        const Camera before = driver.board().camera();
        const QPointF pointer = driver.pixelOf({1, 4});
        QWheelEvent wheel(pointer, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&driver.board(), &wheel);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, pointer, {}, {}, 0.2, {});
        QApplication::sendEvent(&driver.board(), &pinch);
        QVERIFY(driver.board().camera().zoom > before.zoom * 1.4);
        QVERIFY(QLineF(driver.pixelOf({1, 4}), pointer).length() <= 1.5);
        driver.press("Ctrl+0");
        QVERIFY(driver.board().camera() == before);
    }

    void mapsAreDuplicatedRenamedReorderedAndDeleted()
    {
        Driver driver("1 3\nS.T\n1 4\nS.#T", Mode::Draw);
        driver.press("Ctrl+D F2");
        QTest::keyClicks(&driver.find<QLineEdit>("title-field"), "<b>A & B");
        driver.press("Return Ctrl+Shift+PgUp");
        QVERIFY(driver.text("title").startsWith("<b>A & B"));
        QCOMPARE(driver.find<QLabel>("title").textFormat(), Qt::PlainText);
        const QAbstractItemModel& maps = *driver.find<QListView>("maps").model();
        QCOMPARE(maps.index(0, 0).data().toString(), "<b>A & B");
        QTRY_VERIFY(maps.index(2, 0).data(Qt::UserRole).toString().endsWith("No route"));
        driver.press("Ctrl+Del");
        QCOMPARE(maps.rowCount(), 2);
        driver.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(!driver.document().isModified());
    }

    void everyThumbnailShowsItsOwnMapAsItIsNow()
    {
        Driver driver("2 3\nS.T\n...\n3 4\n####\n#T.S\n#...", Mode::Draw);
        const auto& maps = dynamic_cast<LevelListModel&>(*driver.find<QListView>("maps").model());
        const auto compareWithFreshOnes = [&] {
            for (int row = 0; row < maps.rowCount(); ++row)
                QCOMPARE(maps.index(row).data(Qt::DecorationRole).value<QPixmap>().toImage(),
                         thumbnailOf(driver.document().level(row), LevelListModel::thumbnailSize,
                                     maps.theme(), qApp->devicePixelRatio())
                             .toImage());
        };
        driver.drag({1, 0}, {1, 2});
        compareWithFreshOnes();
        for (const char* keys : {"Ctrl+D", "Ctrl+Shift+PgDown", "Ctrl+Del", "Ctrl+Z", "Ctrl+Z"}) {
            driver.press(keys);
            compareWithFreshOnes();
        }
    }
};

GRIDWAVE_SUITE(DrawingTest)

} // namespace gridwave::testing

#include "drawing_test.moc"
