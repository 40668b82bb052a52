#pragma once

#include "core/check/program.h"
#include "core/puzzles/level.h"

namespace gridwave {

using Cases = std::vector<Level>;

/// One input, and what a program made of it.
struct Trial {
    Cases cases;
    std::vector<std::string> expected;
    Run run;
    std::vector<std::string> printed; ///< The words of its output.
    Limits limits;

    bool hasPassed() const { return run.ending == Ending::Finished && printed == expected; }
    /// Whether each case got a word of its own, right or wrong.
    bool isAligned() const
    {
        return run.ending == Ending::Finished && printed.size() == expected.size();
    }
};

/// Sets a program inputs and marks its answers.
class Examiner {
public:
    /// Thrown for a run that was cancelled or did not start.
    struct Interruption : std::exception {
        explicit Interruption(Run last) : run(std::move(last)) {}
        Run run;
    };

    /// A hasty run allows only a little more time than the program has needed so far, so its
    /// `TooSlow` is a suspicion and no finding.
    enum class Patience : std::uint8_t { Full, Hasty };

    explicit Examiner(Program program) : program_(std::move(program)) {}

    Trial examine(Cases cases, Patience patience = Patience::Full);

    int runCount() const { return runCount_; }
    int mapCount() const { return mapCount_; }

private:
    Milliseconds timeFor(const Cases& cases, Patience patience) const;

    Program program_;
    std::optional<Milliseconds> quickestRun_;
    int runCount_ = 0;
    int mapCount_ = 0;
};

/// Whether the puzzle's judge could send this map.
bool isFair(const Level& level);

/// A time after which no more is begun.
class Deadline {
public:
    explicit Deadline(Milliseconds length) : length_(length) {}

    double shareUsed() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_)
            / std::max(length_, Milliseconds(1));
    }
    bool hasPassed() const { return shareUsed() >= 1; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Milliseconds length_;
};

} // namespace gridwave
