#pragma once

#include "core/formats/line_reader.h"
#include "core/formats/problems/problem.h"

namespace gridwave {

/// A map as it was read, and where each of its rows stands in the text.
struct GridInText {
    /// A line, and the cell of it at which a row begins.
    struct Place {
        std::shared_ptr<const Line> line;
        int firstCell = 0;
    };

    Map map;
    std::vector<Place> rows{};
    int stride = 1; ///< In a nested list a comma follows each cell.

    Diagnostic at(Cell cell, Code code, std::vector<std::string> values) const;
};

/// Reads the rows of a problem's maps, by its legend.
class GridReader {
public:
    GridReader(LineReader& lines, const Problem& problem);

    /// With a width, whether it is a row of that width, but for a slip. Without, of any width.
    bool looksLikeRow(const Line& line, std::optional<int> width = {}) const;
    /// The cell at which a list of rows opens on this line, if one does.
    static std::optional<int> openingOfList(const Line& line);

    // These throw `ReadError`.

    GridInText takeRows(int rows, int columns, int lineOfSize);
    /// The next line must have its opening.
    GridInText takeList();

private:
    class ListParser;

    Tile tileAt(const Line& line, int cell, char symbol) const;

    LineReader& lines_;
    const Problem& problem_;
    std::array<Tile, 256> tiles_{};
};

} // namespace gridwave
