#include "core/formats/maps/blanks.h"

#include "core/formats/maps/ends.h"

#include <algorithm>
#include <numeric>

namespace gridwave {
namespace {

int marginOf(const Grid& grid)
{
    return std::ranges::min_element(grid.rows, {}, &Row::indent)->indent();
}

/// Every blank is a cell, but for the margin that all rows share. `stride` 2 takes every other.
Cells withinMargins(const Grid& grid, int stride = 1, bool hasBlankFloor = false)
{
    const int margin = marginOf(grid);
    const bool showsRowEnds =
        (grid.layout != Layout::Characters || hasBlankFloor) && areEquallyWide(grid.rows);
    const int width = grid.width();
    std::vector<Row> rows = grid.rows;
    for (Row& row : rows)
        row.keep(margin, ((showsRowEnds ? width : row.extent()) - margin + stride - 1) / stride,
                 stride);
    return Cells(std::move(rows));
}

Cells withoutBlanks(const Grid& grid)
{
    std::vector<Row> rows = grid.rows;
    std::ranges::for_each(rows, &Row::dropBlanks);
    return Cells(std::move(rows));
}

/// 2 or more if only every so many columns have anything but blanks.
int strideOf(const Grid& grid)
{
    const int margin = marginOf(grid);
    int stride = 0;
    for (const Row& row : grid.rows) {
        for (int cell = margin; cell < row.width() && stride != 1; ++cell) {
            if (row.cells[static_cast<std::size_t>(cell)] != Symbols::blank)
                stride = std::gcd(stride, cell - margin);
        }
    }
    return std::max(stride, 1);
}

void addBlankRows(Cells& cells, std::size_t index, int count)
{
    const int line = cells.rows[std::min(index, cells.rows.size() - 1)].line;
    cells.rows.insert(
        cells.rows.begin() + static_cast<std::ptrdiff_t>(index),
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
            count, 0, std::max<std::ptrdiff_t>(0, maxMapSide + 1 - std::ssize(cells.rows)))),
        Row{.line = line, .isBlankLine = true});
}

/// Adds the lines of blanks between the rows, and if asked the empty ones, beyond double spacing.
Cells withBlankRows(const Cells& cells, bool takesEmptyLines)
{
    int spacing = 0;
    if (cells.rows.size() > 2)
        spacing =
            std::ranges::min_element(std::span(cells.rows).subspan(1), {}, &Row::emptyLinesBefore)
                ->emptyLinesBefore;
    Cells all = cells;
    for (std::size_t row = cells.rows.size() - 1; row > 0; --row) {
        const int blank = cells.rows[row].blankRowsBefore;
        const int empty =
            (cells.rows[row].emptyLinesBefore - spacing * (blank + 1)) / (spacing + 1);
        addBlankRows(all, row, blank + (takesEmptyLines ? std::max(0, empty) : 0));
    }
    return all;
}

/// Every blank is a cell, those round the map too.
Cells withMargins(const Grid& grid, bool takesEmptyLines = false)
{
    std::vector<Row> rows = grid.rows;
    if (grid.layout == Layout::Characters && !areEquallyWide(rows)) {
        for (Row& row : rows)
            row.keep(0, row.extent());
    }
    Cells cells = withBlankRows(Cells(std::move(rows)), takesEmptyLines);
    addBlankRows(cells, cells.rows.size(), grid.blankRowsAfter);
    addBlankRows(cells, 0, grid.rows.front().blankRowsBefore);
    return cells;
}

bool haveOneSize(const Cells& one, const Cells& other)
{
    return one.width == other.width && one.rows.size() == other.rows.size();
}

/// Nobody draws a border as a dotted line, so one that is solid at this stride settles it.
bool hasSolidBorder(const Cells& spaced)
{
    return spaced.width >= 4 && spaced.rows.size() > 2
        && std::ranges::all_of(
               std::array{&spaced.rows.front(), &spaced.rows.back()}, [&](const Row* row) {
                   return std::ranges::count_if(row->cells,
                                                [](char code) { return code != Symbols::blank; })
                       >= spaced.width - 1;
               });
}

/// An empty line cannot be a row of floor between two rows that both end in the border.
bool hasGapBesideOpenSide(const Cells& cells, const Dialect& dialect)
{
    const auto isOpen = [&](const Row& row) {
        return row.width() < cells.width || dialect.tileOf(row.cells.front()) != Tile::Blocked
            || dialect.tileOf(row.cells.back()) != Tile::Blocked;
    };
    return std::ranges::adjacent_find(cells.rows,
                                      [&](const Row& above, const Row& below) {
                                          return below.emptyLinesBefore > 0
                                              && (isOpen(above) || isOpen(below));
                                      })
        != cells.rows.end();
}

std::vector<Cells> waysWithBlankCells(const Grid& grid, const Meaning& meaning)
{
    const bool areHoles = meaning.dialect.tileOf(Symbols::blank) == Tile::Blocked;
    const int stride = grid.layout == Layout::Characters ? strideOf(grid) : 1;
    const Cells inner = withinMargins(grid, 1, !areHoles);
    const Cells spaced = withinMargins(grid, stride);
    if (stride > 1 && (areHoles || hasSolidBorder(spaced)))
        return {withBlankRows(spaced, false)};

    const bool isTrimmed =
        !areHoles && !areEquallyWide(grid.rows) && !isWalledIn(inner.mapIn(meaning.dialect));
    std::vector<Cells> ways{withBlankRows(inner, isTrimmed)};
    const auto consider = [&](Cells way) {
        if (!haveOneSize(way, ways.front()))
            ways.push_back(std::move(way));
    };
    if (stride > 1)
        ways.insert(ways.begin(), spaced);
    if (areHoles && !grid.hasBlankCells() && withoutBlanks(grid).isRectangle())
        consider(withoutBlanks(grid)); // The rows may only be indented unevenly.
    const bool isWalled = isWalledIn(inner.mapIn(meaning.dialect));
    // In a table that writes all its empty fields, an empty line is no row.
    const bool mayLackRows = grid.layout == Layout::Characters || !areEquallyWide(grid.rows);
    if (mayLackRows && (!isWalled || hasGapBesideOpenSide(inner, meaning.dialect)))
        consider(withBlankRows(inner, true));
    if (isWalled || areHoles)
        return ways;
    // An empty field is floor even at the edge, unless it is there to set off a title.
    const bool hasTitle = grid.rows.front().blankRowsBefore + 1 < grid.rows.front().line
        && grid.rows.front().blankRowsBefore > 0;
    if (grid.layout == Layout::Characters ? !meaning.namesBlank || marginOf(grid) > 0 : hasTitle)
        consider(withMargins(grid, isTrimmed));
    else
        ways.front() = withMargins(grid, isTrimmed && grid.layout == Layout::Characters);
    return ways;
}

/// The map has a sign of its own for whatever blanks might be.
std::vector<Cells> waysWithGaps(const Grid& grid, const Meaning& meaning)
{
    const Cells inner = withinMargins(grid);
    const Cells packed = withoutBlanks(grid);
    if (grid.layout != Layout::Characters) {
        const bool areGaps =
            grid.layout != Layout::Fields && !grid.hasBlankCells() && packed.isRectangle();
        return {areGaps ? packed : inner.hasBlanks() ? withBlankRows(inner, false) : inner};
    }
    const bool isMaze = meaning.dialect.puzzle().isPlain();
    const bool hasTile = meaning.dialect.tileOf(Symbols::blank) != Dialect::noTile;
    const bool mayBeCells = grid.hasBlankCells() && (isMaze || hasTile)
        && (inner.isRectangle() || inner.mayBeRagged(meaning));
    if (packed.isRectangle())
        return mayBeCells && inner.isRectangle() ? std::vector{packed, inner} : std::vector{packed};
    if (const int stride = strideOf(grid); stride > 1)
        return {withinMargins(grid, stride)};
    return {mayBeCells || (hasTile && inner.isRectangle())
                    || (hasTile && inner.mayBeRagged(meaning))
                ? inner
                : packed};
}

/// Makes a way as large as a size says with blank cells that could not be seen.
bool growTo(Cells& cells, const Grid& grid, const Meaning& meaning, const Announcement& size)
{
    const int missingRows = size.rows - static_cast<int>(cells.rows.size());
    if (!meaning.needsBlanks || size.isSwapped || size.columns < cells.width || missingRows < 0
        || size.columns > maxMapSide || !cells.hasBlanks()
        || isWalledIn(cells.mapIn(meaning.dialect)))
        return false;
    const Row& top = grid.rows.front();
    const bool isTrimmed = !areEquallyWide(grid.rows);
    const int above = std::min(
        missingRows,
        top.blankRowsBefore + (grid.blankRowsAfter < missingRows ? top.emptyLinesBefore : 0));
    if (missingRows - above > grid.blankRowsAfter + (isTrimmed ? grid.emptyLinesAfter : 0))
        return false;
    addBlankRows(cells, cells.rows.size(), missingRows - above);
    addBlankRows(cells, 0, above);
    cells.width = size.columns;
    return true;
}

} // namespace

std::vector<Cells> waysToRead(const Grid& grid, const Meaning& meaning, Blanks said)
{
    if (grid.layout == Layout::ThinWalls)
        return {Cells(grid.rows)};
    if (said == Blanks::Cells)
        return {withMargins(grid, true)};
    if (said == Blanks::Gaps) {
        Cells packed = withoutBlanks(grid);
        const int stride = grid.layout == Layout::Characters ? strideOf(grid) : 1;
        const bool isSpaced = grid.layout == Layout::Characters && packed.isRectangle()
            && (!meaning.needsBlanks || !grid.hasBlankCells());
        return {isSpaced ? std::move(packed) : withinMargins(grid, stride)};
    }
    if (grid.layout == Layout::List
        && (meaning.needsBlanks || grid.hasBlankCells() || strideOf(grid) == 1))
        return {Cells(grid.rows)};
    return meaning.needsBlanks ? waysWithBlankCells(grid, meaning) : waysWithGaps(grid, meaning);
}

std::optional<Cells> wayOfSize(const Grid& grid, const Meaning& meaning, const Announcement& size)
{
    std::vector<Cells> ways = waysToRead(grid, meaning, Blanks::Unsaid);
    if (meaning.needsBlanks && grid.layout != Layout::ThinWalls) {
        ways.push_back(withBlankRows(withinMargins(grid), true));
        ways.push_back(withinMargins(grid));
        ways.push_back(withMargins(grid));
    }
    // The size of thin walls may count the rooms.
    const auto fits = [&](int cells, int announced) {
        return cells == announced
            || (grid.layout == Layout::ThinWalls && cells == 2 * announced + 1);
    };
    for (Cells& way : ways) {
        if (fits(static_cast<int>(way.rows.size()), size.rows)
            && (size.columns == 0 || fits(way.width, size.columns)))
            return std::move(way);
    }
    // With its indent if there is room for that, since only a row's end can be trimmed unseen.
    Cells indented = withBlankRows(Cells(grid.rows), true);
    for (Row& row : indented.rows)
        row.keep(0, row.extent());
    for (Cells way : {Cells(indented.rows), withBlankRows(withinMargins(grid), true)}) {
        if (grid.layout != Layout::ThinWalls && growTo(way, grid, meaning, size))
            return way;
    }
    return std::nullopt;
}

} // namespace gridwave
