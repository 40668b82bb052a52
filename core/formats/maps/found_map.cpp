#include "core/formats/maps/found_map.h"

#include "core/formats/grids/layouts.h"
#include "core/formats/grids/signs.h"
#include "core/formats/maps/coordinates.h"
#include "core/puzzles/puzzle_list.h"

#include <algorithm>

namespace gridwave {
namespace {

/// Whether the labels run 0, 1, 2, … or 1, 2, 3, … or A, B, C, … and are no symbols of the map.
bool isNumbering(const std::string& labels, std::size_t fewest, const Grid& grid,
                 const Legend& legend)
{
    const std::string first = labels.empty() ? "" : grid.symbols.textOf(labels.front());
    if (labels.size() < fewest || (first != "0" && first != "1" && first != "A"))
        return false;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const int number = first.front() - '0' + static_cast<int>(index);
        const std::string label = grid.symbols.textOf(labels[index]);
        if (first == "A" ? label != std::string(1, static_cast<char>('A' + index))
                         : label != std::to_string(number) && label != std::to_string(number % 10))
            return false;
    }
    const auto names = [&](const Legend::Entry& entry) {
        return !grid.symbols
                    .namedBy(entry, labels.substr(std::min<std::size_t>(2, labels.size()), 1))
                    .empty();
    };
    return std::ranges::none_of(legend.entries, names);
}

/// Drops the numbers of the columns and of the rows, as a spreadsheet or a table has them.
void dropNumbering(Grid& grid, const Legend& legend)
{
    std::string top = grid.rows.front().cells;
    std::erase(top, Symbols::blank);
    const bool hasNumberedColumns = grid.rows.size() > 1 && isNumbering(top, 3, grid, legend);
    if (hasNumberedColumns)
        grid.rows.erase(grid.rows.begin());
    std::string left;
    for (const Row& row : grid.rows)
        left += row.extent() > row.indent() + 1 ? row.cells[static_cast<std::size_t>(row.indent())]
                                                : Symbols::blank;
    const bool hasCorner = hasNumberedColumns
        && grid.rows.front().width() - std::ranges::count(grid.rows.front().cells, Symbols::blank)
            > std::ssize(top);
    if (!isNumbering(left, hasCorner ? 1 : 3, grid, legend))
        return;
    for (Row& row : grid.rows)
        row.keep(row.indent() + 1, row.width());
}

/// What some cells are in the best of some alphabets, with what a legend names besides.
Fitness fitnessIn(std::span<const Dialect> alphabets, const Legend& legend,
                  const SymbolCounts& written, const Symbols& symbols)
{
    const std::string present = written.symbols();
    Fitness best = Fitness::None;
    for (const Dialect& alphabet : alphabets) {
        Dialect meant = alphabet;
        for (const char code : present)
            meant.set(code, alphabet.meantBy(code, symbols));
        for (const Legend::Entry& entry : legend.entries) {
            for (const char code : symbols.namedBy(entry, present))
                meant.set(code, entry.tile);
        }
        meant.set(Symbols::blank, Tile::Floor);
        const Fit fit = meant.fitOf(written);
        if (fit.strays == 0 && (fit.spareEnds == 0 || fit.terrain > written.of(Symbols::blank)))
            best = std::max(
                best, fit.hasBothEnds() && fit.spareEnds == 0 ? Fitness::WholeMap : Fitness::Row);
    }
    return best;
}

/// A character a cell with nothing else to explain, in an alphabet that the file may be in.
std::optional<Dialect> ownAlphabetOf(const FoundMap& found, const Recogniser& recogniser)
{
    const Cells& cells = found.ways.front();
    const Meaning& meaning = found.meaning;
    if (cells.hasBlanks() || std::ranges::any_of(cells.rows, &Row::isBlankLine) || found.ends
        || (found.size && found.size->hasSpareNumbers) || found.ways.size() > 1
        || (found.grid.layout != Layout::Characters && found.grid.layout != Layout::Tabs))
        return std::nullopt;
    if (meaning.known) {
        const bool isPlain = recogniser.allows(*meaning.known) && !meaning.doubt
            && (cells.isRectangle() || !cells.mayBeRagged(meaning));
        return isPlain ? meaning.known : std::nullopt;
    }
    const SymbolCounts counts = found.grid.plainCounts();
    const Dialect& best = recogniser.bestFor(counts);
    const Fit fit = best.fitOf(counts);
    const int faults = fit.strays + fit.spareEnds;
    const int fewest = std::max((fit.strays + fit.terrain + fit.starts + fit.targets) / 4,
                                cells.rows.size() > 2 ? cells.width : 0);
    const bool hasFloor = counts.of(best.symbolOf(Tile::Floor).front()) > 0;
    const bool isNearly = meaning.doubt && fit.strays > 0 && fit.starts + fit.targets > 0
        && (faults == 1 || (fit.hasBothEnds() && hasFloor && faults <= fewest));
    return isNearly ? std::optional(best) : std::nullopt;
}

/// Tries each layout, and each meaning of the numbers before it, at the front of a reader.
class MapFinder {
public:
    MapFinder(LineReader& reader, const ReadOptions& options, const Recogniser& recogniser,
              bool isFirstMap)
        : reader_(reader), options_(options), isFirstMap_(isFirstMap),
          hasMazes_(!isFirstMap && recogniser.allows(plainPuzzle())
                    && std::ranges::none_of(allPuzzles(),
                                            [&](const Puzzle* puzzle) {
                                                return puzzle->hasTurningTiles()
                                                    && recogniser.allows(*puzzle);
                                            })),
          alphabets_(recogniser.candidates())
    {
        const Recogniser any(options.puzzle);
        alphabets_.insert(alphabets_.end(), any.candidates().begin(), any.candidates().end());
    }

    std::optional<FoundMap> find();

private:
    std::optional<Grid> ownLayoutAt(std::size_t ahead);
    std::optional<Grid> gridAt(std::size_t ahead, const Announcement& size);
    std::optional<FoundMap> mapAt(std::size_t ahead, const Announcement& size);
    std::optional<FoundMap> sizedMapAt(std::size_t ahead);
    bool beginsWithRow(std::span<const NumberLine> lines);
    void lookForEndsAfter(FoundMap& found, std::size_t ahead, bool hasSize);

    LineReader& reader_;
    const ReadOptions& options_;
    bool isFirstMap_;
    bool hasMazes_;
    std::vector<Dialect> alphabets_;
};

/// Those that their own signs give away.
std::optional<Grid> MapFinder::ownLayoutAt(std::size_t ahead)
{
    std::optional<Grid> list = findNestedList(reader_, ahead);
    return list ? std::move(list) : findThinWalls(reader_, ahead);
}

std::optional<Grid> MapFinder::gridAt(std::size_t ahead, const Announcement& size)
{
    if (!reader_.peek(ahead))
        return std::nullopt;
    std::optional<Grid> grid = ownLayoutAt(ahead);
    if (grid)
        return grid;
    // A ruled line above one of those must not be taken for its first row.
    Symbols symbols;
    if (reader_.peek(ahead + 1)
        && isRuled(cut(*reader_.peek(ahead), Separator::None, symbols), symbols))
        grid = ownLayoutAt(ahead + 1);
    if (grid) {
        grid->linesBefore = 1;
        return grid;
    }
    const Told told{options_.legend,
                    std::bind_front(fitnessIn, std::span(alphabets_), std::cref(options_.legend)),
                    size.rows, size.columns};
    grid = findRows(reader_, ahead, told);
    if (!grid)
        return grid;
    if (grid->linesBefore > 1 && ownLayoutAt(ahead + grid->linesBefore))
        return std::nullopt; // It is found from the last of its ruled lines.
    // Costs may well run 1, 2, 3.
    if (!options_.puzzle || !options_.puzzle->hasCostTiles()
        || told.fitnessOf(SymbolCounts(grid->rows.front().cells), grid->symbols) == Fitness::None)
        dropNumbering(*grid, options_.legend);
    return grid;
}

std::optional<FoundMap> MapFinder::mapAt(std::size_t ahead, const Announcement& size)
{
    std::optional<Grid> grid = gridAt(ahead, size);
    if (!grid || std::ranges::all_of(grid->rows, [](const Row& row) { return row.extent() == 0; }))
        return std::nullopt;
    const auto meaning = [&](const Grid& of, bool hasCoordinates) {
        return meaningOf(
            of,
            {options_.legend, options_.puzzle, alphabets_, hasCoordinates, isFirstMap_, hasMazes_});
    };
    Meaning inferred = meaning(*grid, size.ends.has_value());
    FoundMap found{std::move(*grid), std::move(inferred), {}, {}, {}, size.ends};
    if (found.ends || marksBothEnds(found.grid, found.meaning))
        return found;
    lookForEndsAfter(found, ahead + found.lineCount(), size.rows > 0);
    if (found.ends)
        found.meaning = meaning(found.grid, true);
    return found;
}

void MapFinder::lookForEndsAfter(FoundMap& found, std::size_t ahead, bool hasSize)
{
    for (const std::string& text : {found.grid.textAfter, found.grid.textBefore}) {
        if (const std::optional<NumberLine> line =
                numberLineOf(Line(text, found.grid.rows.back().line, 0));
            line && !found.ends)
            found.ends = coordinatesIn({&*line, 1});
    }
    const std::vector<NumberLine> lines = numberLinesAt(reader_, ahead);
    for (std::size_t count = 1; count <= lines.size() && !found.ends; ++count) {
        const std::optional<Coordinates> ends = coordinatesIn(std::span(lines).first(count));
        // Numbers with no label belong to the next map, unless that has a size after them.
        const bool isSizeNext =
            count + 1 == lines.size() && lines.back().numbers.size() == 2 && hasSize;
        if (ends
            && (ends->isLabelled || isSizeNext
                || (count == lines.size()
                    && gridAt(ahead + count, {}).value_or(Grid()).rows.size() < 2))) {
            found.ends = ends;
            found.linesAfter = count;
        }
    }
}

std::optional<FoundMap> MapFinder::sizedMapAt(std::size_t ahead)
{
    const std::vector<NumberLine> lines = numberLinesAt(reader_, ahead);
    for (std::size_t count = 1; count <= lines.size(); ++count) {
        for (const Announcement& size : sizesIn(std::span(lines).first(count))) {
            std::optional<FoundMap> found = mapAt(ahead + count, size);
            std::optional<Cells> way =
                found ? wayOfSize(found->grid, found->meaning, size) : std::nullopt;
            // A row too many must not pass for the ends.
            const Line& last = *reader_.peek(ahead + count - 1);
            if (!way
                || (way->width > 2 && last.cells().find_first_of("23456789") == std::string::npos
                    && std::ssize(lines[count - 1].numbers) == way->width
                    && found->grid.symbolCounts().of('0') > 0))
                continue;
            found->ways = {std::move(*way)};
            found->numbers.assign(lines.begin(),
                                  lines.begin() + static_cast<std::ptrdiff_t>(count));
            found->size = size;
            const bool isMarked = marksBothEnds(found->grid, found->meaning);
            if (!isMarked || (!size.hasSpareNumbers && agreesWithMarks(*found)))
                return found;
        }
    }
    return std::nullopt;
}

/// Whether the first of some lines of numbers could be a row of those that follow. Then it is no
/// size.
bool MapFinder::beginsWithRow(std::span<const NumberLine> lines)
{
    const auto isLikeFirst = [&](std::size_t line) {
        return lines[line].label == NumberLine::Label::None
            && lines[line].numbers.size() == lines[0].numbers.size()
            && reader_.peek(line)->width() == reader_.peek(0)->width();
    };
    std::vector<int> below;
    for (std::size_t line = 1; line < lines.size() && isLikeFirst(0) && isLikeFirst(line); ++line)
        below.insert(below.end(), lines[line].numbers.begin(), lines[line].numbers.end());
    if (below.empty())
        return false;
    const std::vector<int>& first = lines[0].numbers;
    if (options_.puzzle && options_.puzzle->hasCostTiles())
        return first.size() != 2 && reader_.peek(0)->width() > 1;
    return first.size() > 2 && below.size() > first.size()
        && std::ranges::all_of(first,
                               [&](int number) { return std::ranges::count(below, number) > 0; });
}

std::optional<FoundMap> MapFinder::find()
{
    std::vector<NumberLine> lines = numberLinesAt(reader_, 0);
    const bool hasNumbers = !beginsWithRow(lines);
    if (!hasNumbers)
        lines.clear();

    const bool mayStandAlone = !lines.empty() && lines.front().label == NumberLine::Label::None
        && (lines.front().numbers.size() == 1
            || (lines.front().numbers.size() == 2
                && std::ranges::count(lines.front().numbers, 0) > 0));
    if (mayStandAlone && lines.size() > 1 && lines[1].numbers.size() > 1 && sizedMapAt(1))
        return std::nullopt; // The first line is a count of cases, or an empty case.
    if (std::optional<FoundMap> found = hasNumbers ? sizedMapAt(0) : std::nullopt)
        return found;

    const std::span before =
        std::span(lines).first(hasNumbers ? countNumberLinesBeforeRows(reader_) : 0);
    Announcement size{.ends = coordinatesIn(before)};
    if (before.size() == 1 && before[0].numbers.size() == 2)
        size = {before[0].numbers[0], before[0].numbers[1]};
    std::optional<FoundMap> found = mapAt(before.size(), size);
    if (!found)
        return std::nullopt;
    found->numbers.assign(before.begin(), before.end());
    found->ways = waysToRead(found->grid, found->meaning, options_.legend.blanks);
    if (marksBothEnds(found->grid, found->meaning) && !agreesWithMarks(*found))
        found->ends.reset();
    return found;
}

} // namespace

bool FoundMap::hasThirdNumber() const
{
    const auto isSide = [this](int number) {
        return number == ways.front().width || number == std::ssize(ways.front().rows);
    };
    return hasUnexplainedNumbers() && numbers.front().numbers.size() == 3
        && numbers.front().numbers.front() > 0
        && std::ranges::any_of(numbers.front().numbers, isSide);
}

std::optional<FoundMap> findMap(LineReader& reader, const ReadOptions& options,
                                const Recogniser& recogniser, bool isFirstMap)
{
    // Most lines that begin no map are plainly prose, and there may be millions.
    const Line& first = *reader.peek();
    const std::string signs = SymbolCounts(first.cells()).symbols();
    constexpr std::ptrdiff_t manyLetters = 9;
    if (std::ranges::count_if(signs, [](char sign) { return sign >= 'A' && sign <= 'Z'; })
            >= manyLetters
        && signs.find_first_of("[{(:=") == std::string::npos && first.words(1).size() > 1
        && !numberLineOf(first) && !options.puzzle)
        return std::nullopt;
    std::optional<FoundMap> found = MapFinder(reader, options, recogniser, isFirstMap).find();
    if (found && !options.legend.affectsReading())
        found->own = ownAlphabetOf(*found, recogniser);
    return found;
}

} // namespace gridwave
