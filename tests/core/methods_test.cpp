#include "core/mistakes/race.h"
#include "core/puzzles/puzzle_list.h"
#include "core/replay/state_graph.h"
#include "tests/core/solver_run.h"
#include "tests/support/maps.h"
#include "tests/support/naive_solver.h"
#include "tests/support/suite.h"
#include "tests/support/toll_roads.h"

namespace gridwave::testing {
namespace {

Finish finishBy(std::string_view method, const Level& level)
{
    return finishOf(*findMethod(method),
                    {*level.puzzle, level.map, level.puzzle->startsOf(level.map)})
        .value();
}

bool canServe(const Method& method, const Level& level)
{
    return !method.obstacleOn(*level.puzzle, level.map);
}

/// Bellman and Ford's way, for a maze.
int relaxedCost(const Level& level)
{
    constexpr int far = 1'000'000;
    const StateSpace space(level.map.area(), 1);
    std::vector costs(space.size(), far);
    costs[space.numberOf(level.puzzle->startOf(level.map).value())] = 0;
    for (std::size_t round = 0; round < costs.size(); ++round) {
        forEachCell(level.map.area(), [&](Cell cell) {
            for (const Move move : fourMoves) {
                if (const Step step = level.puzzle->step(level.map, {cell}, move); step.isLegal()) {
                    int& cost = costs[space.numberOf(step.to)];
                    cost = std::min(cost,
                                    costs[space.numberOf({cell})]
                                        + level.puzzle->costOf(level.map, {cell}, step.to));
                }
            }
        });
    }
    const int cost = costs[space.numberOf({level.map.find(Tile::Target, 1).front()})];
    return cost == far ? -1 : cost;
}

void checkMovesFrom(State from, const StateGraph& graph)
{
    const Analysis& analysis = graph.analysis();
    const Puzzle& puzzle = analysis.puzzle();
    if (!puzzle.hasEstimate())
        return;
    QVERIFY(!puzzle.isGoal(analysis.map(), from) || analysis.estimateOf(from) == 0);
    for (const std::pair<Move, State>& edge : graph.movesFrom(from)) {
        QVERIFY(analysis.estimateOf(from) <= puzzle.costOf(analysis.map(), from, edge.second)
                    + analysis.estimateOf(edge.second));
        const auto leadsBack = [&](Move back) {
            return puzzle.stepBack(analysis.map(), edge.second, back) == Step{from};
        };
        QVERIFY(!puzzle.hasStepBack() || std::ranges::any_of(puzzle.moves(), leadsBack));
    }
}

} // namespace

/// The methods, against each other and against the rules.
class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    void exactMethodsAgreeWithTheNaiveSolverAndEveryRouteReplays()
    {
        forRandomLevels(300, [](const Level& level) {
            const int answer = naiveAnswer(level);
            for (const Method& method : allMethods()) {
                if (!canServe(method, level))
                    continue;
                const std::optional<Route> route = finishBy(method.name, level).route;
                QCOMPARE(route.has_value(), answer >= 0);
                QVERIFY(!route || replays(*route, level));
                QVERIFY(!method.isExactFor(*level.puzzle->on(level.map))
                        || costOf(route, level) == answer);
            }
        });
    }

    void methodsForCostsAgreeWithRelaxingEveryMove()
    {
        Dice dice(17);
        for (int round = 0; round < 200; ++round) {
            const Map map = randomLevel(*findPuzzle("maze"), dice).map;
            for (const Level& level : {TollRoads<0, 1>::over(map), TollRoads<1, 9>::over(map)}) {
                for (const Method& method : allMethods()) {
                    if (method.isExactFor(*level.puzzle) && canServe(method, level))
                        QCOMPARE(Analysis::of(level, method)->answer().value_or(-1),
                                 relaxedCost(level));
                }
            }
        }
    }

    void aStarExpandsNoMoreThanDijkstra()
    {
        int saved = 0;
        forRandomLevels(
            300,
            [&](const Level& level) {
                if (!canServe(*findMethod("astar"), level))
                    return;
                const int fewer = finishBy("dijkstra", level).tally.expanded
                    - finishBy("astar", level).tally.expanded;
                QVERIFY(fewer >= 0);
                saved += fewer;
            },
            14);
        QVERIFY(saved > 1000);
    }

    void estimatesAreConsistentAndMovesBackwardsMirrorMoves()
    {
        forRandomLevels(100, [](const Level& level) {
            const StateGraph graph(Analysis::of(level));
            for (int column = 0; column < graph.columnCount(); ++column) {
                for (int row = 0; row < graph.heightOf(column); ++row)
                    checkMovesFrom(graph.stateAt({column, row}), graph);
            }
        });
    }

    void talliesAreThoseOfTheRecording()
    {
        forRandomLevels(60, [](const Level& level) {
            for (const Method& method : allMethods())
                QVERIFY(
                    !canServe(method, level)
                    || Recording(Analysis::of(level, method), Extent::ToTarget).lastFrame().tally()
                        == finishBy(method.name, level).tally);
        });
    }

    void aMethodThatCannotServeSaysWhy()
    {
        const Level level = TollRoads<1, 9>::over(levelOf(mazeText).map);
        QVERIFY(findMethod("zero-one")->obstacleOn(*level.puzzle, level.map)
                == Obstacle::CostsAboveOne);
        QVERIFY(findMethod("bidirectional")->obstacleOn(*level.puzzle, level.map)
                == Obstacle::UnequalCosts);
    }

    void everyMethodCanBeCancelledAndOneTooLargeStillAnswers()
    {
        Map map(300, 300, Tile::Floor);
        map.set({0, 0}, Tile::Start);
        map.set({299, 299}, Tile::Target);
        SearchTask task{*findPuzzle("maze"), map, {State()}, Extent::WholeMap, [] { return true; }};
        for (const Method& method : allMethods())
            QVERIFY(!finishOf(method, task) && !historyOf(method, task));
        task.isCancelled = {};
        task.mostRecorded = 1000;
        std::optional<int> cost;
        try {
            historyOf(*findMethod("dijkstra"), task);
        } catch (const TooLargeToRecord& refusal) {
            cost = refusal.cost;
        }
        QVERIFY(cost == 598);
    }

    void theCommandPrintsEachMethodsRouteAndTally()
    {
        const std::string map = "S..\n.#.\nT..\n";
        QCOMPARE(solve({"--stats"}, map).out, "2 expanded=3 reached=5 frontier=2\n");
        QCOMPARE(solve({"--method", "dfs", "--path", "--stats"}, map).out,
                 "6 RRDDLL expanded=6 reached=8 frontier=2\n");
        QCOMPARE(solve({"--method", "astar", "--stats"}, "S#T").out,
                 "Impossible expanded=1 reached=1 frontier=1\n");
        QCOMPARE(solve({"--method", "best"}, map).status, 2);
    }

    void aLineUpKeepsTwoToFour()
    {
        const LineUp all = allEntrants();
        const LineUp two{all[0], all[1]};
        const LineUp four(all.begin(), all.begin() + 4);
        QVERIFY(toggled(two, all[1]) == two && toggled(four, all[5]) == four);
        QVERIFY(toggled(toggled(two, all.back()), all[1]) == comparisonWith(*all.back().mistake));
        QVERIFY(toggled(comparisonWith(allMistakes()[0]), {.mistake = &allMistakes()[1]})
                == comparisonWith(allMistakes()[1]));
    }
};

GRIDWAVE_SUITE(MethodsTest)

} // namespace gridwave::testing

#include "methods_test.moc"
