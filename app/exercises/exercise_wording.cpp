#include "app/exercises/exercise_wording.h"

#include "app/wording/mistake_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

namespace gridwave {
namespace {

QString rightText(ExerciseKind kind, const Mark& mark, const Exercise& exercise)
{
    const PuzzleWording& wording = wordingOf(*exercise.level().puzzle);
    const auto tried = TriedMove::on(exercise.level().map, mark.from, mark.move, mark.step);
    if (kind == ExerciseKind::Edit)
        return Words::tr("With %1 changed, the shortest route takes %2.")
            .arg(cellName(mark.from.cell), movesText(mark.moves.value()));
    if (kind == ExerciseKind::Layer && exercise.isDone())
        return Words::tr("That is the whole layer: %1.").arg(statesText(exercise.stepCount() - 1));
    return mark.step.isLegal() ? wording.actionAndResult(tried) : wording.refusal(tried);
}

QString faultText(ExerciseKind kind, const Mark& mark, const Exercise& exercise)
{
    const PuzzleWording& wording = wordingOf(*exercise.level().puzzle);
    const auto tried = TriedMove::on(exercise.level().map, mark.from, mark.move, mark.step);
    const QString from = wording.stateName(mark.from);
    const QString to = wording.stateName(mark.step.to);
    switch (mark.reason) {
    case Mark::Reason::AlreadyReached:
        return Words::tr("%1 has been reached already, and no state joins the queue twice.")
            .arg(to);
    case Mark::Reason::Refused: return wording.refusal(tried);
    case Mark::Reason::EarlierMove:
        return Words::tr("Not yet. From %1 the move \"%2\" is tried before that one, and it also "
                         "leads to a new state.")
            .arg(from, moveName(mark.move));
    case Mark::Reason::EarlierState:
        return Words::tr("Not yet. States take their turns in the queue's order, and %1 still has "
                         "a new state to add.")
            .arg(from);
    case Mark::Reason::NoSuchMove:
        return joined(
            {Words::tr("No single move leads to %1 from a state whose turn it could be.").arg(to),
             wording.landingTip()});
    case Mark::Reason::Missing:
        return Words::tr("There is more. Try every move from %1.").arg(from);
    case Mark::Reason::LandsElsewhere:
        return joined({Words::tr("Not there."), wording.landingTip()});
    case Mark::Reason::IsAllowed:
        return joined({Words::tr("The rules allow this move."), wording.landingTip()});
    case Mark::Reason::Detour:
        return mark.moves
            ? Words::tr("That is allowed, but it is a detour: after it the target is %1 away, and "
                        "after the best move only %2.")
                  .arg(movesText(*mark.moves),
                       movesText(exercise.stepCount() - exercise.stepsDone() - 1))
            : Words::tr("That is allowed, but after it the target cannot be reached.");
    case Mark::Reason::OtherAnswer:
        return mark.moves
            ? Words::tr("With that change the shortest route takes %1, as drawn. Try another tile.")
                  .arg(movesText(*mark.moves))
            : Words::tr("With that change there is no route at all. Try another tile.");
    default: break;
    }
    return kind == ExerciseKind::Edit ? Words::tr(
               "That tile cannot go there, or is there already. The map is as it was at first.")
                                      : QString();
}

} // namespace

QString exerciseTitle(ExerciseKind kind)
{
    const std::array titles{Words::tr("Be the queue"), Words::tr("Predict the next layer"),
                            Words::tr("Where does it land?"), Words::tr("Find a shortest route"),
                            Words::tr("Change the answer")};
    return titles.at(static_cast<std::size_t>(kind));
}

QString taskText(ExerciseKind kind, const Exercise& exercise)
{
    const Puzzle& puzzle = *exercise.level().puzzle;
    const PuzzleWording& wording = wordingOf(puzzle);
    const Worktop worktop = exercise.worktop();
    if (exercise.isDone())
        return Words::tr("Finished, with a score of %1 out of 100.").arg(exercise.score());
    switch (kind) {
    case ExerciseKind::Queue:
        return joined(
            {Words::tr("Click the state that joins the queue next."), moveOrderSentence(puzzle)});
    case ExerciseKind::Layer:
        return Words::tr("The queue holds layer %1. Click every state of layer %2, in any order, "
                         "and then press \"That is all\".")
            .arg(worktop.askedNumber - 1)
            .arg(worktop.askedNumber);
    case ExerciseKind::Landing:
        return Words::tr("You are at %1, and the move is \"%2\". Click the state that it leads to, "
                         "or press \"It is refused\".")
            .arg(wording.stateName(worktop.actor.value()), moveName(worktop.askedMove.value()));
    case ExerciseKind::Route:
        return Words::
            tr("You are at %1. Reach the target in %2 more, with the arrow keys or by clicking.")
                .arg(wording.stateName(worktop.actor.value()),
                     movesText(exercise.stepCount() - exercise.stepsDone()));
    case ExerciseKind::Edit: break;
    }
    return Words::tr("Change one tile so that the shortest route takes exactly %1. Choose a tile, "
                     "and click a cell.")
        .arg(movesText(worktop.askedNumber));
}

QString markText(ExerciseKind kind, const Mark& mark, const Exercise& exercise)
{
    if (mark.isRight())
        return rightText(kind, mark, exercise);
    QString fault = faultText(kind, mark, exercise);
    if (!mark.mistake)
        return fault;
    return joined(
        {fault,
         Words::tr("That matches a common mistake: %1.").arg(wordingOf(*mark.mistake).title)});
}

QString modelAnswerText(const ExerciseCode& code, const Exercise& finished)
{
    const PuzzleWording& wording = wordingOf(*code.puzzle);
    QStringList steps;
    if (code.kind == ExerciseKind::Route) { // The student may have begun another as short as ours.
        const Route walked = finished.worktop().route.value();
        std::ranges::transform(walked.moves, std::back_inserter(steps), moveName);
    }
    for (const std::unique_ptr<Exercise> model = code.make(); !model->isDone(); model->showStep()) {
        const Response step = model->modelStep();
        if (const TileEdit* edit = std::get_if<TileEdit>(&step))
            return Words::tr("A model answer: put \"%1\" on %2.")
                .arg(wording.tileName(edit->tile), cellName(edit->cell));
        if (const State* state = std::get_if<State>(&step))
            steps << wording.stateName(*state);

        else if (code.kind == ExerciseKind::Landing)
            steps << Words::tr("refused");
    }
    return Words::tr("A model answer: %1.").arg(steps.join(Words::tr(", ")));
}

} // namespace gridwave
