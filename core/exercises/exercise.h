#pragma once

#include "core/generate/dice.h"
#include "core/generate/random_level.h"
#include "core/mistakes/gallery.h"
#include "core/replay/recording.h"

#include <variant>

namespace gridwave {

enum class ExerciseKind : std::uint8_t { Queue, Layer, Landing, Route, Edit };

inline constexpr std::array allExerciseKinds{ExerciseKind::Queue, ExerciseKind::Layer,
                                             ExerciseKind::Landing, ExerciseKind::Route,
                                             ExerciseKind::Edit};

constexpr bool isAnsweredWithStates(ExerciseKind kind)
{
    return kind != ExerciseKind::Route && kind != ExerciseKind::Edit;
}

/// "There is no such state": the move is refused, or the layer has no more.
struct NoState {};

/// One cell, painted with another tile.
struct TileEdit {
    Cell cell;
    Tile tile;
};

/// What a student can answer with. Each kind of exercise takes only some of these.
using Response = std::variant<State, NoState, Move, TileEdit>;

/// The verdict on one response.
struct Mark {
    enum class Reason : std::uint8_t {
        Right,
        NoAnswer,       ///< It changes nothing, or is not what this exercise asks for. Not counted.
        AlreadyReached, ///< `step.to` has been in the queue.
        Refused,        ///< The rules refuse `move` from `from`.
        EarlierMove,    ///< It joins later, since an earlier move from `from` has yet to be tried.
        EarlierState,   ///< It joins later, since `from` is ahead in the queue.
        NoSuchMove,     ///< No single move leads there.
        Missing,        ///< A move from `from` still leads to a new state.
        LandsElsewhere,
        IsAllowed,
        Detour,      ///< After it the target would be `moves` away.
        OtherAnswer, ///< The answer would be `moves`.
    };

    Reason reason = Reason::NoAnswer;
    State from{};
    Move move{};
    Step step{};
    std::optional<int> moves{};
    const Mistake* mistake = nullptr; ///< One that would have responded the same.

    bool isRight() const { return reason == Reason::Right; }
};

/// What the student has before them.
struct Worktop {
    const Level* level;
    std::optional<Frame> frame{};
    std::vector<State> found{};
    std::optional<Route> route{};
    std::optional<State> actor{};
    std::optional<Move> askedMove{};
    std::optional<Cell> editedCell{};
    int askedNumber = 0; ///< The layer to find, or the answer to bring about.
};

/// A task on one map, done a step at a time.
class Exercise {
public:
    explicit Exercise(Level level);
    virtual ~Exercise() = default;

    /// A right response moves on to the next step.
    Mark respond(const Response& response);
    /// Takes the model answer's next step, which earns nothing.
    Mark showStep();

    int stepsDone() const { return stepsDone_; }
    bool isDone() const { return stepsDone_ == stepCount(); }
    /// Out of 100. Each miss halves what its step can earn.
    int score() const { return earned_ / stepCount(); }

    virtual int stepCount() const = 0;
    /// The exercise must not be done.
    virtual Response modelStep() const = 0;
    virtual Worktop worktop() const = 0;
    /// Whether someone who makes this mistake would go wrong here.
    virtual bool catches(const Mistake& mistake) const = 0;

    const Level& level() const { return level_; }

protected:
    /// Also records a right response.
    virtual Mark mark(const Response& response) = 0;

    const Puzzle& puzzle() const { return *level_.puzzle; }
    const Map& map() const { return level_.map; }
    const Trace& trace() const { return trace_; }
    const Recording& recording() const { return recording_; }

    /// The first of the puzzle's mistakes that `fits`, or null.
    const Mistake* mistakeThat(const std::function<bool(const Mistake&)>& fits) const;
    /// The move from `from` that heads for `to`, legal or not, as a mark with this reason.
    std::optional<Mark> moveBetween(State from, State to, Mark::Reason ifLegal) const;

private:
    Level level_;
    Trace trace_;
    Recording recording_;
    int stepsDone_ = 0;
    int stepWorth_ = 100;
    int earned_ = 0;
};

/// The maps of exercises and worksheets: small enough to search by hand.
Shape classroomShapeOf(const Puzzle& puzzle);

} // namespace gridwave
