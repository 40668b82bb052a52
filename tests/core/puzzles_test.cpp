#include "core/games/block/block.h"
#include "core/games/stairs/stairs.h"
#include "core/puzzles/map_faults.h"
#include "core/puzzles/puzzle_list.h"
#include "core/puzzles/route.h"
#include "core/wave/fewest_moves.h"
#include "core/wave/least_cost.h"
#include "tests/support/maps.h"
#include "tests/support/naive_solver.h"
#include "tests/support/suite.h"

namespace gridwave::testing {

/// The contract that every listed puzzle keeps, and the verdicts that are each one's own.
class PuzzlesTest : public QObject {
    Q_OBJECT

    static std::optional<Route> solve(const Level& level)
    {
        return bestRoute({*level.puzzle, level.map, level.puzzle->startsOf(level.map)});
    }

    static Verdict firstVerdict(std::string_view text, Move move)
    {
        const Level level = levelOf(text);
        return level.puzzle->step(level.map, level.puzzle->startOf(level.map).value(), move)
            .verdict;
    }

private slots:
    void ofManyStartsOnlyTheGivenOneIsSearchedFrom()
    {
        const Level level = levelOf(dungeonOf("S..TS"));
        QCOMPARE(fewestMoves(*level.puzzle, level.map, {}).value(), 3);
        QCOMPARE(shortestRoute(*level.puzzle, level.map, {}).value().letters(), "RRR");
        QCOMPARE(answerOf(level).value(), 1);
    }

    void answersAgreeWithANaiveSolver()
    {
        int solvable = 0;
        forRandomLevels(700, [&](const Level& level) {
            const std::optional<Route> route = solve(level);
            solvable += route ? 1 : 0;
            QCOMPARE(costOf(route, level), naiveAnswer(level));
            QCOMPARE(answerOf(level).value_or(-1), naiveAnswer(level));
        });
        const auto solvableEach = solvable / std::ssize(mapPuzzles());
        QVERIFY2(solvableEach > 170 && solvableEach < 630, "The maps should be of both kinds");
    }

    void routesReplayThroughTheRules()
    {
        forRandomLevels(700, [](const Level& level) {
            const std::optional<Route> route = solve(level);
            QVERIFY(!route || replays(*route, level));
        });
    }

    void turningAMapKeepsItsAnswer()
    {
        forRandomLevels(150, [](const Level& level) {
            const std::vector<Tile> tileTurns = level.puzzle->quarterTurns();
            for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::MirrorLeftRight,
                                    Turn::MirrorTopBottom}) {
                const Level other{level.puzzle, turned(level.map, turn, tileTurns)};
                QCOMPARE(costOf(solve(other), other), costOf(solve(level), level));
                QVERIFY(turned(other.map, inverseOf(turn), tileTurns) == level.map);
            }
        });
    }

    void aSearchCanBeCancelled()
    {
        const Level level = levelOf(mazeText);
        QVERIFY(!level.puzzle->search(level.map, {}, Extent::WholeMap, [] { return true; }));
    }

    void verdictsSayWhy()
    {
        QCOMPARE(firstVerdict("XXEO", Move::Right), BlockRules::tileBreaks);
        QCOMPARE(firstVerdict("XEEO", Move::Right), Verdict::Legal);
        QCOMPARE(firstVerdict("X.#O", Move::Right), Verdict::OffTheBoard);
        QCOMPARE(firstVerdict("S|T", Move::Right), StairsRules::stairTurnedAway);
        QCOMPARE(firstVerdict("S--T", Move::Right), StairsRules::noLanding);
        QCOMPARE(firstVerdict("S-*T", Move::Right), StairsRules::noLanding);
        QCOMPARE(firstVerdict("TS-", Move::Right), StairsRules::noLanding);
        QCOMPARE(firstVerdict("S*T", Move::Right), Verdict::Wall);
        QCOMPARE(firstVerdict("S#T", Move::Right), Verdict::Wall);
        QCOMPARE(firstVerdict("S#T", Move::Up), Verdict::OffTheBoard);
    }

    void theWalkerWaitsForAStair() { QCOMPARE(solve(levelOf("S|T")).value().letters(), "WR"); }

    void problemsNameTheirCells()
    {
        const Level stairs = levelOf("S|-.\n...T");
        const std::vector<MapFault> objections = judgeObjections(*stairs.puzzle, stairs.map);
        QCOMPARE(objections.size(), 1U);
        QVERIFY(objections[0].cells == (std::vector<Cell>{{0, 1}, {0, 2}}));
        QCOMPARE(judgeObjections(*stairs.puzzle, Map(21, 3)).at(0).kind,
                 MapFault::Kind::TooLargeForJudge);

        const Level block = levelOf("X.X.");
        const std::vector<MapFault> parts = unfinishedParts(*block.puzzle, block.map);
        QCOMPARE(parts.at(0).kind, MapFault::Kind::ManyStarts);
        QCOMPARE(parts.at(1).kind, MapFault::Kind::NoTarget);
        QVERIFY(judgeObjections(*block.puzzle, Map(498, 3)).empty());
        QVERIFY(!judgeObjections(*block.puzzle, Map(499, 3)).empty()); // 501 with its border
    }
};

GRIDWAVE_SUITE(PuzzlesTest)

} // namespace gridwave::testing

#include "puzzles_test.moc"
