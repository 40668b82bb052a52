#pragma once

#include "core/puzzles/level.h"
#include "core/replay/frame.h"

#include <vector>

namespace gridwave::testing {

/// All that a search knows at one tick.
struct Snapshot {
    /// What one side knows of a state that it has reached.
    struct Entry {
        State state;
        Side side = Side::Start;
        int cost = 0;
        std::optional<State> parent{};
    };

    Event event = Event::Started;
    std::vector<Entry> frontier{}; ///< In the order of leaving.
    std::vector<Entry> visited{};
    std::optional<Entry> current{};
    std::vector<Attempt> attempts{};
    std::size_t largestFrontier = 0;
};

/// The method of that name as a textbook has it, with plain lists and nothing from core/methods,
/// copying all that it knows at every tick.
std::vector<Snapshot> snapshotsOf(const Level& level, std::string_view method, Extent extent);

} // namespace gridwave::testing
