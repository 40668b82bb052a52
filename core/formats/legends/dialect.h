#pragma once

#include "core/formats/grids/symbols.h"
#include "core/puzzles/puzzle.h"

namespace gridwave {

/// How well some rows fit a dialect.
struct Fit {
    int strays = 0;
    int terrain = 0;
    int starts = 0;
    int targets = 0;
    int spareEnds = 0; ///< Starts and targets beyond what one map has.

    bool hasBothEnds() const { return starts > 0 && targets > 0; }
};

/// One way of writing one puzzle: a table from characters to tiles.
class Dialect {
public:
    static constexpr Tile noTile = static_cast<Tile>(0xFF);

    /// Without an alphabet, the puzzle's own symbols.
    explicit Dialect(const Puzzle& puzzle, const Alphabet* alphabet = nullptr);
    Dialect(const Puzzle& puzzle, std::span<const std::pair<char, Tile>> legend);
    /// The puzzle's own, and then those that other people use.
    static std::vector<Dialect> allOf(const Puzzle& puzzle);

    const Puzzle& puzzle() const { return *puzzle_; }
    Tile tileOf(char symbol) const { return tiles_[static_cast<unsigned char>(symbol)]; }
    void set(char symbol, Tile tile) { tiles_[static_cast<unsigned char>(symbol)] = tile; }
    /// For a symbol as it was typed. A letter may be in either case, unless the other case means
    /// something else.
    Tile meantBy(char code, const Symbols& symbols) const;
    /// The same for all of one map's symbols.
    Dialect over(const Symbols& symbols) const;
    /// Whether this is the alphabet that we write.
    bool isOurs() const { return alphabet_ == nullptr; }

    Fit fitOf(const SymbolCounts& counts) const;
    /// The courses write a fragile tile as a dot, which everywhere else is floor.
    bool hasFragileDots(const SymbolCounts& counts) const;
    /// False if those dots are more likely floor, beside a few stray letters.
    bool suits(const SymbolCounts& counts) const;

    /// Those among `present` that stand for a tile.
    std::string symbolsFor(Tile tile, std::string_view present) const;
    /// All that stand for any, by their tiles.
    std::string symbols() const;
    /// The one that is written, if there is one.
    std::string symbolOf(Tile tile) const;

    friend bool operator==(const Dialect&, const Dialect&) = default;

private:
    std::string_view spellingOf(Tile tile) const;

    const Puzzle* puzzle_;
    const Alphabet* alphabet_ = nullptr;
    std::array<Tile, 256> tiles_{};
};

} // namespace gridwave
