#include "core/formats/grids/layouts.h"
#include "core/formats/grids/numbers.h"
#include "core/formats/grids/signs.h"
#include "core/formats/text/utf8.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridwave {
namespace {

/// Markdown's, which may happen to be as wide as the map in it.
bool isCodeFence(const Line& line)
{
    const auto isLetter = [](char sign) { return (sign >= 'A' && sign <= 'Z') || sign == '+'; };
    const std::string& cells = line.cells();
    return cells.starts_with("```") && std::all_of(cells.begin() + 3, cells.end(), isLetter);
}

bool isDashes(const Line& line)
{
    return line.width() > 1 && line.cells().find_first_not_of('-') == std::string::npos;
}

/// Collects the lines that belong with the first one.
class RowFinder {
public:
    RowFinder(LineReader& reader, std::size_t ahead, const Told& told)
        : reader_(reader), told_(told), first_(ahead), separator_(separatorAt(reader, ahead)),
          signs_(sample(), grid_.symbols, told.legend)
    {
    }

    std::optional<Grid> find();

private:
    std::vector<Row> sample();
    void collect();
    Row rowAt(std::size_t ahead);
    bool begins(const Row& row, std::size_t ahead);
    bool belongs(const Row& row, std::size_t ahead);
    bool areToldRows(const Row& row, const Row& neighbour) const;
    bool isRowOfTable(const Row& row, const Row& neighbour) const;
    bool isMostlySigns(const Row& row) const;
    bool isWholeSoFar(std::string_view more = {}) const;
    bool isSizeOrEnds(const Line& line, const Row& row) const;
    bool isAllRead() const { return told_.rows > 0 && std::ssize(grid_.rows) >= told_.rows; }
    Fitness fitnessOf(const Row& row) const
    {
        return told_.fitnessOf(SymbolCounts(row.cells), grid_.symbols);
    }
    int gapBefore(const Row& row) const;
    bool endsAtGap(std::size_t ahead);
    void countBlankLines(Row& row, int firstLine, int count) const;
    bool isDecoration(std::size_t index) const;
    void dropDecoration();

    LineReader& reader_;
    const Told& told_;

    std::size_t first_;

    Separator separator_;
    Grid grid_;
    Signs signs_;
    std::vector<std::size_t> linesOfRows_; ///< Counted from the reader's front.
    SymbolCounts counts_;
    SymbolCounts unruled_;
    int commonWidth_ = 0;
    int marks_ = 0;
    int narrowestGap_ = std::numeric_limits<int>::max();
};

int RowFinder::gapBefore(const Row& row) const
{
    // Blank floor fills whole rows, but never one beside a map's own border.
    const auto isBorder = [&](const Row& any) {
        return isRuled(any, grid_.symbols) && any.indent() == 0;
    };
    const bool mayBeRows = signs_.hasBlankFloor()
        && !(isBorder(row) && !grid_.rows.empty() && isBorder(grid_.rows.back()));
    return row.emptyLinesBefore + (mayBeRows ? 0 : row.blankRowsBefore);
}

/// The first few lines, up to whatever surely ends a map.
std::vector<Row> RowFinder::sample()
{
    constexpr int enough = 16;
    std::vector<Row> rows;
    for (std::size_t ahead = first_; std::ssize(rows) < enough && reader_.peek(ahead); ++ahead) {
        const Line& line = *reader_.peek(ahead);
        const bool isSize = !rows.empty() && line.numbers().size() == 2 && rows[0].extent() > 3;
        const bool isApart =
            rows.size() > 1 && line.blanksBefore() > reader_.peek(first_ + 1)->blanksBefore();
        if (isSize || isApart || (!rows.empty() && isCodeFence(line)))
            break;
        rows.push_back(cut(line, separator_, grid_.symbols));
        if (std::ssize(rows) == told_.rows && line.width() == told_.columns)
            break;
    }
    return rows;
}

Row RowFinder::rowAt(std::size_t ahead)
{
    const Line& line = *reader_.peek(ahead);
    Row row = cut(line, separator_, grid_.symbols);
    // A row that has lost its separators must not pass for a title.
    if (row.width() == 1 && !grid_.rows.empty() && line.width() == grid_.rows.back().width()) {
        Row packed = cut(Line(line.cells(), line.number(), 0), Separator::None, grid_.symbols);
        if (signs_.isCleanRow(packed) && signs_.marksIn(packed) <= 2)
            row = std::move(packed);
    }
    countBlankLines(row, line.number() - line.blanksBefore(), line.blanksBefore());
    return row;
}

/// Tells the blank lines that are as wide as a row from those that are shorter.
void RowFinder::countBlankLines(Row& row, int firstLine, int count) const
{
    const int width = (grid_.rows.empty() ? row : grid_.rows.back()).extent();
    const bool areTabs = separator_ == Separator::Tab;
    const int needed = separator_ == Separator::None || areTabs
        ? std::max(1, areTabs ? width - 1 : width)
        : std::numeric_limits<int>::max();
    for (int line = firstLine; line < firstLine + std::min(count, maxMapSide); ++line) {
        const std::u32string blanks = charactersOf(reader_.blankLine(line));
        const bool isRow =
            (areTabs ? std::ranges::count(blanks, U'\t') : std::ssize(blanks)) >= needed;
        ++(isRow ? row.blankRowsBefore : row.emptyLinesBefore);
    }
}

bool RowFinder::begins(const Row& row, std::size_t ahead)
{
    if (!reader_.peek(ahead + 1))
        return isRowOfTable(row, row) || signs_.isRow(row, row, true)
            || fitnessOf(row) == Fitness::WholeMap;
    const Row next = rowAt(ahead + 1);
    const bool touches = reader_.peek(ahead + 1)->blanksBefore() == 0;
    const bool isRule =
        isDashes(*reader_.peek(ahead)) || (isRuled(row, grid_.symbols) && !signs_.hasBlankFloor());
    if (isRule && !touches && row.filled() != next.filled())
        return false;
    return areToldRows(row, next) || isRowOfTable(row, next) || signs_.isRow(row, next, true)
        || fitnessOf(row) == Fitness::WholeMap
        || (touches && isMostlySigns(row) && fitnessOf(row) != Fitness::None);
}

bool RowFinder::belongs(const Row& row, std::size_t ahead)
{
    const Line& line = *reader_.peek(ahead);
    if (isCodeFence(line))
        return false;
    if (!isAllRead() && line.width() == told_.columns && line.numbers().size() != 2
        && (line.blanksBefore() == 0 || line.words(1).size() == 1))
        return true;
    if (grid_.rows.empty())
        return begins(row, ahead);
    const Row& previous = grid_.rows.back();
    const bool isTold = areToldRows(row, previous);
    if (isTold ? isAllRead() && line.numbers().size() == 2 : isSizeOrEnds(line, row))
        return false;
    const bool isAsWide = row.filled() == previous.filled();
    const bool hasOddGap = gapBefore(row) > (grid_.rows.size() > 1 ? narrowestGap_ : 0);
    const bool isOtherShape = hasOddGap && !isAsWide && !signs_.hasBlankFloor();
    const bool mayEnd = hasOddGap
        && (isWholeSoFar() || (grid_.rows.size() == 1 && fitnessOf(previous) == Fitness::None));
    if ((isAllRead() || mayEnd) && (isDashes(line) || isOtherShape))
        return false;
    const bool isRow = isTold || isRowOfTable(row, previous) || signs_.isRow(row, previous, false)
        || (isMostlySigns(row) && fitnessOf(row) != Fitness::None);
    return isRow
        && (!hasOddGap || std::ssize(grid_.rows) < told_.rows || (isTold && isAllRead())
            || ((isTold || signs_.isCleanRow(row)) && !endsAtGap(ahead)));
}

bool RowFinder::isMostlySigns(const Row& row) const
{
    const auto isSign = [this](char code) {
        return code != Symbols::blank && !grid_.symbols.isLetter(code);
    };
    return 2 * std::ranges::count_if(row.cells, isSign) > row.extent() - row.indent();
}

/// In a known alphabet, together with some more cells.
bool RowFinder::isWholeSoFar(std::string_view more) const
{
    SymbolCounts all = counts_;
    all.add(more);
    return told_.fitnessOf(all, grid_.symbols) == Fitness::WholeMap;
}

bool RowFinder::areToldRows(const Row& row, const Row& neighbour) const
{
    return row.extent() == neighbour.extent() && row.filled() == neighbour.filled()
        && fitnessOf(row) != Fitness::None && fitnessOf(neighbour) != Fitness::None;
}

/// As many fields as its neighbour, most of them a character or a number, make a row whatever they
/// are.
bool RowFinder::isRowOfTable(const Row& row, const Row& neighbour) const
{
    const auto isCell = [&](char code) {
        const std::string text = grid_.symbols.textOf(code);
        return charactersOf(text).size() == 1
            || text.find_first_not_of("-.0123456789") == std::string::npos || signs_.isNamed(code);
    };
    return grid_.layout == Layout::Fields && row.width() == neighbour.width() && row.extent() > 1
        && 3 * std::ranges::count_if(row.cells, isCell) >= 2 * row.width();
}

/// Whether a line below a row is numbers that are no further row of digits.
bool RowFinder::isSizeOrEnds(const Line& line, const Row& row) const
{
    const std::optional<NumberLine> found = numberLineOf(line);
    if (!found)
        return false;
    const std::vector<int>& numbers = found->numbers;
    const Row& previous = grid_.rows.back();
    const int filled = previous.filled();
    const bool isSpaced =
        separator_ != Separator::None || filled < previous.extent() - previous.indent();

    if (found->label == NumberLine::Label::Size && !isAllRead()
        && row.extent() == previous.extent())
        return false; // Such as "10x1".
    if (isSpaced != (numbers.size() > 1)
        || (separator_ == Separator::None && isOneOf(',', row.cells))
        || (isAllRead() && (numbers.size() == 2 || std::ranges::max(numbers) > 1))
        || areEndsAsWideAsRows(*found, previous.cells))
        return true;
    if (separator_ == Separator::Blanks)
        return row.width() != previous.width();
    const bool isShortRow = std::ranges::max(numbers) <= 1 && gapBefore(row) == 0
        && (filled == 3 || numbers != std::vector{0, 0});
    return !isRowOfDigits(line, filled) && !isShortRow;
}

/// Whether the rows before a gap and those after it are each a map.
bool RowFinder::endsAtGap(std::size_t ahead)
{
    const int gap = std::max(1, reader_.peek(ahead)->blanksBefore());
    const Row& last = grid_.rows.back();
    std::string cellsAhead;
    int marksAhead = 0;
    int rowsAhead = 0;
    for (; rowsAhead < maxMapSide && reader_.peek(ahead); ++rowsAhead, ++ahead) {
        const Row row = rowAt(ahead);
        if (rowsAhead > 0
            && (gapBefore(row) >= gap || row.extent() == 0
                || !(areToldRows(row, last) || signs_.isRow(row, last, false))))
            break;
        marksAhead += signs_.marksIn(row);
        cellsAhead += row.cells;
    }
    if (isWholeSoFar(cellsAhead))
        return isWholeSoFar() && fitnessOf({cellsAhead}) == Fitness::WholeMap;
    if (const Fitness soFar = told_.fitnessOf(counts_, grid_.symbols);
        soFar == Fitness::WholeMap || marks_ + marksAhead > 0)
        return soFar == Fitness::WholeMap
            || (soFar == Fitness::None && marks_ > 1 && marksAhead > 0);
    const bool hasBlankFloor =
        counts_.symbols().size() == 2 && grid_.symbolCounts().of(Symbols::blank) > 0;
    return grid_.rows.size() > 1 && rowsAhead > 1 && (!hasBlankFloor || last.indent() == 0)
        && (!hasBlankFloor || std::ranges::count(last.cells, Symbols::blank) <= 1);
}

void RowFinder::collect()
{
    Row skipped; // Holds the count of the rows of empty fields since the last other row.
    std::size_t ahead = first_;
    for (; reader_.peek(ahead) && skipped.blankRowsBefore <= maxMapSide; ++ahead) {
        Row row = rowAt(ahead);
        row.blankRowsBefore += std::exchange(skipped.blankRowsBefore, 0);
        if (row.extent() == 0) {
            skipped.blankRowsBefore = row.blankRowsBefore + 1;
            continue;
        }
        if (!belongs(row, ahead)) {
            grid_.blankRowsAfter = row.blankRowsBefore;
            grid_.emptyLinesAfter = row.emptyLinesBefore;
            break;
        }
        if (grid_.rows.size() > maxMapSide)
            break; // It is refused later, if it is a map at all.
        if (!grid_.rows.empty())
            narrowestGap_ = std::min(narrowestGap_, gapBefore(row));
        marks_ += signs_.marksIn(row);
        counts_.add(row.cells);
        linesOfRows_.push_back(ahead);
        grid_.rows.push_back(std::move(row));
    }
    if (!reader_.peek(ahead) && !grid_.rows.empty()) {
        countBlankLines(skipped, reader_.peek(ahead - 1)->number() + 1,
                        reader_.blanksBefore(ahead));
        grid_.blankRowsAfter = skipped.blankRowsBefore;
        grid_.emptyLinesAfter = skipped.emptyLinesBefore;
    }
    grid_.lineCount = ahead - first_;
}

/// Whether a row is a ruled line that only sets the map apart.
bool RowFinder::isDecoration(std::size_t index) const
{
    const Row& row = grid_.rows[index];
    if (!isRuled(row, grid_.symbols) || commonWidth_ == 0)
        return false;
    const char sign = row.cells[static_cast<std::size_t>(row.indent())];
    const int excess = (row.width() == commonWidth_ ? row.width() : row.extent()) - commonWidth_;
    if (unruled_.of(sign) == 0 && !grid_.symbols.isUsualFloor(sign) && !signs_.isNamed(sign)) {
        const auto isWall = [&](char code) { return grid_.symbols.isUsualWall(code); };
        return !isWall(sign) || std::ranges::any_of(unruled_.symbols(), isWall)
            || excess > commonWidth_;
    }
    const std::size_t inner = index == 0 ? 1 : index;
    const bool standsApart = inner < grid_.rows.size()
        && gapBefore(grid_.rows[inner]) > narrowestGap_ && (excess > 0 || !signs_.hasBlankFloor());
    if (grid_.symbols.plainOf(sign) == '-' || standsApart)
        return std::abs(excess) > (standsApart ? 0 : 2);
    return excess > 2 && 2 * excess > commonWidth_;
}

void RowFinder::dropDecoration()
{
    const bool showsRowEnds = grid_.layout == Layout::Characters && areEquallyWide(grid_.rows);
    for (const Row& row : grid_.rows) {
        if (!isRuled(row, grid_.symbols)) {
            unruled_.add(row.cells);
            // Rows that are all as long as each other end in blanks that are meant.
            commonWidth_ = std::max(commonWidth_, showsRowEnds ? row.width() : row.extent());
        }
    }
    std::size_t top = 0;
    while (top < grid_.rows.size() && isDecoration(top))
        ++top;
    std::size_t end = top;
    while (end < grid_.rows.size() && !isDecoration(end))
        ++end;
    if (end < grid_.rows.size()) {
        grid_.lineCount = linesOfRows_[end] - first_;
        grid_.blankRowsAfter = grid_.rows[end].blankRowsBefore;
    }
    grid_.linesBefore = top == 0 ? 0 : linesOfRows_[top - 1] + 1 - first_;
    grid_.lineCount -= grid_.linesBefore;
    grid_.rows.resize(end);
    grid_.rows.erase(grid_.rows.begin(), grid_.rows.begin() + static_cast<std::ptrdiff_t>(top));
}

std::optional<Grid> RowFinder::find()
{
    if (separator_ != Separator::None)
        grid_.layout = separator_ == Separator::Tab ? Layout::Tabs : Layout::Fields;
    collect();
    dropDecoration();
    if (grid_.rows.empty())
        return std::nullopt;
    grid_.restoreDashes(
        std::max(told_.columns, std::ranges::max_element(grid_.rows, {}, &Row::filled)->filled()));
    return std::move(grid_);
}

} // namespace

std::optional<Grid> findRows(LineReader& reader, std::size_t ahead, const Told& told)
{
    Symbols symbols;
    const Row first = cut(*reader.peek(ahead), Separator::None, symbols);
    const Line* second = reader.peek(ahead + 1);
    if (isRuled(first, symbols) && second && second->width() > 1
        && separatorAt(reader, ahead) == Separator::None
        && separatorAt(reader, ahead + 1) != Separator::None)
        return std::nullopt; // It has no fields, so it is no row of those below.
    return RowFinder(reader, ahead, told).find();
}

} // namespace gridwave
