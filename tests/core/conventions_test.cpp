#include "core/exercises/exercise_code.h"
#include "core/exercises/exercise_types.h"
#include "core/exercises/worksheet_maps.h"
#include "core/formats/convention_words.h"
#include "core/formats/reading.h"
#include "core/formats/writer.h"
#include "core/map/reshape.h"
#include "core/mistakes/recipe_run.h"
#include "core/mistakes/student_log.h"
#include "core/mistakes/watched_search.h"
#include "core/replay/recording.h"
#include "core/wave/least_cost.h"
#include "tests/core/solver_run.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <sstream>

namespace gridwave::testing {

/// The order of moves, the numbering and the rest, in searches, files and options.
class ConventionsTest : public QObject {
    Q_OBJECT

    static constexpr auto room = "3 3\nS..\n...\n..T\n";

    static Level under(const ConventionWords& words, Level level)
    {
        level.map.setConventions(amended({}, words));
        return level;
    }

    static void checkEndsOnJoining(const Level& level, const Method& method)
    {
        const auto analysis = Analysis::of(level, method);
        if (!analysis->solution() || analysis->solution()->length() == 0)
            return;
        const Recording recording(analysis, Extent::ToTarget);
        const Frame last = recording.frameAt(recording.lastTick(), StepSize::Layer);
        QVERIFY(last.justFound() == analysis->solution()->states.back() && last.answer());
        QVERIFY(!recording.frameAt(recording.lastTick() - 1).answer());
        for (Rank arrival = 0; arrival + 1 < last.arrivalCount(); ++arrival)
            QVERIFY(!analysis->puzzle().isGoal(level.map, last.stateOfArrival(arrival)));
        const SearchTask task(*level.puzzle, level.map, level.puzzle->startsOf(level.map));
        QVERIFY(finishOf(method, task)->tally == last.tally());
    }

private slots:
    void theOrderDecidesWhichShortestRouteIsFound()
    {
        QCOMPARE(solve({"--path"}, room).out, "4 DDRR\n");
        for (const char* order : {"URDL", "nesw", "R", "U,R,D,L", "W,UR,R"}) {
            for (const char* method : {"bfs", "dijkstra", "zero-one"})
                QCOMPARE(solve({"--path", "--order", order, "--method", method}, room).out,
                         "4 RRDD\n");
        }
        const std::string wide = dungeonOf("S../..T", "moves 8\n");
        QCOMPARE(solve({"--path"}, wide).out, "2 R,DR\n");
        QCOMPARE(solve({"--path", "--order", "SE,"}, wide).out, "2 DR,R\n");
    }

    void badWordsAreRefused()
    {
        for (const char* order : {"UU", "X", "U,,D", "UD,L", ",", "UN", "UUUUUUUU,"})
            QVERIFY2(solve({"--order", order}, room).says("--order: must name moves"), order);
        QCOMPARE(solve({"--count-from", "2"}, room).status, 2);
        QCOMPARE(solve({"--from", "0,1"}, room).status, 2);
        QVERIFY(solve({}, "gridwave 3\ncells yx\nmap maze 1 2\nST\n").says("<stdin>:2:"));
    }

    void theEndsCountAsTheOptionsSay()
    {
        const std::string rows = "[[1,1,1,1],[1,0,0,0],[1,1,1,0]]";
        const SolverRun run =
            solve({"--wall", "1", "--from", "1,1", "--to", "2,3", "--count-from", "0"}, rows);
        QCOMPARE(run.out, "3\n");
        QVERIFY(run.says("(1, 1)"));
        QVERIFY(solve({"--wall", "1", "--from", "0,0", "--to", "2,3", "--count-from", "0"}, rows)
                    .says("0,0"));
    }

    void everySearchOfEveryPuzzleFollowsTheOrder()
    {
        forRandomLevels(15, [](const Level& usual) {
            const Level level = under({{"order", "WLDRU"}}, usual);
            const auto analysis = Analysis::of(level);
            QCOMPARE(analysis->answer(), Analysis::of(usual)->answer());
            const Recording recording(analysis, Extent::WholeMap);
            const std::vector<Attempt> tried = recording.frameAt(recording.tickAfter(1)).attempts();
            if (analysis->puzzle().usualMoves().front() == Move::Up)
                QCOMPARE(tried.at(tried.front().move == Move::Wait ? 2 : 1).move, Move::Down);
            QVERIFY(tried.empty() || tried.front().move != Move::Up);
            const SearchTask task(*level.puzzle, level.map, level.puzzle->startsOf(level.map));
            if (analysis->solution())
                QCOMPARE(bestRoute(task)->letters(), analysis->solution()->letters());
            if (analysis->puzzle().hasCosts() || analysis->puzzle().hasOwnMoves()
                || level.map.settings() != MapSettings())
                return;
            const RecipeRun run(level, {});
            for (Rank arrival = 0; arrival < run.ways().size(); ++arrival)
                QCOMPARE(run.ways()[arrival].state, recording.lastFrame().stateOfArrival(arrival));
        });
    }

    void aGoalThatIsTestedOnJoiningEndsTheSearchThere()
    {
        const std::string row = "1 5\n..ST.\n";
        QCOMPARE(solve({"--stats"}, row).out, "1 expanded=2 reached=4 frontier=2\n");
        QCOMPARE(solve({"--stats", "--goal-test", "joining"}, row).out,
                 "1 expanded=1 reached=3 frontier=2\n");
        QCOMPARE(solve({"--stats", "--goal-test", "joining", "--method", "dijkstra"}, row).out,
                 solve({"--stats"}, row).out);
        // A stack would take the later target first.
        QCOMPARE(
            solve({"--path", "--method", "dfs", "--goal-test", "joining"}, dungeonOf("TST")).out,
            "1 L\n");

        forRandomLevels(20, [](const Level& usual) {
            const Level level = under({{"goal-test", "joining"}}, usual);
            for (const char* name : {"bfs", "dfs", "greedy"}) {
                if (!findMethod(name)->obstacleOn(*level.puzzle, level.map))
                    checkEndsOnJoining(level, *findMethod(name));
            }
        });
    }

    void sheetsHaveTheConventionsAndAsManyStates()
    {
        const Conventions book = amended({}, {{"order", "URDL"}, {"goal-test", "joining"}});
        for (const char* name : {"bfs", "dfs"}) {
            const Method& method = *findMethod(name);
            for (const Level& level :
                 worksheetMaps(plainPuzzle(), method, Difficulty::Easy, 3, 1, always, book)) {
                QVERIFY(level.map.conventions() == book);
                const std::vector<TakenState> asked = statesTakenIn(Analysis::of(level, method));
                QCOMPARE(std::ssize(asked), statesOfSheet(method, Difficulty::Easy));
                QCOMPARE(level.map.at(asked.back().state.cell), Tile::Target);
            }
        }
    }

    void aDocumentKeepsThem()
    {
        const Level level = under({{"order", "UR,"},
                                   {"count-from", "0"},
                                   {"cells", "xy-up"},
                                   {"directions", "compass"},
                                   {"goal-test", "joining"}},
                                  levelOf(room));
        const std::vector levels{level, level, levelOf(room), under({{"order", "NESW"}}, level)};
        const std::string text = textOf(levels, Format::Gridwave);
        QVERIFY(text.starts_with("gridwave 3\norder UR,\ncount-from 0\ncells xy-up\n"));
        QVERIFY(readAll(text).levels == levels && readAll(text).notices.empty());
        QCOMPARE(turned(level.map, Turn::Clockwise, {}).notation().numbersOf({0, 1}),
                 std::pair(1, 2));
        // In the released versions, such a line is other text.
        QCOMPARE(solve({"--path"}, "gridwave 1\norder R\nmap maze 2 2\nS.\n.T\n").out, "2 DR\n");
    }

    void aProblemBringsItsOwn()
    {
        const auto problem = shippedProblem("poj3984");
        QCOMPARE(casesIn(problem->sample, problem).front().map.conventions().first, 0);
        std::istringstream file(
            "gridwave problem 2\nname mine\npuzzle maze\nline rows columns\ngrid spaced\nlegend 01 "
            ".#\nends "
            "corners\norder NESW\ngoal-test joining\nanswer ({row}, {column})\nno-route -1\n"
            "sample 1 2\nsample 0 0\n");
        const Conventions own =
            casesIn("2 2\n0 0\n0 0\n", readProblem(file)).front().map.conventions();
        QVERIFY(own == amended({}, {{"order", "URDL"}, {"goal-test", "joining"}}));
    }

    void aClassCodeKeepsItsMapAndMarksByTheOrder()
    {
        const Conventions clockwise = amended({}, {{"order", "URDL"}, {"count-from", "0"}});
        for (const char* text : {"MQ0001", "MS0002", "SM0003", "ME0004", "DF0005"}) {
            const ExerciseCode code = ExerciseCode::read(text).value();
            const std::unique_ptr<Exercise> exercise = code.make(clockwise);
            QVERIFY2(exercise->level().map.isLike(code.make()->level().map), text);
            QVERIFY2(exercise->level().map.conventions() == clockwise, text);
        }
        // Greedy search is wrong on this one from the outset, if it goes clockwise.
        QVERIFY(ExerciseCode::read("MG0006")->make(clockwise)->level().map.conventions()
                == Conventions{.first = 0});
        const auto made =
            exerciseOn(under({{"order", "URDL"}}, levelOf(room)), ExerciseKind::Queue);
        Exercise& exercise = *std::get<std::unique_ptr<Exercise>>(made);
        QCOMPARE(exercise.respond(State{{1, 0}}).reason, Feedback::Reason::EarlierMove);
        QVERIFY(exercise.respond(State{{0, 1}}).isRight());
    }

    void aLogMayWriteCellsAsTheClassDoes()
    {
        const Level level = levelOf("2 3\nS##\n..T\n");
        const StudentLog log = StudentLog::of(
            "push 0 1\npop 0 1\npush 0 0\npop 0 0\npush 1 0\npop 1 0\npush 2 0\npop 2 0\n");
        QVERIFY(WatchedSearch::of("", level, log).slip);
        QVERIFY(!WatchedSearch::of("", under({{"cells", "xy-up"}}, level), log).slip);
    }
};

GRIDWAVE_SUITE(ConventionsTest)

} // namespace gridwave::testing

#include "conventions_test.moc"
