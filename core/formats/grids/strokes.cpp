#include "core/formats/grids/strokes.h"

#include "core/formats/text/utf8.h"

namespace gridwave {

Strokes::Strokes(const Symbols& symbols, const Row& top) : symbols_(symbols)
{
    const char corner = top.cells[static_cast<std::size_t>(top.indent())];
    if (kindOf(corner) == Kind::Content && std::ranges::count(top.cells, corner) > 1)
        post_ = corner;
}

Strokes::Kind Strokes::kindOf(char code) const
{
    const char plain = symbols_.plainOf(code);
    const char32_t character =
        isAscii({&code, 1}) ? U' ' : charactersOf(symbols_.textOf(code)).front();
    if (code == Symbols::blank)
        return Kind::Blank;
    if (plain == '-' || plain == '=' || character == U'═')
        return Kind::Dash;
    if (plain == '|' || character == U'║')
        return Kind::Bar;
    const bool drawsBoxes = character >= U'─' && character <= U'╿';
    return code == post_ || plain == '+' || plain == ':' || drawsBoxes ? Kind::Post : Kind::Content;
}

Strokes::Kind Strokes::kindAt(const Row& row, int column) const
{
    return column >= 0 && column < row.width() ? kindOf(row.cells[static_cast<std::size_t>(column)])
                                               : Kind::Blank;
}

int Strokes::count(const Row& row, Kind kind) const
{
    return static_cast<int>(
        std::ranges::count(row.cells, kind, [this](char code) { return kindOf(code); }));
}

bool Strokes::isTop(const Row& row) const
{
    const auto arePosts = [this](char one, char next) {
        return kindOf(one) == Kind::Post && kindOf(next) == Kind::Post;
    };
    return isWallLine(row) && row.extent() > 2 && count(row, Kind::Dash) > 0
        && count(row, Kind::Bar) == 0
        && std::ranges::adjacent_find(row.cells, arePosts) == row.cells.end();
}

bool Strokes::isWallLine(const Row& row) const
{
    const int dashes = count(row, Kind::Dash);
    const auto isStray = [this](char code) {
        return kindOf(code) == Kind::Content && !isEnd(code);
    };
    // Dots may be the posts, or else fill the rooms.
    const bool hasPosts =
        count(row, Kind::Post) > 0 && (post_ != '.' || count(row, Kind::Bar) == 0);
    const auto dots =
        post_ == '.' ? 0 : std::ranges::count(row.cells, '.'); // They may fill the doors.
    return (dashes > 0 || hasPosts) && count(row, Kind::Content) - dots <= 2
        && std::ranges::none_of(row.cells, isStray);
}

bool Strokes::isRoomLine(const Row& row) const
{
    const auto isStray = [this](char code) { return code != Symbols::blank && !isEnd(code); };
    return count(row, Kind::Dash) == 0
        && (count(row, Kind::Bar) > 0
            || (std::ranges::none_of(row.cells, isStray) && count(row, Kind::Content) <= 2));
}

bool Strokes::isEnd(char code) const
{
    return !symbols_.isLetter(code) || symbols_.isUsualStart(code) || symbols_.isUsualTarget(code);
}

} // namespace gridwave
