#pragma once

#include "core/exercises/exercise.h"

namespace gridwave {

/// Be the queue: name the states that join it, in order.
class QueueExercise final : public Exercise {
public:
    explicit QueueExercise(Level level) : Exercise(ExerciseKind::Queue, std::move(level)) {}

    static std::unique_ptr<Exercise> on(const Level& level, Dice& dice, Suiting suiting);

    int stepCount() const override
    {
        return static_cast<int>(std::min<Rank>(10, trace().goal().value()));
    }
    Response modelStep() const override { return trace().stateAt(next()); }
    Worktop worktop() const override;
    bool catches(const Mistake& mistake) const override;

private:
    Mark mark(const Response& response) override;
    Mark faultOf(State chosen) const;
    bool wouldChoose(const Mistake& mistake, State chosen) const;
    /// What the mistake queues once it has been right about `right` arrivals.
    std::vector<State> arrivalsOf(const Mistake& mistake, Rank right) const;
    Rank next() const { return static_cast<Rank>(stepsDone()) + 1; }
};

} // namespace gridwave
