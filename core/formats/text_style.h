#pragma once

#include "core/formats/diagnostic.h"
#include "core/formats/framing.h"

namespace gridwave {

/// One symbol of a file, and what it was read as.
struct SymbolUse {
    std::string text;
    std::int64_t count = 0;
    Tile tile = Tile::Floor;
    bool isGuess = false;
};

/// How a text was written.
struct TextStyle {
    /// Some map had a layout or a legend that we would not write back.
    bool isImported = false;
    bool hasEmptyCases = false;
    Framing framing{};
    /// Those of the maps that are in no alphabet of ours, the commonest first.
    std::vector<SymbolUse> symbols{};
    /// With `ReadOptions::guesses`, the first guess of each kind, and the first fault that
    /// was overlooked. Maps with such a fault are only for looking at.
    std::vector<Diagnostic> doubts{};
    std::optional<Diagnostic> damage{};
};

} // namespace gridwave
