#pragma once

#include "core/map/map.h"

namespace gridwave {

/// The equal tiles that hang together with a seed. It keeps a bit a cell and spreads 64 cells at a
/// time, because a rough map's region has millions of short runs.
class Region {
public:
    /// The seed must be on the map.
    Region(const Map& map, Cell seed);

    /// An area that holds all of it.
    Area bounds() const { return bounds_; }
    /// The cell must be on the map.
    bool contains(Cell cell) const;

    /// Sets its cells to `tile` in a copy of one row of `bounds`.
    void paintIn(std::span<Tile> tiles, Cell first, Tile tile) const;

private:
    using Word = std::uint64_t;

    std::size_t placeOf(int row, int word) const;
    void flood(Cell seed);
    /// Lets the water into these words of a row, a bit each, and gives those that took some.
    Word floodRow(int row, Word words);

    int wordsPerRow_;
    std::vector<Word> dry_; ///< Tiles like the seed that are not flooded. It has an empty border.
    std::vector<Word> wet_;
    Area bounds_;
};

} // namespace gridwave
