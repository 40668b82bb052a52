#include "core/formats/layouts/grid.h"

namespace gridwave {

void Row::add(char code, int column)
{
    cells += code;
    columns.push_back(column);
}

void Row::keep(int first, int count, int stride)
{
    std::size_t kept = 0;
    for (int cell = first; cell < width() && count-- > 0; cell += stride, ++kept) {
        cells[kept] = cells[static_cast<std::size_t>(cell)];
        columns[kept] = columns[static_cast<std::size_t>(cell)];
    }
    cells.resize(kept);
    columns.resize(kept);
}

int Row::indent() const
{
    return static_cast<int>(std::min(cells.find_first_not_of(Symbols::blank), cells.size()));
}

int Row::extent() const
{
    return static_cast<int>(cells.find_last_not_of(Symbols::blank) + 1);
}

Diagnostic Row::at(int cell, Code code, std::vector<std::string> values) const
{
    const int pastTheEnd = columns.empty() ? 1 : columns.back() + 1;
    return {code, line, cell < width() ? columns[static_cast<std::size_t>(cell)] : pastTheEnd,
            std::move(values)};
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

} // namespace gridwave
