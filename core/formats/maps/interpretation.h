#pragma once

#include "core/formats/maps/found_map.h"
#include "core/formats/text_style.h"
#include "core/puzzles/level.h"

namespace gridwave {

/// A map as tiles, and what must be said about how it was read.
struct Interpretation {
    Level level;
    /// With either of these, the level is only a guess.
    std::optional<Doubt> damage{};
    std::vector<Doubt> doubts{};
    std::optional<Doubt> unfinished{};

    std::vector<Diagnostic> notices{};
    std::vector<SymbolUse> symbols{}; ///< Unless they are a puzzle's own.
    bool hasOtherLayout = false;      ///< Than we would write.
    bool hasOtherSymbols = false;

    /// What keeps it from being taken with these options, if anything does.
    const Doubt* obstacle(const ReadOptions& options) const;
};

/// Throws `ReadError` for what no other legend could mend. `after` is the place below the map.
Interpretation interpret(const FoundMap& found, const ReadOptions& options,
                         const Diagnostic& after);

/// Whether a tile is spelt otherwise than a dialect writes it, but for its case.
bool hasOtherSymbols(const Grid& grid, const Dialect& read, const Dialect& written);

} // namespace gridwave
