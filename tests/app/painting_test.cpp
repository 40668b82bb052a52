#include "app/base/wording/puzzle_wording.h"
#include "app/io/export/on_screen.h"
#include "app/painting/board/badges.h"
#include "app/painting/cards/colour_key.h"
#include "tests/app/driver.h"

namespace gridwave::testing {

/// How large a board is painted, and what lies on top.
class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleFillsItsRoom()
    {
        Driver driver;
        driver.answer();
        // The board's room in a window of 1280 by 800, and its least share of that window.
        for (const auto& [view, width, share] : {std::tuple(View::Flat, 690.0, 0.28),
                                                 {View::ThreeD, 930.0, 0.17},
                                                 {View::Floors, 1280.0, 0.08}}) {
            Scene scene = driver.session().scene();
            scene.view = view;
            const double key = view == View::ThreeD ? 0 : ColourKey(scene, width).height();
            const Camera camera = cameraFor(scene, {}, {0, 0, width, 595 - key});
            const Area area = scene.shownArea();
            const double covered =
                camera.ground().determinant() * area.rows * area.columns / (1280 * 800);
            QVERIFY2(covered >= share, qPrintable(QString::number(covered)));
        }
    }

    void aStandingBlockFitsOnEveryTile()
    {
        Driver driver({}, Mode::Play);
        driver.answer();
        Scene scene = driver.session().scene();
        scene.view = View::ThreeD;
        for (int yaw = -180; yaw < 180; yaw += 17) {
            const Camera camera = cameraFor(scene, {.yaw = 1.0 * yaw}, {0, 0, 930, 595});
            forEachCell(scene.shownArea(), [&](Cell cell) {
                const QRectF top = camera.ground(2).mapRect(rectOf(Area::between(cell, cell)));
                QVERIFY(scene.map->at(cell) == Tile::Blocked || camera.viewport.contains(top));
            });
        }
    }

    void theKeyExplainsShapesAndArrows()
    {
        Driver driver;
        driver.answer();
        const QStringList key = ColourKey(driver.session().scene(), 690).texts();
        for (const char* text : {"standing", "vertical", "horizontal", "new", "visited", "refused"})
            QVERIFY2(key.contains(text), text);
        QVERIFY(!key.contains("two cubes"));
    }

    void keysAreBadgesInARowAndWordsInASentence()
    {
        Driver driver("gridwave 2\nmap dungeon 1 5\nSabAT\n");
        const Puzzle& puzzle = driver.session().shown().puzzle();
        const State state{{0, 2}, 3};
        const BadgedText row = BadgedText::ofState(puzzle, state);
        QCOMPARE(row.text, wordingOf(puzzle).cellName(state.cell));
        QCOMPARE(row.letters, "ab");
        QCOMPARE(wordingOf(puzzle).stateName(state),
                 wordingOf(puzzle).cellName(state.cell) + " with keys a, b");
        const double room = row.width(interfaceFont(14)) - 10;
        QVERIFY(row.width(row.fitted(interfaceFont(14), room)) <= room);
    }

    void theRouteInDrawModeLeavesKeysAndDoorsInSight()
    {
        Driver driver("gridwave 2\nmap dungeon 1 6\nSa.A.T\n", Mode::Draw);
        driver.answer();
        const Scene routed = driver.session().scene();
        Scene bare = routed;
        bare.route = nullptr;
        for (const int column : {1, 2, 3}) {
            const QRectF middle = inset({1.0 * column, 0, 1, 1}, 0.12);
            QCOMPARE(partOf(routed, middle) == partOf(bare, middle), column != 2);
        }
    }

    void aLinkShowsWithNoPointer()
    {
        Driver driver("gridwave 2\nmap bridges 1 8\nlink 1 2 extend 1 7\nXP...._O\n", Mode::Play);
        driver.answer();
        const Scene linked = driver.session().scene();
        Scene unlinked = linked;
        Map map = *linked.map;
        map.setLinks({});
        unlinked.map = &map;
        const QRectF between(3, -1, 1, 2);
        QVERIFY(partOf(linked, between) != partOf(unlinked, between));
    }

    void wallsAreDarkerThanTheWayInEveryTheme()
    {
        for (const Theme& theme :
             {Theme::light(), Theme::dark(), Theme::highContrast(), Theme::print()})
            QVERIFY(qGray(theme.floor.rgb()) - qGray(theme.wall.rgb()) > 40);
    }

    void aWinSinksTheBlockUntilItIsUndone()
    {
        Driver driver(blockText, Mode::Solution);
        driver.answer();
        driver.press("End");
        const Scene solved = driver.session().scene();
        QVERIFY(solved.actor->sunk > 0 && solved.celebration == 0);
        driver.press("Ctrl+4");
        for (const Move move : solved.route->moves) {
            QCOMPARE(driver.session().scene().celebration, 0.0);
            driver.session().game().move(move);
        }
        const Scene won = driver.session().scene();
        QVERIFY(won.actor->sunk == 1 && won.celebration == 1);
        QVERIFY(!driver.text("sentence").contains(QString::number(solved.route->length())));
        driver.press("Backspace");
        QCOMPARE(driver.session().scene().actor->sunk, 0.0);
    }

    void theGraphCountsAsTheSearchDoes()
    {
        Driver driver("ST..");
        driver.answer();
        driver.press("End");
        QCOMPARE(driver.text("position"), "State 2 of 2");
        writeFile(driver.path("in.txt"), "ST..\n");
        QCOMPARE(
            runGridwaveWith({"export", driver.path("in.txt"), "--show", "search", "--view", "graph",
                             "--size", "1600x800", "--frame", "1", "-o", driver.path("out.pdf")})
                .status,
            0);
        QVERIFY(textOfPdf(driver.path("out.pdf")).simplified().contains("2 states to the target"));
    }

private:
    /// A part of the floor, as it is painted from above.
    static QImage partOf(Scene scene, const QRectF& floor)
    {
        scene.view = View::Flat;
        const Camera camera = cameraFor(scene, {}, {0, 0, 800, 400});
        const QTransform toPixels = camera.ground() * QTransform::fromScale(2, 2);
        return pictureOfBoard(scene, camera, Theme::light(), 2)
            .copy(toPixels.mapRect(floor).toRect());
    }
};

GRIDWAVE_SUITE(PaintingTest)

} // namespace gridwave::testing

#include "painting_test.moc"
