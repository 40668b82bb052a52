#pragma once

#include "core/puzzles/map_faults.h"
#include "core/replay/analysis.h"

#include <QString>

namespace gridwave {

/// What is known of a map's shortest route.
struct Answer {
    enum class Kind : std::uint8_t { Searching, Unfinished, NoRoute, Route, OutOfMemory, Hidden };

    Kind kind = Kind::Searching;
    int distance = 0;
    bool isCost = false; ///< If not, the distance counts moves.

    static Answer of(const Puzzle& puzzle, std::optional<int> distance)
    {
        return distance ? Answer{Kind::Route, *distance, puzzle.hasCosts()} : Answer{Kind::NoRoute};
    }

    /// Searches, so it belongs on a worker.
    static Answer of(const Level& level, const IsCancelled& isCancelled);

    /// As it may be shown.
    Answer hiddenIf(bool isHidden) const
    {
        return isHidden && (kind == Kind::Route || kind == Kind::NoRoute) ? Answer{Kind::Hidden}
                                                                          : *this;
    }

    friend bool operator==(Answer, Answer) = default;
};

/// Such as "Shortest: 10 moves" or "No route".
QString answerText(Answer answer);

/// What searching a map has found so far.
struct Findings {
    enum class Phase : std::uint8_t { Searching, Done, Stopped, OutOfMemory };

    /// Until it is `Done`, the rest may be about the map as it was before a small edit.
    Phase phase = Phase::Searching;
    Answer answer{};
    std::vector<MapFault> faults{};
    std::shared_ptr<const Analysis> latest{};

    /// Null while the search runs, and for an unfinished map.
    std::shared_ptr<const Analysis> analysis() const
    {
        return phase == Phase::Done ? latest : nullptr;
    }

    /// Those of a search that has ended, or with null, of none that was needed.
    static Findings of(std::shared_ptr<const Analysis> analysis);
};

} // namespace gridwave
