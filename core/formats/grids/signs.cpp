#include "core/formats/grids/signs.h"

#include "core/formats/text/look_alikes.h"

#include <algorithm>
#include <utility>

namespace gridwave {
namespace {

/// Each symbol once, without the blank.
std::string distinctIn(std::string_view cells)
{
    std::string distinct = SymbolCounts(cells).symbols();
    std::erase(distinct, Symbols::blank);
    return distinct;
}

} // namespace

bool isProse(const Row& row, const Symbols& symbols)
{
    const auto isLetter = [&](char code) {
        return symbols.isLetter(code) && (code < '0' || code > '9');
    };
    return std::ranges::count_if(distinctIn(row.cells), isLetter) >= 5;
}

bool isRuled(const Row& row, const Symbols& symbols)
{
    const auto first = static_cast<std::size_t>(row.indent());
    return row.extent() - row.indent() >= 3 && !symbols.isLetter(row.cells[first])
        && row.cells.find_first_not_of(row.cells[first], first)
        >= static_cast<std::size_t>(row.extent());
}

Signs::Signs(std::span<const Row> sample, const Symbols& symbols, const Legend& legend)
    : symbols_(symbols)
{
    SymbolCounts cells;
    SymbolCounts rowsWith;
    std::string all;
    int total = 0;
    for (const Row& row : sample) {
        all += distinctIn(row.cells);
        if (isProse(row, symbols))
            continue;
        rowsWith.add(distinctIn(row.cells));
        if (!isRuled(row, symbols)) {
            cells.add(row.cells);
            total += row.filled();
        }
    }
    const std::string present = rowsWith.symbols();
    for (const Legend::Entry& entry : legend.entries) {
        named_ += symbols.nearlyNamedBy(entry, distinctIn(all));
        if (isEnd(entry.tile))
            namedMarks_ += symbols.nearlyNamedBy(entry, present);
        else
            terrain_.add(symbols.nearlyNamedBy(entry, present));
    }
    for (const char code : present) {
        const bool isUsual = symbols.isUsualWall(code) || symbols.isUsualFloor(code)
            || isOneOf(symbols.plainOf(code), ".01-|");
        const bool isFrequent = 8 * cells.of(code) >= total && cells.of(code) > 0;
        const bool recurs = rowsWith.of(code) > 1;
        const bool isPellet =
            symbols.plainOf(code) == '.' && cells.of(code) <= cells.of('P') + cells.of('p');
        if (!isPellet && !symbols.isUndecoded(code)
            && (isUsual ? isFrequent || (recurs && cells.of(code) > 0)
                        : isFrequent && recurs && cells.of(code) > 2))
            terrain_.add(code, 1);
    }
    if (isTerrain('0') || isTerrain('1'))
        terrain_.add("01");
    learnFromBlock(sample);
}

/// Three lines of one width and one word each are rows, however many symbols they share.
void Signs::learnFromBlock(std::span<const Row> sample)
{
    SymbolCounts rowsWith;
    int rows = 0;
    for (const Row& row : sample) {
        if (row.width() == sample[sample.size() / 2].width() && row.filled() == row.width()) {
            rowsWith.add(distinctIn(row.cells));
            ++rows;
        }
    }
    std::string shared = rowsWith.symbols();
    std::erase_if(shared, [&](char code) { return rowsWith.of(code) < 2; });
    if (rows >= 3 && shared.size() > 5)
        terrain_.add(shared);
}

bool Signs::isRow(const Row& row, const Row& neighbour, bool isFirst) const
{
    if (isRuled(row, symbols_))
        return true; // For now: only the whole map shows whether it is a wall.
    const Tally tally = tallyOf(row.cells);
    const auto floors = std::ranges::count_if(
        row.cells, [this](char code) { return symbols_.plainOf(code) == 'O'; });
    const bool isOnlyMarks = tally.terrain + tally.others == 0 && tally.marks - floors <= 2;
    const bool isAsWide = row.extent() == neighbour.extent() || row.width() == neighbour.width()
        || (row.filled() == neighbour.filled() && !hasBlankFloor());
    // In GBK and its like, a character is two bytes.
    const auto bytes = std::ranges::count_if(
        row.cells, [this](char code) { return !isTerrain(code) && symbols_.isUndecoded(code); });
    if (bytes > 0 && row.filled() - bytes / 2 == neighbour.filled()
        && 2 * tally.terrain >= neighbour.filled())
        return true;
    if (tally.hasWord || (isProse(row, symbols_) && tally.strayLetters > 0)) {
        const bool isOneWord = row.filled() == row.extent() - row.indent();
        return (isAsWide && (isOneWord || !isFirst) && 2 * tally.terrain >= row.filled())
            || isRowWithRemark(row, neighbour.extent());
    }
    if (isAsWide)
        return tally.terrain > 0 || isOnlyMarks
            || (tally.strayLetters == 0 && tally.marks <= 2 && row.width() > 2 && !isFirst)
            || (distinctIn(row.cells).size() == 1 && row.filled() > 2);
    const bool hasNumber = tally.others > 0
        && row.cells.find_first_of("0123456789") != std::string::npos && !isTerrain('0');
    if (hasNumber && isOneOf(Symbols::blank, row.cells))
        return false; // Such as "##### 2 #####".
    // A row of blank floor may be trimmed to a lone mark; beside other floor, that is a title.
    const bool mayBeOtherMarks = tally.terrain > 0 && tally.others <= 2 && tally.strayLetters == 0;
    return tally.terrain > tally.others || mayBeOtherMarks || (isOnlyMarks && hasBlankFloor());
}

Signs::Tally Signs::tallyOf(std::string_view cells) const
{
    Tally tally;
    int wordLength = 0;
    bool hasLongRun = false;
    char previous = Symbols::blank;
    for (const char code : cells) {
        if (isTerrain(code) || code == Symbols::blank) {
            tally.terrain += code == Symbols::blank ? 0 : 1;
            wordLength = 0;
            previous = code;
            continue;
        }
        const bool isMark = symbols_.isUsualStart(code) || symbols_.isUsualTarget(code)
            || isOneOf(symbols_.plainOf(code), "O.") || isOneOf(code, namedMarks_);
        ++(isMark ? tally.marks : tally.others);
        tally.strayLetters += !isMark && symbols_.isLetter(code) ? 1 : 0;
        // Chinese says in two characters what takes three letters or more.
        const int weight = symbols_.plainOf(code) == foreignCharacter ? 2 : 1;
        const bool repeats = code == std::exchange(previous, code) && !symbols_.isUndecoded(code);
        wordLength = symbols_.isLetter(code) ? wordLength + (repeats ? 0 : weight) : 0;
        hasLongRun = hasLongRun || wordLength >= 3;
    }
    // Marks alone may stand side by side between walls.
    tally.hasWord = hasLongRun && (tally.others > 0 || isOneOf(Symbols::blank, cells));
    return tally;
}

/// Such as "#  B#  <- the exit".
bool Signs::isRowWithRemark(const Row& row, int width) const
{
    if (width < 3 || row.extent() <= width)
        return false;
    const Tally tally =
        tallyOf(std::string_view(row.cells).substr(0, static_cast<std::size_t>(width)));
    const bool endsAsItBegins = isTerrain(row.cells[static_cast<std::size_t>(row.extent() - 1)]);
    return tally.others == 0 && !tally.hasWord && tally.terrain > 1 && !endsAsItBegins;
}

} // namespace gridwave
