#include "core/exercises/exercise_code.h"
#include "core/games/maze/maze.h"
#include "core/mistakes/comparison.h"
#include "core/puzzles/puzzle_list.h"
#include "core/wave/least_cost.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <set>

namespace gridwave::testing {
namespace {

/// Each step to the right counts one plane further, so a state's plane tells its depth.
struct Counter {
    static constexpr std::array moves{Move::Right};
    int planes;
    int firstColumn;
    int length;

    Step step(State from, Move move) const
    {
        const State to{from.cell + offsetOf(move), (from.plane + 1) % planes};
        return {to, to.cell.column - firstColumn > length ? Verdict::Wall : Verdict::Legal};
    }
    bool isGoal(State state) const { return state.cell.column - firstColumn == length; }
};

/// A maze whose name begins like another's.
struct MeadowRules : MazeRules {
    using MazeRules::MazeRules;

    static constexpr PuzzleFacts facts{
        .name = "meadow", .tiles = tiles, .moves = moves, .reach = reach, .codeLetter = 'Z'};
};

} // namespace

/// What the search and its types can hold, beyond what the shipped puzzles ask of them.
class PlanesTest : public QObject {
    Q_OBJECT

private slots:
    void anyNumberOfPlanesOnAnySizeOfMap_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("planes");
        QTest::newRow("the most that are packed") << 101 << 16;
        QTest::newRow("one more") << 101 << 17;
        QTest::newRow("past an int") << 4096 << 1024;
        QTest::newRow("all that a plane holds") << 4096 << std::numeric_limits<int>::max();
        QTest::newRow("a huge map") << 100'000 << 1;
    }

    void anyNumberOfPlanesOnAnySizeOfMap()
    {
        QFETCH(int, side);
        QFETCH(int, planes);
        const Cell start{side - 1, side - 101};
        const StateSpace space({0, 0, side, side}, planes);
        QCOMPARE(space.size(), std::size_t{1} * side * side * planes);
        const Trace trace =
            breadthFirstSearch(Counter{planes, start.column, 100}, space, {start}, Extent::WholeMap)
                .value();
        QCOMPARE(trace.depthOf(trace.goal().value()), 100);
        for (int depth = 0; depth <= 100; ++depth) {
            const State state{start + Cell{0, depth}, depth % planes};
            QVERIFY(trace.stateAt(depth) == state && std::cmp_equal(trace.rankOf(state), depth));
        }
        QVERIFY(!trace.contains({start - Cell{1, 0}}));
    }

    void aMoveIsItsOffset()
    {
        std::set<Move> moves;
        forEachCell({-7, -7, 15, 15}, [&](Cell offset) {
            QVERIFY(offsetOf(moveBy(offset)) == offset);
            moves.insert(moveBy(offset));
        });
        QCOMPARE(moves.size(), 225U);
        QVERIFY(moveBy({0, -1}) == Move::Left && moveBy({}) == Move::Wait);
        QCOMPARE((Route{{}, {moveBy({-2, -1}), Move::Down, moveBy({1, 2})}}.letters()),
                 "UUL,D,DRR");
    }

    void classCodesHaveLettersOfTheirOwn()
    {
        const PuzzleOf<MeadowRules> meadow;
        QCOMPARE((ExerciseCode{&meadow, ExerciseKind::Queue, 1}.text()), "ZQ0001");
        for (const Puzzle* puzzle : mapPuzzles())
            QCOMPARE(
                ExerciseCode::read(ExerciseCode{puzzle, ExerciseKind::Queue, 1}.text())->puzzle,
                puzzle);
    }

    void everyLongSearchCanBeCancelledPartWay()
    {
        for (const Puzzle* puzzle : mapPuzzles()) {
            Level level{puzzle, Map(1000, 1000)};
            level.map.set({0, 0}, Tile::Start);
            level.map.set({999, 999}, Tile::Target);
            int asked = 0;
            const IsCancelled secondTime = [&] { return ++asked % 2 == 0; };
            QVERIFY(answerOf(level) && !leastCost(level, secondTime));
            for (const Method& method : allMethods())
                QVERIFY(method.obstacleOn(*puzzle, level.map)
                        || !Analysis::of(level, method, secondTime));
            const Result wrong = RecipeRun(level, {}, {.isCancelled = secondTime}).result();
            QVERIFY(wrong.wasStopped);
        }
    }
};

GRIDWAVE_SUITE(PlanesTest)

} // namespace gridwave::testing

#include "planes_test.moc"
