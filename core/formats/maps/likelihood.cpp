#include "core/formats/maps/likelihood.h"

#include "core/formats/maps/coordinates.h"

#include <algorithm>

namespace gridwave {
namespace {

/// The signs that something is a map. Any one of them is enough.
class MapEvidence {
public:
    explicit MapEvidence(const FoundMap& found)
        : found_(found), grid_(found.grid), meaning_(found.meaning), cells_(found.ways.front()),
          rows_(static_cast<int>(cells_.rows.size())), counts_(grid_.symbolCounts())
    {
        for (const char code : counts_.symbols())
            marks_ += isEnd(meaning_.dialect.tileOf(code)) ? counts_.of(code) : 0;
    }

    /// Such as "| a | b |" above "|---|---|".
    bool isTableOnPage() const
    {
        const auto beginsWithBar = [](const Row& row) {
            return row.cells.find('|') == static_cast<std::size_t>(row.indent());
        };
        return grid_.layout == Layout::Characters && meaning_.doubt && rows_ <= 3
            && std::ranges::all_of(grid_.rows, beginsWithBar);
    }

    /// Short lines of prose have a few signs each, where the rows of a map share the same ones.
    bool isScrapsOfProse() const
    {
        if (found_.size || found_.ends || grid_.layout != Layout::Characters)
            return false;
        std::string signs = counts_.symbols();
        const bool hasItsMarks = marksBothEnds(grid_, meaning_) && marks_ <= 3
            && (!meaning_.doubt || (marks_ == 2 && signs.size() <= 5));
        const bool isLoose = !cells_.isRectangle() || grid_.hasBlankCells()
            || (meaning_.doubt && grid_.rows.size() == 2);
        if (grid_.rows.size() <= 3 && signs.size() > 4 && isLoose && !hasItsMarks)
            return true;
        if (!meaning_.doubt || cells_.isRectangle())
            return false;
        std::erase(signs, Symbols::blank);
        const auto isInMostRows = [&](char code) {
            const auto holdsIt = [&](const Row& row) { return isOneOf(code, row.cells); };
            return 4 * std::ranges::count_if(grid_.rows, holdsIt) >= 3 * std::ssize(grid_.rows);
        };
        return std::ranges::none_of(signs, isInMostRows);
    }

    /// However small, unless it is a list of pairs with a name, as a program's moves are.
    bool isMatrixOfBits() const
    {
        const bool areSetApart =
            grid_.layout != Layout::Characters || counts_.of(Symbols::blank) > 0;
        const bool isBareList =
            grid_.layout == Layout::List && grid_.textBefore.find('=') == std::string::npos;
        const auto isBit = [](char code) { return code == Symbols::blank || isOneOf(code, "01"); };
        return rows_ > 1 && cells_.isRectangle() && std::ranges::all_of(counts_.symbols(), isBit)
            && counts_.of('0') > 0 && counts_.of('1') > 0
            && cells_.width >= (isBareList        ? 2
                                    : areSetApart ? 3
                                                  : 4);
    }

    bool hasItsSize() const
    {
        if (!found_.numbers.empty() && found_.numbers.front().numbers.size() > 1)
            return found_.size || found_.hasUnexplainedNumbers();
        return found_.size && std::min(found_.size->rows, found_.size->columns) >= 3;
    }

    /// In a puzzle's alphabet even a small or damaged map is sure, but "e.g." and "|---|" are none.
    bool isInOwnAlphabet() const
    {
        if (!found_.own)
            return false;
        const Fit fit = found_.own->fitOf(grid_.plainCounts());
        if (rows_ > 1)
            return marks_ > 0 ? fit.terrain + 2 >= 2 * marks_ || isShapely()
                              : isShapely() && counts_.symbols().size() > 1;
        const std::string& line = grid_.rows.front().cells;
        const bool lacksOneEnd = fit.strays == 0 && marks_ == 1 && fit.terrain >= 3
            && counts_.of(Symbols::blank) == 0 && line.find_first_of("#*|") != std::string::npos
            && !line.starts_with("**") && !line.starts_with("##");
        return lacksOneEnd
            || (fit.hasBothEnds() && !areInitials()
                && (fit.strays + fit.spareEnds <= cells_.width / 4
                    || (fit.strays == 0 && fit.terrain > 0)));
    }

    bool hasItsEnds() const
    {
        if (found_.ends && rows_ > 1 && !meaning_.doubt && isShapely())
            return true;
        if (!marksBothEnds(grid_, meaning_) || marks_ > 3)
            return false;
        if (rows_ > 1)
            return meaning_.guessed.size() <= 2 && (isShapely() || (!meaning_.doubt && rows_ > 3));
        // One line might be "P.E." or "A, B".
        const bool isLongEnough = meaning_.known
            ? grid_.layout == Layout::Characters || marks_ < cells_.width
            : cells_.width >= 5;
        return !meaning_.doubt && isLongEnough && !areInitials();
    }

    bool fitsLegend(const Legend& legend) const
    {
        const auto isNamed = [&](const Legend::Entry& entry) {
            return !grid_.symbols.nearlyNamedBy(entry, counts_.symbols()).empty();
        };
        const int narrowest = grid_.layout == Layout::List ? 3 : 2; // Or it may list the moves.
        return rows_ > 1 && cells_.width >= narrowest
            && (std::ranges::any_of(legend.entries, isNamed)
                || (legend.from && !meaning_.doubt && isShapely()));
    }

    bool isMadeOfTwoSigns() const
    {
        const auto isSign = [&](char code) {
            return counts_.of(code) > 1 && (code != Symbols::blank || grid_.hasBlankCells());
        };
        const auto isNoWord = [&](char code) {
            return isOneOf(code, "01")
                || (code != Symbols::blank && !grid_.symbols.isLetter(code)
                    && counts_.of(code) > rows_);
        };
        // Three rows may be a box round nothing, and three digits a program's answers.
        const bool areDigitsPacked = grid_.layout == Layout::Characters
            && counts_.of(Symbols::blank) == 0 && counts_.of('1') > 0;
        const bool isLargeEnough = rows_ >= (meaning_.needsBlanks && marks_ == 0 ? 4 : 3)
            && cells_.width >= (areDigitsPacked ? 4 : 3);
        return isLargeEnough && isShapely() && std::ranges::count_if(counts_.symbols(), isSign) > 1
            && meaning_.guessed.size() <= 4
            && (marks_ > 0 || std::ranges::any_of(counts_.symbols(), isNoWord));
    }

private:
    /// Such as "A. B.".
    bool areInitials() const
    {
        const Row& row = grid_.rows.front();
        const std::string line = row.cells.substr(0, static_cast<std::size_t>(row.extent()));
        return counts_.of('.') == marks_ && line.find(". ") != std::string::npos
            && line.find(" .") == std::string::npos && counts_.symbols().size() <= 4;
    }

    /// A rectangle, but for one damaged row or for blanks that cannot be seen.
    bool isShapely() const
    {
        return cells_.mayBeRagged(meaning_) || cells_.countOddRows() <= (rows_ > 3 ? 1 : 0);
    }

    const FoundMap& found_;
    const Grid& grid_;
    const Meaning& meaning_;
    const Cells& cells_;
    int rows_;
    SymbolCounts counts_;
    int marks_ = 0;
};

/// Whether the first of the numbers before a map is rather a count, an empty case, a cell, an
/// answer or a title.
bool beginsWithOtherNumber(const FoundMap& found)
{
    if (!found.hasUnexplainedNumbers())
        return false;
    const NumberLine& first = found.numbers.front();
    if (first.numbers.size() > 1) {
        const auto zeros = std::ranges::count(first.numbers, 0);
        return (first.isCell && marksBothEnds(found.grid, found.meaning))
            || first.label > NumberLine::Label::Size
            || (first.numbers.size() == 3 && !found.hasThirdNumber())
            || (first.numbers.size() == 2 && zeros > (found.numbers.size() == 1 ? 1 : 0));
    }
    const int width = found.ways.front().width;
    const bool hasWidth =
        found.numbers.size() <= 2 && found.numbers.back().numbers == std::vector{width};
    return !hasWidth || found.grid.rows.front().emptyLinesBefore > 0;
}

} // namespace

Likelihood likelihoodOf(const FoundMap& found, const ReadOptions& options)
{
    if (beginsWithOtherNumber(found))
        return Likelihood::None;
    const MapEvidence evidence(found);
    const Cells& cells = found.ways.front();
    if (found.meaning.known && !found.meaning.known->puzzle().isRecognised()
        && (cells.rows.size() > 1 || marksBothEnds(found.grid, found.meaning)) && cells.width > 1
        && cells.isRectangle())
        return Likelihood::Sure; // The user has named the puzzle, and these are its symbols.

    if (evidence.hasItsSize() || evidence.isInOwnAlphabet())
        return Likelihood::Sure;
    if (evidence.isTableOnPage()
        || (evidence.isScrapsOfProse() && !options.legend.affectsReading()))
        return Likelihood::IfAlone;
    if (found.grid.layout == Layout::ThinWalls || evidence.hasItsEnds()
        || evidence.fitsLegend(options.legend) || evidence.isMadeOfTwoSigns()
        || evidence.isMatrixOfBits())
        return Likelihood::Sure;
    const bool isAskedFor =
        options.legend.affectsReading() || options.legend.from || options.guesses;
    const bool mayBeMap = found.grid.rows.size() > 1 || isAskedFor || found.own
        || marksBothEnds(found.grid, found.meaning);
    return mayBeMap && found.ways.front().width > 1 ? Likelihood::IfAlone : Likelihood::None;
}

} // namespace gridwave
