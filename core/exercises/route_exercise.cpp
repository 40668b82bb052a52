#include "core/exercises/route_exercise.h"

#include <algorithm>

namespace gridwave {

std::unique_ptr<Exercise> RouteExercise::on(const Level& level, Dice& /*dice*/, Suiting suiting)
{
    auto exercise = std::make_unique<RouteExercise>(level);
    const int moves = exercise->stepCount();
    const bool suits = suiting == Suiting::Equal ? moves == 8 : moves >= 7 && moves <= 12;
    return suiting == Suiting::Any || suits ? std::move(exercise) : nullptr;
}

Mark RouteExercise::mark(const Response& response)
{
    const Move* move = std::get_if<Move>(&response);
    if (!move || std::ranges::count(puzzle().moves(), *move) == 0)
        return {};
    Mark given{Mark::Reason::Right, here(), *move, puzzle().step(map(), here(), *move)};
    if (isBestFor({}, *move)) {
        walked_.moves.push_back(*move);
        walked_.states.push_back(given.step.to);
        return given;
    }
    given.reason = given.step.isLegal() ? Mark::Reason::Detour : Mark::Reason::Refused;
    given.moves = given.step.isLegal() ? distanceFor({}, given.step.to) : std::nullopt;
    given.mistake = mistakeThat([&](const Mistake& mistake) {
        return isBestFor(mistake.variants.front().rulesAlone(), *move);
    });
    return given;
}

bool RouteExercise::isBestFor(const SearchVariant& variant, Move move) const
{
    const State from = walked_.moves.empty() ? variant.start(puzzle(), here()) : here();
    const auto [step, cost] = variant.step(puzzle(), map(), from, move);
    const std::optional<int> distance = distanceFor(variant, from);
    return step.isLegal() && distance && distanceFor(variant, step.to) == *distance - cost;
}

std::optional<int> RouteExercise::distanceFor(const SearchVariant& variant, State from) const
{
    return VariantRun::of(puzzle(), map(), variant, {.start = from}).result.moves;
}

} // namespace gridwave
