#include "core/formats/maps/cells.h"

#include <algorithm>
#include <map>

namespace gridwave {

Cells::Cells(std::vector<Row> all)
    : rows(std::move(all)), width(std::ranges::max_element(rows, {}, &Row::width)->width())
{
}

bool Cells::isRectangle() const
{
    return std::ranges::all_of(
        rows, [this](const Row& row) { return row.isBlankLine || row.width() == width; });
}

bool Cells::hasBlanks() const
{
    return std::ranges::any_of(rows,
                               [](const Row& row) { return isOneOf(Symbols::blank, row.cells); });
}

int Cells::commonestWidth() const
{
    std::map<int, int> votes;
    int commonest = 0;
    for (const Row& row : rows) {
        if (!row.isBlankLine && ++votes[row.width()] > votes[commonest])
            commonest = row.width();
    }
    return commonest;
}

int Cells::countOddRows() const
{
    const int usual = commonestWidth();
    return static_cast<int>(std::ranges::count_if(
        rows, [&](const Row& row) { return !row.isBlankLine && row.width() != usual; }));
}

bool Cells::mayBeRagged(const Meaning& meaning) const
{
    const Tile tile = meaning.dialect.tileOf(Symbols::blank);
    if (tile != Tile::Blocked)
        return meaning.needsBlanks && hasBlanks();
    if (meaning.dialect.puzzle().isPlain())
        return meaning.needsBlanks;
    // A level that writes the holes at the ends of its rows has one short row only by accident.
    const auto endsInHole = [&](const Row& row) {
        return row.width() > 0 && meaning.dialect.tileOf(row.cells.back()) == tile;
    };
    return std::ranges::none_of(rows, endsInHole) || countOddRows() > 1;
}

Map Cells::mapIn(const Dialect& dialect) const
{
    const Tile meant = dialect.tileOf(Symbols::blank);
    const Tile blank = meant == Dialect::noTile ? Tile::Floor : meant;
    Map map(static_cast<int>(rows.size()), width, blank);
    for (int index = 0; const Row& row : rows) {
        if (row.width() > 0)
            std::ranges::transform(row.cells, map.row(index).begin(), [&](char code) {
                return code == Symbols::blank ? blank : dialect.tileOf(code);
            });
        ++index;
    }
    return map;
}

Diagnostic wrongWidthOf(const Row& row, int width)
{
    return row.at(std::min(row.width(), width),
                  row.width() < width ? Code::RowTooShort : Code::RowTooLong,
                  {std::to_string(row.width()), std::to_string(width)});
}

std::optional<Diagnostic> strayIn(const Row& row, const Symbols& symbols, const Dialect& alphabet,
                                  std::string_view name)
{
    const auto stray = std::ranges::find_if(row.cells, [&](char code) {
        return alphabet.tileOf(code) == Dialect::noTile
            && alphabet.meantBy(code, symbols) == Dialect::noTile;
    });
    if (stray == row.cells.end())
        return std::nullopt;
    const auto cell = static_cast<int>(stray - row.cells.begin());
    if (symbols.isUndecoded(*stray))
        return row.at(cell, Code::NotUtf8, {"--encoding NAME"});
    std::string known;
    for (const char symbol : alphabet.symbols())
        known += {' ', symbol};
    return row.at(cell, Code::StrayCharacter,
                  {symbols.quoted(*stray), std::string(name), known.erase(0, 1)});
}

std::optional<Diagnostic> unsoundRowOf(const Cells& cells, const Meaning& meaning, bool hasSize)
{
    const Row& top = *std::ranges::find(cells.rows, false, &Row::isBlankLine);
    const int width = cells.commonestWidth();
    const auto isWall = [&](char code) { return meaning.dialect.tileOf(code) == Tile::Blocked; };
    const bool countsBlanks = cells.hasBlanks();
    const bool isRagged = cells.mayBeRagged(meaning)
        && !(hasSize && !countsBlanks && isWall(Symbols::blank) && cells.countOddRows() == 1);
    // Trimming never makes one row stick out past a border that all the others end in.
    const bool hasBorder = std::ranges::all_of(top.cells, isWall) && top.width() == width
        && cells.rows.size() > 2 && meaning.dialect.tileOf(Symbols::blank) == Tile::Floor
        && cells.countOddRows() == 1;
    for (const Row& row : cells.rows) {
        if (row.isBlankLine)
            continue;
        if (countsBlanks && (row.hasInnerTab || row.indentingTabs != top.indentingTabs))
            return row.at(0, Code::TabAmongBlanks);
        const bool sticksOut =
            hasBorder && row.width() > width && !isEnd(meaning.dialect.tileOf(row.cells.back()));
        if (row.width() != width && (!isRagged || sticksOut))
            return wrongWidthOf(row, width);
    }
    return std::nullopt;
}

} // namespace gridwave
