#pragma once

#include "core/exercises/exercise.h"

namespace gridwave {

/// Be the queue: name the states that join it, in order.
class QueueExercise final : public Exercise {
public:
    explicit QueueExercise(Level level) : Exercise(ExerciseKind::Queue, std::move(level)) {}

    static std::unique_ptr<Exercise> on(const Level& level, Dice& dice, MapChoice mapChoice);

    int stepCount() const override
    {
        return static_cast<int>(std::min<Rank>(10, trace().goal().value_or(trace().size() - 1)));
    }
    Response modelStep() const override { return trace().stateAt(next()); }
    Situation situation() const override;
    bool catches(const Mistake& mistake) const override;

private:
    Feedback feedbackOn(const Response& response) override;
    Feedback faultOf(State chosen) const;
    bool wouldChoose(const Mistake& mistake, State chosen) const;
    /// What the mistake queues once it has been right about `right` arrivals.
    std::vector<State> arrivalsOf(const Mistake& mistake, Rank right) const;
    Rank next() const { return static_cast<Rank>(stepsDone()) + 1; }
};

} // namespace gridwave
