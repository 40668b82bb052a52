#include "core/exercises/frontier_exercise.h"

#include <algorithm>

namespace gridwave {
namespace {

constexpr int mostTurnsAsked = 8;

/// The waiting states, the oldest first.
std::vector<State> inOrderOfJoining(const Frame& frame)
{
    std::vector<State> states;
    for (Rank arrival = 0; arrival < frame.arrivalCount(); ++arrival) {
        const State state = frame.stateOfArrival(arrival);
        if (frame.statusOf(state) == Status::Waiting
            && frame.distanceOf(state) == frame.distanceOfArrival(arrival))
            states.push_back(state);
    }
    return states;
}

/// Another method that would take this state now, or null.
const Method* methodThatTakes(State chosen, const Frame& frame)
{
    const std::vector<State> waiting = inOrderOfJoining(frame);
    const auto hasTheLeast = [&](auto measure) {
        return measure(chosen) == measure(std::ranges::min(waiting, {}, measure));
    };
    if (frame.method().usesEstimate()) {
        if (hasTheLeast([&](State state) { return frame.analysis().estimateOf(state); }))
            return findMethod("greedy");
        if (hasTheLeast([&](State state) { return frame.distanceOf(state); }))
            return findMethod("dijkstra");
    }
    if (chosen == waiting.front())
        return findMethod("bfs");
    return chosen == waiting.back() ? findMethod("dfs") : nullptr;
}

} // namespace

std::unique_ptr<Exercise> FrontierExercise::ofStack(const Level& level, Dice& /*dice*/,
                                                    MapChoice mapChoice)
{
    return on(ExerciseKind::Stack, level, "dfs", mapChoice);
}

std::unique_ptr<Exercise> FrontierExercise::ofDeque(const Level& level, Dice& /*dice*/,
                                                    MapChoice mapChoice)
{
    const bool needsDeque = methodFor(*level.puzzle, level.map).frontier == Frontier::Deque;
    return needsDeque ? on(ExerciseKind::Deque, level, "zero-one", mapChoice) : nullptr;
}

std::unique_ptr<Exercise> FrontierExercise::ofPriorityQueue(const Level& level, Dice& /*dice*/,
                                                            MapChoice mapChoice)
{
    const bool hasCosts = level.puzzle->on(level.map)->hasCosts();
    if (mapChoice != MapChoice::Any && hasCosts != level.puzzle->hasCosts())
        return nullptr;
    return on(ExerciseKind::PriorityQueue, level, hasCosts ? "dijkstra" : "astar", mapChoice);
}

std::unique_ptr<Exercise> FrontierExercise::on(ExerciseKind kind, const Level& level,
                                               std::string_view method, MapChoice mapChoice)
{
    if (findMethod(method)->obstacleOn(*level.puzzle, level.map))
        return nullptr;
    auto exercise = std::make_unique<FrontierExercise>(kind, level, findMethod(method));
    if (exercise->stepCount() == 0 && level.map.conventions().testsGoalOnJoining)
        return nullptr; // The start's own moves find the goal.
    return mapChoice == MapChoice::Any || exercise->isTypical() ? std::move(exercise) : nullptr;
}

/// There is a choice at nearly every step, and neither end of the line is always right.
bool FrontierExercise::isTypical() const
{
    if (stepCount() < mostTurnsAsked)
        return false;
    int choices = 0;
    int notTheOldest = 0;
    int notTheNewest = 0;
    for (int step = 0; step < stepCount(); ++step) {
        const Frame frame = frameAt(step);
        const std::vector<State> waiting = inOrderOfJoining(frame);
        choices += waiting.size() > 1 ? 1 : 0;
        notTheOldest += frame.queued(0) != waiting.front() ? 1 : 0;
        notTheNewest += frame.queued(0) != waiting.back() ? 1 : 0;
    }
    return choices >= mostTurnsAsked - 1 && notTheOldest >= 3
        && (notTheNewest >= 3 || kind() == ExerciseKind::Stack);
}

int FrontierExercise::stepCount() const
{
    const Rank turnsToGoal =
        recording().takenBy(recording().targetTick().value_or(recording().lastTick()));
    return std::min(mostTurnsAsked, static_cast<int>(turnsToGoal) - 1);
}

Frame FrontierExercise::frameAt(int step) const
{
    const Tick tick = recording().tickAfter(static_cast<Rank>(step) + 1);
    return recording().frameAt(
        std::min(tick, recording().targetTick().value_or(recording().lastTick())), StepSize::State);
}

Situation FrontierExercise::situation() const
{
    const Frame frame = frameAt(stepsDone());
    return {
        .level = &level(), .frame = frame, .showsQueue = true, .joined = inOrderOfJoining(frame)};
}

Feedback FrontierExercise::feedbackOn(const Response& response)
{
    const State* chosen = std::get_if<State>(&response);
    if (!chosen)
        return {};
    const Frame frame = frameAt(stepsDone());
    if (frame.statusOf(*chosen) == Status::Waiting)
        return markWaiting(frame, *chosen);
    return {.reason = Feedback::Reason::NotWaiting, .step = {*chosen}};
}

Feedback FrontierExercise::markWaiting(const Frame& frame, State chosen) const
{
    const auto priorityOf = [&](State state) {
        return frame.distanceOf(state)
            + (method().usesEstimate() ? analysis()->estimateOf(state) : 0);
    };
    Feedback given{.reason = Feedback::Reason::Right, .step = {chosen}};
    if (chosen == frame.queued(0))
        return given;
    if (kind() == ExerciseKind::PriorityQueue
        && priorityOf(chosen) == priorityOf(frame.queued(0))) {
        given.reason = Feedback::Reason::Tied;
        return given;
    }
    given.reason = Feedback::Reason::OutOfTurn;
    given.method = methodThatTakes(chosen, frame);
    if (given.method == findMethod("bfs") && puzzle().hasCosts() && kind() != ExerciseKind::Stack)
        given.mistake = findMistake("plain-queue");
    return given;
}

} // namespace gridwave
