#pragma once

#include "core/exercises/exercise.h"

namespace gridwave {

/// Be the queue: name the states that join it, in order.
class QueueExercise final : public Exercise {
public:
    using Exercise::Exercise;

    static std::unique_ptr<Exercise> on(const Level& level, Dice& dice);

    int stepCount() const override { return 10; }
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
