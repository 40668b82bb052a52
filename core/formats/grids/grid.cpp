#include "core/formats/grids/grid.h"

#include <algorithm>
#include <numeric>

namespace gridwave {

int Row::columnOf(int cell) const
{
    return columns.empty() ? firstColumn + cell : columns[static_cast<std::size_t>(cell)];
}

void Row::add(char code, int column)
{
    firstColumn = cells.empty() ? column : firstColumn;
    if (columns.empty() && column != firstColumn + width()) {
        columns.resize(cells.size());
        std::iota(columns.begin(), columns.end(), firstColumn);
    }
    if (!columns.empty())
        columns.push_back(column);
    cells += code;
}

void Row::keep(int first, int count, int stride)
{
    if (first == 0 && stride == 1 && count >= width())
        return;
    const Row whole = *this;
    cells.clear();
    columns.clear();
    for (int cell = first; cell < whole.width() && count-- > 0; cell += stride)
        add(whole.cells[static_cast<std::size_t>(cell)], whole.columnOf(cell));
}

void Row::dropBlanks()
{
    if (!isOneOf(Symbols::blank, cells))
        return;
    const Row whole = *this;
    keep(0, 0);
    for (int cell = 0; const char code : whole.cells) {
        if (code != Symbols::blank)
            add(code, whole.columnOf(cell));
        ++cell;
    }
}

int Row::indent() const
{
    return static_cast<int>(std::min(cells.find_first_not_of(Symbols::blank), cells.size()));
}

int Row::extent() const
{
    return static_cast<int>(cells.find_last_not_of(Symbols::blank) + 1);
}

int Row::filled() const
{
    return width() - static_cast<int>(std::ranges::count(cells, Symbols::blank));
}

Diagnostic Row::at(int cell, Code code, std::vector<std::string> values) const
{
    const int pastTheEnd = cells.empty() ? 1 : columnOf(width() - 1) + 1;
    return {code, line, cell < width() ? columnOf(cell) : pastTheEnd, std::move(values)};
}

SymbolCounts Grid::symbolCounts() const
{
    SymbolCounts counts;
    for (const Row& row : rows) {
        const std::string_view cells = row.cells;
        counts.add(cells.substr(0, static_cast<std::size_t>(row.extent()))
                       .substr(static_cast<std::size_t>(std::min(row.indent(), row.extent()))));
    }
    return counts;
}

SymbolCounts Grid::plainCounts() const
{
    const SymbolCounts written = symbolCounts();
    SymbolCounts plain;
    for (const char code : written.symbols()) {
        if (code != Symbols::blank)
            plain.add(symbols.plainOf(code), written.of(code));
    }
    return plain;
}

bool areEquallyWide(std::span<const Row> rows)
{
    return std::ranges::all_of(rows,
                               [&](const Row& row) { return row.width() == rows.front().width(); });
}

Diagnostic placeOf(char symbol, std::span<const Row> rows, Code code,
                   std::vector<std::string> values)
{
    for (const Row& row : rows) {
        if (const std::size_t cell = row.cells.find(symbol); cell != std::string::npos)
            return row.at(static_cast<int>(cell), code, std::move(values));
    }
    return rows.front().at(0, code, std::move(values));
}

int Grid::width() const
{
    int widest = 0;
    for (const Row& row : rows)
        widest = std::max(widest, row.extent());
    return widest;
}

bool Grid::hasBlankCells() const
{
    if (std::ranges::none_of(rows, [](const Row& row) {
            return row.cells.find(Symbols::blank, static_cast<std::size_t>(row.indent()))
                < static_cast<std::size_t>(row.extent());
        }))
        return false;
    if (layout == Layout::Fields || layout == Layout::ThinWalls)
        return true;
    // Each row is looked at from its own indent, which may be uneven.
    const auto gapAfter = [](const Row& row, std::size_t cell) {
        return row.cells.find_first_not_of(Symbols::blank, cell + 1) - cell;
    };
    std::size_t stride = 0;
    for (const Row& row : rows) {
        for (auto cell = static_cast<std::size_t>(row.indent());
             cell + 1 < static_cast<std::size_t>(row.extent()); cell += stride) {
            if (stride != 0 && stride != gapAfter(row, cell))
                return true;
            stride = gapAfter(row, cell);
        }
    }
    return false;
}

void Grid::restoreDashes(int wanted)
{
    for (Row& row : rows) {
        if (row.filled() >= wanted)
            continue;
        const char dash = symbols.codeOf(U'—');
        if (row.filled() + std::ranges::count(row.cells, dash) != wanted)
            continue;
        const Row typed = row;
        row.keep(0, 0);
        for (int cell = 0; cell < typed.width(); ++cell) {
            const char code = typed.cells[static_cast<std::size_t>(cell)];
            for (int copy = code == dash ? 0 : 1; copy < 2; ++copy)
                row.add(code == dash ? '-' : code, typed.columnOf(cell));
        }
    }
}

} // namespace gridwave
