#include "app/base/wording/narration.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/editor/document/examples.h"
#include "app/io/export/on_screen.h"
#include "app/painting/board/arc.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/floors_layout.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/rulers.h"
#include "app/painting/cards/colour_key.h"
#include "app/painting/cards/plane_cards.h"
#include "app/painting/graph/graph_layout.h"
#include "app/painting/race/race_layout.h"
#include "core/formats/writer.h"
#include "core/puzzles/puzzle_list.h"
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
                                                 {View::ThreeD, 930.0, 0.22},
                                                 {View::Floors, 1280.0, 0.075}}) {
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

    void theBlockOfASearchShowsOnlyWhileItRolls()
    {
        Driver driver(blockText);
        driver.answer();
        driver.press("3 Right Right");
        const Frame frame = driver.session().scene().frame.value();
        QVERIFY(searchScene(frame, 0.5, View::ThreeD).actor);
        QVERIFY(!searchScene(frame, 1, View::ThreeD).actor);
    }

    void theBlockOfASearchHidesNoStateThatWaits()
    {
        const Recording recording(
            Analysis::of(levelOf("gridwave 1\nmap block 4 5\nX....\n.....\n.....\n....O")),
            Extent::ToTarget);
        int steppedAside = 0;
        for (Rank taken = 1; taken < 30; ++taken) {
            const Frame frame = recording.frameAt(recording.tickAfter(taken), StepSize::State);
            const Scene scene = searchScene(frame, 1, View::ThreeD);
            const Camera camera = cameraFor(scene, {}, {0, 0, 930, 575});
            const QImage picture = pictureOfBoard(scene, camera, Theme::light(), 2);
            const auto isAmber = [&](QPoint pixel) {
                const QColor colour = picture.pixelColor(2 * pixel);
                return std::abs(colour.hue() - Theme::light().waiting.hue()) < 3
                    && colour.value() > 220;
            };
            for (int place = 0; place < frame.queueLength(); ++place) {
                const State state = frame.queued(place);
                const QPointF home =
                    camera.ground(heightOfWaiting(camera)).map(scene.look().markerCentre(state));
                int seen = 0;
                for (int x = -60; x <= 60; ++x) {
                    const QPoint pixel = home.toPoint() + QPoint(x, 0);
                    seen += isAmber(pixel) && scene.painter().stateAt(scene, camera, pixel) == state
                        ? 1
                        : 0;
                }
                QVERIFY2(seen >= 8, qPrintable(searchSentence(frame, true)));
                steppedAside +=
                    scene.painter().stateAt(scene, camera, home) == frame.current() ? 1 : 0;
            }
        }
        QVERIFY(steppedAside > 0);
    }

    void aBlockInThreeDShowsTheDoneStatesOnItsWayOrUnderThePointer()
    {
        const Recording recording(Analysis::of(levelOf("gridwave 1\nmap block 1 10\n...X.....O")),
                                  Extent::ToTarget);
        const Frame frame = recording.frameAt(recording.tickAfter(5), StepSize::State);
        Scene scene = searchScene(frame, 1, View::ThreeD);
        const Camera camera = cameraFor(scene, {}, {0, 0, 930, 575});
        const auto isMarked = [&](State state) {
            const QImage picture = pictureOfBoard(scene, camera, Theme::light(), 2);
            const QPointF besideNumber = scene.look().markerCentre(state) + QPointF(0.13, 0);
            const QColor done = fillOf(Status::Done, 0, Theme::light());
            const QColor seen =
                picture.pixelColor((2 * camera.ground().map(besideNumber)).toPoint());
            return seen.blue() - seen.red() >= done.blue() - done.red();
        };
        const State start{{0, 3}};
        const State deadEnd{{0, 0}};
        QVERIFY(frame.statusOf(deadEnd) == Status::Done);
        QVERIFY(isMarked(start) && !isMarked(deadEnd));
        scene.pointed = deadEnd;
        QVERIFY(isMarked(deadEnd));
    }

    void aScoreboardTakesOnlyTheWidthThatTheBoardsCannotUse()
    {
        Driver driver(textOf(Levels{raceExamples().front()}, Format::Gridwave));
        driver.press("Ctrl+6");
        driver.answer();
        const Scene scene = driver.session().scene();
        const RaceLayout wide(scene, {0, 0, 1280, 575});
        QVERIFY(wide.scoreboard.width() > 200);
        for (const RaceLayout::Card& card : wide.cards)
            QVERIFY(card.counts == RaceLayout::Counts::None
                    && !card.whole.intersects(wide.scoreboard));
        const RaceLayout narrow(scene, {0, 0, 900, 700});
        QVERIFY(narrow.scoreboard.isEmpty()
                && narrow.cards.front().counts != RaceLayout::Counts::None);

        writeFile(driver.path("in.txt"), "S..\n...\n...\n...\n..T\n");
        QCOMPARE(runGridwaveWith({"export", driver.path("in.txt"), "--method", "bfs,greedy",
                                  "--size", "1280x600", "-o", driver.path("out.pdf")})
                     .status,
                 0);
        const QString text = textOfPdf(driver.path("out.pdf")).simplified();
        QVERIFY2(text.contains(QRegularExpression("States expanded.*Breadth-first 14.*Greedy 6")),
                 qPrintable(text));
    }

    void aTallColumnOfTheGraphWidensForItsNames()
    {
        Driver driver(
            documentOf("bridges", "...X##../....__.O/P...##..", "link 3 1 extend 2 5 2 6\n"));
        driver.answer();
        driver.press("5");
        const Scene scene = driver.session().scene();
        const GraphLayout layout(scene, {0, 0, 1280, 603});
        QVERIFY(layout.roomOfNames(7) > 3 * layout.labelSize() && layout.roomOfNames(2) == 0);
        QVERIFY(layout.rectOf(7).width() > layout.rectOf(2).width() + layout.roomOfNames(7));
        QVERIFY(layout.rectOf(layout.endColumn() - 1).right() <= 1280 - 12);
        layout.forEachNode(
            [&](StateGraph::Node node) { QVERIFY(layout.nodeAt(layout.centreOf(node)) == node); });
    }

    void aRouteKeepsItsWalkedPartAndTheDoorsAheadInSight()
    {
        const auto analysis = Analysis::of(levelOf("gridwave 1\nmap dungeon 1 5\naS.AT"));
        const Scene scene = solutionScene(*analysis, 1);
        const Camera camera = cameraFor(scene, {}, {0, 0, 700, 200});
        const QImage picture = pictureOfBoard(scene, camera, Theme::light(), 2);
        for (int step = 0; step < 20; ++step) { // It will come back this way.
            const QPointF pixel = camera.ground().map(QPointF(1.05 + 0.02 * step, 0.5));
            QCOMPARE(picture.pixelColor((2 * pixel).toPoint()), Theme::light().accent);
        }
        Scene bare = scene;
        bare.route = nullptr;
        const QRectF door(3.2, 0.2, 0.6, 0.6);
        QVERIFY(partOf(scene, door) == partOf(bare, door));
    }

    void anIslandIsNumberedAlongItsShore()
    {
        const SharedLevel level(levelOf("gridwave 1\nmap block 3 4\nX...\n#...\n#.#O"));
        Scene scene = mapScene(level);
        scene.view = View::ThreeD;
        const Camera camera = cameraFor(scene, {}, {0, 0, 930, 575});
        std::vector<Cell> places;
        for (const RulerLabel& label : rulerLabels(camera, scene.shownArea(), {}, scene.island()))
            places.push_back(camera.cellAt(label.centre));
        // The notch at (1, 0) would have both column 0's number and row 1's, and so has neither.
        const std::vector<Cell> belowColumnsAndLeftOfRows{{3, 1}, {2, 2}, {3, 3}, {0, -1}, {2, 0}};
        QVERIFY(places == belowColumnsAndLeftOfRows);
    }

    void theKeyOfTiltedStairsExplainsTheHalves()
    {
        Driver driver(stairsText);
        driver.answer();
        driver.press("3");
        const QStringList key = ColourKey(driver.session().scene(), 955).texts();
        QVERIFY(key.contains("even minute") && key.contains("odd minute"));
    }

    void aLeapGoesRoundANumber()
    {
        const QRectF room(0, 0, 400, 400);
        const QPointF from(50, 200);
        const QPointF to(350, 200);
        const QRectF number =
            inset({Arc::leap(from, to, 80, {room}).pointAt(0.5), QSizeF(0, 0)}, -10);
        const Arc around = Arc::leap(from, to, 80, {room, {number}});
        for (int step = 0; step <= 100; ++step)
            QVERIFY(!number.contains(around.pointAt(step / 100.0)));
    }

    void noFloorLiesOnAnotherOrUnderAName()
    {
        for (const std::string_view text :
             {blockText, stairsText, {"gridwave 2\nmap dungeon 3 5\nSabAT\n.....\n.....\n"}}) {
            Driver driver(text);
            driver.answer();
            driver.press("4 End");
            const Scene scene = driver.session().scene();
            for (const double yaw : {Viewpoint().yaw, -8.0, 30.0, 82.0})
                checkApart(Floors(scene, cameraFor(scene, {.yaw = yaw}, {0, 0, 1280, 575})),
                           scene.shownArea());
        }
    }

    void theFloorsInUseAreLargeAndTheOthersSketched()
    {
        Driver driver(twoSettings);
        driver.answer();
        driver.press("4 S");
        int sketched = 0;
        for (int step = 0; step < 30; ++step) {
            driver.press("Right");
            const Scene scene = driver.session().scene();
            const Floors floors(scene, cameraFor(scene, {}, {0, 0, 1280, 575}));
            QVERIFY(floors.cameraOf(scene.frame->current().value()).zoom >= 60);
            sketched += floors.hasSketches() ? 1 : 0;
            checkApart(floors, scene.shownArea());
        }
        QVERIFY(sketched > 0);
    }

    void aWholeLayerShowsTheFloorsOfEverySetting()
    {
        Driver driver(twoSettings);
        driver.answer();
        driver.press("4 L End Left");
        const Scene scene = driver.session().scene();
        QVERIFY(!scene.frame->current());
        const Camera camera = cameraFor(scene, {}, {0, 0, 1280, 575});
        const Floors floors(scene, camera);
        const State start = scene.landmarks.start.value();
        QVERIFY(floors.isSketch(floors.boards().placeOf(start.plane).value()));
        const QPoint inCard = floors.cardOfSketches().topRight().toPoint() + QPoint(-12, 6);
        QCOMPARE(pictureOfBoard(scene, camera, Theme::light(), 2).pixelColor(2 * inCard),
                 Theme::light().surface);
    }

    void aLongRowOfCardsHasTheSettingOnTheBoardLarge()
    {
        Driver driver(twoSettings);
        driver.answer();
        driver.press("End");
        const Scene scene = driver.session().scene();
        const PlaneCards cards(*scene.frame, scene.shownArea(), {0, 0, 937, 130});
        QSet<int> planes;
        for (int x = 0; x < 937; x += 5) {
            if (const std::optional<State> state = cards.stateAt(QPoint(x, 75)))
                planes << state->plane;
        }
        QCOMPARE(planes, (QSet{scene.planeShown(0), scene.planeShown(1), scene.planeShown(2)}));
        const int plane = scene.planeShown(0);
        QVERIFY(cards.centreOf({{0, 1}, plane}).x() - cards.centreOf({{0, 0}, plane}).x() >= 28);
        QCOMPARE(ColourKey(scene, 955).height(), ColourKey(scene, 3000).height());
    }

    void aLongGraphShowsAFewColumnsRoundTheFrontier()
    {
        Driver driver("S" + std::string(24, '.') + "T");
        driver.answer();
        driver.press("5 S");
        for (int step = 0; step < 25; ++step) {
            driver.press("Right");
            const Scene scene = driver.session().scene();
            const GraphLayout layout(scene, {0, 0, 1280, 603});
            QVERIFY(layout.endColumn() - layout.firstColumn() <= 12 && layout.nodeSize() >= 40);
            QVERIFY(layout.shows(layout.busyColumn()) && layout.shows(layout.busyColumn() + 1));
        }
    }

    void aRaceHasAKeyAndEachLaneItsTally()
    {
        Driver driver(mazeText);
        driver.press("Ctrl+6");
        driver.answer();
        QVERIFY(isInSight(Part::ColourKey, driver.session().shown()));
        QVERIFY(ColourKey(driver.session().scene(), 1280).texts().contains("waiting"));
        writeFile(driver.path("in.txt"), "S|.\n..T\n");
        QCOMPARE(
            runGridwaveWith({"export", driver.path("in.txt"), "--method", "bfs,dfs", "--legend",
                             "--size", "800x500", "--frame", "1", "-o", driver.path("out.pdf")})
                .status,
            0);
        const QString text = textOfPdf(driver.path("out.pdf")).simplified();
        QCOMPARE(text.count("at most"), 2);
        QVERIFY(text.contains("being expanded"));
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
    static constexpr std::string_view twoSettings =
        "gridwave 2\nmap bridges 3 8\nlink 3 1 extend 2 5 2 6\n...X##..\n....__.O\nP...##..\n";

    static void checkApart(const Floors& floors, Area area)
    {
        const auto boardAt = [&](int place) {
            return floors.cameraAt(place).ground().map(QPolygonF(rectOf(area)));
        };
        QVERIFY(floors.boards().count() > 1);
        for (int place = 0; place < floors.boards().count(); ++place) {
            for (int other = 0; other < floors.boards().count(); ++other) {
                QVERIFY(other == place || !boardAt(place).intersects(boardAt(other)));
                QVERIFY(!boardAt(place).intersects(floors.roomOfName(other, 130)));
            }
        }
    }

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
