#pragma once

#include "core/formats/grids/grid.h"

namespace gridwave {

/// Tells the parts that thin walls are drawn with. Its top left corner shows what a post is.
class Strokes {
public:
    enum class Kind : std::uint8_t { Blank, Dash, Bar, Post, Content };

    Strokes(const Symbols& symbols, const Row& top);

    Kind kindOf(char code) const;
    Kind kindAt(const Row& row, int column) const;
    int count(const Row& row, Kind kind) const;

    /// Whether the line that it was made from can be the top of a drawing.
    bool isTop(const Row& row) const;
    /// A line of posts and dashes, as opposed to one that runs through rooms.
    bool isWallLine(const Row& row) const;
    bool isRoomLine(const Row& row) const;

private:
    bool isEnd(char code) const;

    const Symbols& symbols_;
    char post_ = '+';
};

} // namespace gridwave
