#pragma once

#include "core/map/setup.h"
#include "core/puzzles/level.h"

#include <iosfwd>
#include <map>
#include <memory>

namespace gridwave {

/// One judge's way to write a map and its answer. It is all data; docs/problems.md has its file.
struct Problem {
    enum class Cases : std::uint8_t { One, UntilEnd, Counted, UntilZeros };
    enum class Grid : std::uint8_t { None, Characters, Spaced, NestedList, ListOfRows };
    /// The names of the numbers on one line.
    using Numbers = std::vector<std::string>;

    std::string name;
    std::string title;
    std::string notes;
    std::string sample;

    const Puzzle* puzzle = nullptr;
    MapSettings settings;

    // The input.
    Cases cases = Cases::One;
    std::vector<Numbers> beforeGrid;
    Grid grid = Grid::None;
    std::vector<Numbers> afterGrid;
    std::vector<std::pair<char, Tile>> legend;
    int origin = 1;      ///< The number of the first row and column.
    Conventions usual{}; ///< How its maps are shown and searched.
    bool endsInCorners = false;
    bool hasManyStarts = false;
    bool hasManyTargets = false;

    // For a puzzle with no map.
    /// A list of edges, by the names of the numbers that count the vertices and the edges.
    struct Edges {
        std::string vertices;
        std::string count;
        bool isDirected = false;
        bool isWeighted = false;

        friend bool operator==(const Edges&, const Edges&) = default;
    };
    std::optional<Edges> edges;
    Settings setup; ///< With places such as "{n}" and "{-n}" for the input's numbers.
    std::vector<std::string> moveNames; ///< In the order of the puzzle's moves.

    // What the judge promises. We read more than that, and send no more.
    int leastSide = 1;
    int mostSide = maxMapSide;
    bool promisesBorder = false;
    bool promisesRoute = false;
    bool promisesOneRoute = false;
    bool promisesKeyPairs = false;
    bool promisesSquare = false;
    bool promisesTwoEnds = false;    ///< The start is never the target.
    bool promisesBlankLines = false; ///< Between cases.

    // The output.
    std::vector<std::string> answer; ///< Its lines, with places such as "{cost}".
    std::optional<std::string> noRoute;
    std::string unreached = "-1"; ///< In a table.
    std::string below;            ///< The name of a number that a route must cost less than.

    Conventions conventions() const
    {
        Conventions own = usual;
        own.first = origin;
        return own;
    }
    bool hasNumber(std::string_view number) const;
    bool answerHas(std::string_view place) const;
    bool isList() const { return grid >= Grid::NestedList; }
    bool isSquare() const { return hasNumber("side") || (!isList() && !hasNumber("rows")); }
    /// The first that stands for a tile.
    std::optional<char> symbolOf(Tile tile) const;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// Whether a number's name has a meaning of its own. Any other is kept in a map's notes.
bool isNumberOfMap(std::string_view name);
/// From a line of the notes such as "t = 20".
std::optional<int> notedNumber(const Level& level, std::string_view name);
void noteNumber(Level& level, std::string_view name, int value);

/// Throws `ReadError`.
std::shared_ptr<const Problem> readProblem(std::istream& input);

std::vector<std::string> shippedProblemNames();
/// Null if none has this name.
std::shared_ptr<const Problem> shippedProblem(std::string_view name);

} // namespace gridwave
