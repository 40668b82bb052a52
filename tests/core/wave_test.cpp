#include "core/puzzles/puzzle_list.h"
#include "core/puzzles/route.h"
#include "core/wave/fewest_moves.h"
#include "core/wave/least_cost.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace gridwave::testing {

class WaveTest : public QObject {
    Q_OBJECT

    static std::optional<Route> routeByQueue(const Puzzle& puzzle, const Map& map, State from)
    {
        return finishOf(*findMethod("bfs"), {puzzle, map, {from}}).value().route;
    }

    /// From the start, and from another state that it leads to, so that every plane sets out.
    static void compareEngines(const Level& level, Dice& dice, int& solvable)
    {
        const Puzzle& puzzle = *level.puzzle;
        const Trace trace =
            puzzle.search(level.map, puzzle.startOf(level.map).value(), Extent::WholeMap, {})
                .value();
        for (const State from : {trace.stateAt(0),
                                 trace.stateAt(static_cast<Rank>(
                                     dice.between(0, static_cast<int>(trace.size()) - 1)))}) {
            const std::optional<Route> route = routeByQueue(puzzle, level.map, from);
            solvable += route ? 1 : 0;
            for (const Instructions instructions :
                 {Instructions::Portable, Instructions::Fastest}) {
                const int moves = fewestMoves(puzzle, level.map, from, instructions).value_or(-1);
                QVERIFY2(moves == (route ? route->length() : -1), sketchOf(level).c_str());
                const std::optional<Route> walked =
                    bestRoute({puzzle, level.map, {from}}, instructions);
                QCOMPARE(walked ? walked->letters() : "none", route ? route->letters() : "none");
            }
        }
    }

private slots:
    /// The kernel restates the rules, so each single move of each state must come out the same.
    void agreesWithTheRulesFromEveryStateToEveryCell()
    {
        const auto check = [](Level level) {
            const Puzzle& puzzle = *level.puzzle;
            const Trace trace =
                puzzle.search(level.map, puzzle.startOf(level.map).value(), Extent::WholeMap, {})
                    .value();
            level.map.set(level.map.find(Tile::Target, 1).front(), Tile::Floor);
            for (const Cell target : level.map.find(Tile::Floor, 100)) {
                Map map = level.map;
                map.set(target, Tile::Target);
                for (Rank rank = 0; rank < trace.size(); ++rank) {
                    const std::optional<Route> route =
                        routeByQueue(puzzle, map, trace.stateAt(rank));
                    QCOMPARE(fewestMoves(puzzle, map, trace.stateAt(rank)).value_or(-1),
                             route ? route->length() : -1);
                }
            }
        };
        forRandomLevels(20, check, 10, firstPuzzles());
    }

    void canBeCancelled()
    {
        for (const Puzzle* puzzle : mapPuzzles()) {
            Map map(1500, 1500, Tile::Floor);
            map.set({1, 1}, Tile::Start);
            map.set({1498, 1498}, Tile::Target);
            const State start = puzzle->startOf(map).value();
            QCOMPARE(fewestMovesUnlessCancelled(*puzzle, map, start, [] { return false; }).value(),
                     fewestMoves(*puzzle, map, start).value());
            QVERIFY(!fewestMovesUnlessCancelled(*puzzle, map, start, [] { return true; }));
        }
    }

    void agreesWithTheReadableSearchOnBothSidesOfEachWordBoundary()
    {
        constexpr std::array sides{3, 7, 8, 9, 15, 16, 17, 23, 24, 25, 31, 32, 33, 63, 64, 65};
        for (const Puzzle* puzzle : firstPuzzles()) {
            Dice dice(3322);
            int solvable = 0;
            for (int round = 0; round < 6 && !QTest::currentTestFailed(); ++round) {
                for (const int rows : sides) {
                    for (const int columns : sides)
                        compareEngines(
                            randomLevel(*puzzle, dice, round == 0 ? rows - 2 : rows, columns), dice,
                            solvable);
                }
            }
            QVERIFY2(solvable > 600 && solvable < 3000, "The maps should be of both kinds");
        }
    }
};

GRIDWAVE_SUITE(WaveTest)

} // namespace gridwave::testing

#include "wave_test.moc"
