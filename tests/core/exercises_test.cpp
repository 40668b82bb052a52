#include "core/exercises/edit_exercise.h"
#include "core/exercises/exercise_code.h"
#include "core/exercises/layer_exercise.h"
#include "core/exercises/queue_exercise.h"
#include "core/exercises/route_exercise.h"
#include "core/exercises/worksheet_maps.h"
#include "core/puzzles/puzzle_list.h"
#include "tests/support/maps.h"
#include "tests/support/naive_solver.h"
#include "tests/support/suite.h"

#include <set>

namespace gridwave::testing {

class ExercisesTest : public QObject {
    Q_OBJECT

    using Reason = Mark::Reason;

    static bool is(const Mark& mark, Reason reason, std::string_view mistake = {})
    {
        return mark.reason == reason && mark.mistake == findMistake(mistake);
    }

    static void forEveryExercise(int numbers, const std::function<void(const ExerciseCode&)>& check)
    {
        for (const Puzzle* puzzle : allPuzzles()) {
            for (const ExerciseKind kind : allExerciseKinds) {
                for (int number = 0; number < numbers; ++number)
                    check({puzzle, kind, number});
            }
        }
    }

private slots:
    void theModelAnswerScoresFullMarksAndShowingItScoresNone()
    {
        forEveryExercise(2, [](const ExerciseCode& code) {
            const auto done = code.make();
            const auto shown = ExerciseCode::read(code.text()).value().make();
            QVERIFY(done->level() == shown->level());
            while (!done->isDone())
                QVERIFY(done->respond(done->modelStep()).isRight() && shown->showStep().isRight());
            QVERIFY(done->score() == 100 && shown->isDone() && shown->score() == 0);
        });
    }

    void everyMapCatchesAMistakeOfItsPuzzlesOwn()
    {
        forEveryExercise(4, [](const ExerciseCode& code) {
            const auto exercise = code.make();
            std::vector<const Mistake*> mistakes = mistakesInExercisesOf(*code.puzzle);
            const bool hasOwn = !mistakes.back()->puzzle.empty();
            std::erase_if(mistakes, [&](const Mistake* mistake) {
                return hasOwn && mistake->puzzle.empty();
            });
            // Only a mistake in the rules can change where one move lands.
            if ((hasOwn && code.puzzle->memoryCount() == 1) || code.kind != ExerciseKind::Landing)
                QVERIFY2(std::ranges::any_of(
                             mistakes,
                             [&](const Mistake* mistake) { return exercise->catches(*mistake); }),
                         code.text().c_str());
        });
    }

    void anyResponseAtAllIsMarked()
    {
        Dice dice(1);
        forEveryExercise(1, [&](const ExerciseCode& code) {
            const auto exercise = code.make();
            for (int i = 0; i < 300; ++i) {
                const Cell cell = dice.cellIn(exercise->level().map.area().grownBy(1));
                const int before = exercise->stepsDone();
                const std::array<Response, 4> responses{
                    State{
                        cell,
                        dice.between(0, code.puzzle->on(exercise->level().map)->planeCount() - 1)},
                    NoState(), static_cast<Move>(dice.between(0, 4)),
                    TileEdit{cell, static_cast<Tile>(dice.between(0, 7))}};
                const bool isRight = exercise->respond(dice.pick(responses)).isRight();
                QCOMPARE(exercise->stepsDone(), before + (isRight ? 1 : 0));
            }
        });
    }

    void theQueueSaysWhyAndNamesTheMistake()
    {
        QueueExercise queue(levelOf(".#...\n.S...\n.....\n....T"));
        QVERIFY(is(queue.respond(State{{0, 1}}), Reason::Refused));
        QVERIFY(is(queue.respond(State{{1, 2}}), Reason::EarlierMove));
        QVERIFY(is(queue.respond(State{{3, 3}}), Reason::NoSuchMove));
        for (const Cell cell : {Cell{2, 1}, {1, 0}, {1, 2}})
            QVERIFY(queue.respond(State{cell}).isRight());
        QVERIFY(is(queue.respond(State{{0, 2}}), Reason::EarlierState, "stack"));
        QVERIFY(is(queue.respond(State{{1, 1}}), Reason::AlreadyReached, "no-visited"));
        for (const Cell cell : {Cell{3, 1}, {2, 0}, {2, 2}, {0, 0}})
            QVERIFY(queue.respond(State{cell}).isRight());
        QVERIFY(is(queue.respond(State{{2, 0}}), Reason::AlreadyReached, "mark-late"));
        QCOMPARE(queue.score(), (12 + 100 + 100 + 25 + 300) / 10);
    }

    void aLayerTakesEachStateOnceAndIsNotOverEarly()
    {
        LayerExercise layer(levelOf("S.|T"), 2);
        QVERIFY(is(layer.respond(NoState()), Reason::Missing));
        QVERIFY(layer.respond(State{{0, 3}, 0}).isRight());
        QVERIFY(is(layer.respond(State{{0, 3}, 0}), Reason::NoAnswer));
        QVERIFY(is(layer.respond(State{{0, 0}, 0}), Reason::AlreadyReached, "no-visited"));
        QCOMPARE(layer.stepCount(), 3);
    }

    void aRouteIsMarkedMoveByMove()
    {
        RouteExercise stairs(levelOf("S|T\n..."));
        QVERIFY(is(stairs.respond(Move::Right), Reason::Refused, "late-turn"));
        QVERIFY(is(stairs.respond(Move::Down), Reason::Detour, "no-wait"));
        QVERIFY(stairs.respond(Move::Wait).isRight() && stairs.respond(Move::Right).isRight()
                && stairs.isDone());
    }

    void anyEditThatGivesTheAnswerIsRight()
    {
        EditExercise edit(levelOf("S...T\n.....\n....."), {{0, 1}, Tile::Blocked});
        QCOMPARE(edit.respond(TileEdit{{2, 2}, Tile::Blocked}).moves.value(), 4);
        QVERIFY(is(edit.respond(TileEdit{{0, 0}, Tile::Blocked}), Reason::NoAnswer));
        QVERIFY(edit.respond(TileEdit{{0, 3}, Tile::Blocked}).isRight());
        QCOMPARE(edit.score(), 50);
    }

    void aCodeIsReadAsPeopleTypeItAndKeepsItsMap()
    {
        QCOMPARE(ExerciseCode::read(" bq-0042").value().text(), "BQ0042");
        for (const char* text : {"", "BQ42", "XQ0042", "BX0042", "BQ00420", "BQ+042"})
            QVERIFY(!ExerciseCode::read(text));
        // A class may have several versions installed, so this must never change.
        QCOMPARE(sketchOf(ExerciseCode::read("SR0042").value().make()->level()).c_str(),
                 "T..**./.-.|../..*.../.*..../.|.|.S");
    }

    void worksheetsDifferAndAreEquallyHard()
    {
        for (const Puzzle* puzzle : allPuzzles()) {
            std::set<std::string> sketches;
            for (const Level& level : worksheetMaps(*puzzle, 40, 3)) {
                sketches.insert(sketchOf(level));
                QCOMPARE(naiveAnswer(level), worksheetMoves);
                QCOMPARE(Recording(Analysis::of(level), Extent::ToTarget).takenCount(),
                         Rank{worksheetStates});
            }
            QCOMPARE(sketches.size(), 40U);
        }
    }
};

GRIDWAVE_SUITE(ExercisesTest)

} // namespace gridwave::testing

#include "exercises_test.moc"
