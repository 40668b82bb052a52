#pragma once

#include "core/formats/line.h"
#include "core/puzzles/puzzle.h"

namespace gridwave {

/// How often each plain character occurs in some lines.
class Census {
public:
    explicit Census(std::string_view cells = {}) { add(cells); }

    void add(std::string_view cells);
    const std::array<int, 128>& counts() const { return counts_; }

private:
    std::array<int, 128> counts_{};
};

/// How well some lines fit a dialect.
struct Fit {
    int strays = 0;
    int terrain = 0;
    int starts = 0;
    int targets = 0;
    int spareMarks = 0; ///< Starts and targets beyond what one map has.

    bool hasBothMarks() const { return starts > 0 && targets > 0; }
};

/// One way of writing one puzzle: a table from characters to tiles.
class Dialect {
public:
    static constexpr Tile noTile = static_cast<Tile>(0xFF);

    Dialect(const Puzzle& puzzle, const Alphabet& alphabet);

    const Puzzle& puzzle() const { return *puzzle_; }
    Tile tileOf(char symbol) const { return tiles_[static_cast<unsigned char>(symbol)]; }
    /// Each character that writing the map would use, counted once.
    Census censusOf(const Map& map) const;

    Fit fitOf(const Census& census) const;
    bool readsLike(const Dialect& other, const Census& census) const;

    /// For messages: the list "# . S T", and one of it.
    std::string symbols() const;
    std::string symbolOf(Tile tile) const;

private:
    const Puzzle* puzzle_;
    const Alphabet* alphabet_;
    std::array<Tile, 256> tiles_{};
};

} // namespace gridwave
