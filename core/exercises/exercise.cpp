#include "core/exercises/exercise.h"
#include "core/puzzles/dungeon.h"

#include <algorithm>
#include <utility>

namespace gridwave {

Exercise::Exercise(Level level)
    : level_(std::move(level)),
      trace_(puzzle().search(map(), puzzle().startOf(map()).value(), Extent::WholeMap, {}).value()),
      recording_(Analysis::of(level_), Extent::WholeMap)
{
}

Mark Exercise::respond(const Response& response)
{
    const Mark given = isDone() ? Mark() : mark(response);
    if (given.isRight()) {
        ++stepsDone_;
        earned_ += std::exchange(stepWorth_, 100);
    } else if (given.reason != Mark::Reason::NoAnswer) {
        stepWorth_ /= 2;
    }
    return given;
}

Mark Exercise::showStep()
{
    stepWorth_ = 0;
    return isDone() ? Mark() : respond(modelStep());
}

const Mistake* Exercise::mistakeThat(const std::function<bool(const Mistake&)>& fits) const
{
    for (const Mistake* mistake : mistakesInExercisesOf(puzzle())) {
        if (fits(*mistake))
            return mistake;
    }
    return nullptr;
}

std::optional<Mark> Exercise::moveBetween(State from, State to, Mark::Reason ifLegal) const
{
    for (const Move move : puzzle().moves()) {
        const Step step = puzzle().step(map(), from, move);
        // A refused crossing stops at the stair, but whoever tries it points at the far side.
        const bool isBeyond = !step.isLegal() && indexOf(map().at(step.to.cell)) >= commonTileCount
            && to == State{step.to.cell + offsetOf(move), step.to.plane}
            && std::ranges::count(puzzle().facts().reach, Cell{}) == puzzle().planeCount();
        if (step.to == to || isBeyond)
            return Mark{step.isLegal() ? ifLegal : Mark::Reason::Refused, from, move, step};
    }
    return std::nullopt;
}

Shape classroomShapeOf(const Puzzle& puzzle)
{
    Shape shape = Shape::inside(puzzle, 5, 6, Style::Scattered);
    if (isDungeon(puzzle))
        shape.kit = Kit::ofOneKey();
    return shape;
}

} // namespace gridwave
