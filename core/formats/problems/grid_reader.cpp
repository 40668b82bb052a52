#include "core/formats/problems/grid_reader.h"

#include "core/formats/dialect.h"

#include <cctype>

namespace gridwave {

Diagnostic GridInText::at(Cell cell, Code code, std::vector<std::string> values) const
{
    const Place& place = rows.at(static_cast<std::size_t>(cell.row));
    return place.line->at(place.firstCell + cell.column * stride, code, std::move(values));
}

/// Reads a list of lists or of quoted rows, a character at a time and over as many lines as it has.
class GridReader::ListParser {
public:
    explicit ListParser(const GridReader& reader) : reader_(reader)
    {
        takeLine();
        cell_ = openingOfList(*line_).value() + 1;
    }

    GridInText parse() &&
    {
        while (!takeIf("]")) {
            takeRow();
            if (!takeIf(",") && next() != ']')
                refuse(Code::BrokenList);
        }
        if (grid_.rows.empty())
            refuse(Code::SizeIsZero);
        if (const std::string rest = cells_.substr(static_cast<std::size_t>(cell_));
            rest.find_first_of("[]") != std::string::npos)
            refuse(Code::BrokenList);
        grid_.map = Map(static_cast<int>(grid_.rows.size()), width_);
        std::ranges::copy(tiles_, grid_.map.row(0).data());
        return std::move(grid_);
    }

private:
    [[noreturn]] void refuse(Code code, std::vector<std::string> values = {}) const
    {
        throw ReadError(line_->at(cell_, code, std::move(values)));
    }

    void takeLine()
    {
        if (!reader_.lines_.peek())
            throw ReadError(reader_.lines_.here(Code::BrokenList));
        line_ = std::make_shared<const Line>(reader_.lines_.take());
        cells_ = line_->casedCells();
        cell_ = 0;
    }

    char next()
    {
        if (cell_ == std::ssize(cells_))
            takeLine();
        return cells_[static_cast<std::size_t>(cell_)];
    }

    bool takeIf(std::string_view signs)
    {
        const bool isThere = signs.find(next()) != std::string_view::npos;
        cell_ += isThere ? 1 : 0;
        return isThere;
    }

    void takeCell()
    {
        const char symbol = next();
        tiles_.push_back(reader_.tileAt(*line_, cell_, symbol));
        ++cell_;
    }

    void takeRow()
    {
        const std::size_t before = tiles_.size();
        const bool isQuoted = takeIf(quotes);
        if (!isQuoted && !takeIf("["))
            refuse(Code::BrokenList);
        grid_.rows.push_back({line_, cell_});
        grid_.stride = isQuoted ? 1 : 2;
        while (!takeIf(isQuoted ? quotes : "]")) {
            if (tiles_.size() - before == maxMapSide || grid_.rows.size() > maxMapSide)
                refuse(Code::MapTooLarge);
            isQuoted ? takeCell() : takeItem();
        }
        const auto width = static_cast<int>(tiles_.size() - before);
        width_ = grid_.rows.size() == 1 ? width : width_;
        --cell_;
        if (width == 0 || width != width_)
            refuse(width == 0           ? Code::SizeIsZero
                       : width < width_ ? Code::RowTooShort
                                        : Code::RowTooLong,
                   {std::to_string(width), std::to_string(width_)});
        ++cell_;
    }

    void takeItem()
    {
        takeIf(quotes);
        takeCell();
        takeIf(quotes);
        if (!takeIf(",") && next() != ']')
            refuse(Code::BrokenList);
    }

    static constexpr std::string_view quotes = "\"'";

    const GridReader& reader_;
    std::shared_ptr<const Line> line_;
    std::string cells_;
    int cell_ = 0;
    GridInText grid_;
    std::vector<Tile> tiles_;
    int width_ = 0;
};

GridReader::GridReader(LineReader& lines, const Problem& problem) : lines_(lines), problem_(problem)
{
    // A letter may be in either case, unless the other case means something else.
    tiles_.fill(Dialect::noTile);
    for (const auto& [symbol, tile] : problem.legend) {
        if (const auto letter = static_cast<unsigned char>(symbol); std::isalpha(letter) != 0)
            tiles_[letter ^ 0x20U] = tile;
    }
    for (const auto& [symbol, tile] : problem.legend)
        tiles_[static_cast<unsigned char>(symbol)] = tile;
}

bool GridReader::looksLikeRow(const Line& line, std::optional<int> width) const
{
    const auto strays = std::ranges::count(line.casedCells(), Dialect::noTile, [this](char symbol) {
        return tiles_[static_cast<unsigned char>(symbol)];
    });
    if (width)
        return line.width() == *width && strays <= *width / 4;
    return line.width() >= 3 && strays == 0;
}

std::optional<int> GridReader::openingOfList(const Line& line)
{
    const std::string& cells = line.cells();
    const std::size_t place =
        std::min({cells.find("[["), cells.find("[\""), cells.find("['"),
                  cells.ends_with('[') ? cells.size() - 1 : std::string::npos});
    return place == std::string::npos ? std::nullopt : std::optional(static_cast<int>(place));
}

Tile GridReader::tileAt(const Line& line, int cell, char symbol) const
{
    const Tile tile = tiles_[static_cast<unsigned char>(symbol)];
    if (tile != Dialect::noTile) [[likely]]
        return tile;
    std::string known;
    for (const auto& entry : problem_.legend)
        known += {' ', entry.first};
    throw ReadError(line.at(cell, Code::StrayCharacter,
                            {line.quotedCell(cell), problem_.name, known.substr(1)}));
}

GridInText GridReader::takeRows(int rows, int columns, int lineOfSize)
{
    GridInText grid{Map(rows, columns)};
    for (int row = 0; row < rows; ++row) {
        const Line* next = lines_.peek();
        if (!next || (next->width() != columns && !next->numbers().empty() && !looksLikeRow(*next)))
            throw ReadError(lines_.here(
                Code::RowsMissing,
                {std::to_string(row), std::to_string(rows), std::to_string(lineOfSize)}));
        const auto line = std::make_shared<Line>(lines_.take());
        line->restoreDashes(columns);
        const std::string cells = line->casedCells();
        const std::span<Tile> tiles = grid.map.row(row);
        for (std::size_t cell = 0; cell < std::min(cells.size(), tiles.size()); ++cell)
            tiles[cell] = tileAt(*line, static_cast<int>(cell), cells[cell]);
        if (line->width() != columns)
            throw ReadError(line->at(std::min(line->width(), columns),
                                     line->width() < columns ? Code::RowTooShort : Code::RowTooLong,
                                     {std::to_string(line->width()), std::to_string(columns)}));
        grid.rows.push_back({line});
    }
    return grid;
}

GridInText GridReader::takeList()
{
    return ListParser(*this).parse();
}

} // namespace gridwave
