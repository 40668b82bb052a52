#include "core/formats/recogniser.h"

#include "core/puzzles/puzzle_list.h"

#include <algorithm>

namespace gridwave {
namespace {

/// Such as "### 1" in Markdown. A row with spaced cells has single signs throughout.
bool isHeading(const Line& line)
{
    const std::vector<std::string> words = line.words();
    return words.size() > 1 && words[0].find_first_not_of('#') == std::string::npos
        && words[1].find_first_of("#.") == std::string::npos
        && (words[0].size() > 1 || words[1].size() > 1 || words.size() == 2);
}

} // namespace

Recogniser::Recogniser(const Puzzle* only)
{
    // Where several fit, the simplest puzzle wins, and our own alphabets win over borrowed ones.
    std::vector<const Puzzle*> puzzles(allPuzzles().begin(), allPuzzles().end());
    std::ranges::stable_sort(puzzles, {}, &Puzzle::planeCount);
    if (only)
        puzzles = {only};
    for (const Puzzle* puzzle : puzzles)
        candidates_.emplace_back(*puzzle, puzzle->facts().alphabets.front());
    for (const Puzzle* puzzle : puzzles) {
        for (const Alphabet& alphabet : puzzle->facts().alphabets.subspan(1))
            candidates_.emplace_back(*puzzle, alphabet);
    }
}

void Recogniser::learnFrom(std::span<const Line> rows)
{
    if (candidates_.size() == 1)
        return;
    Census census;
    for (const Line& row : rows)
        census.add(row);
    const Dialect best = bestFor(census);
    std::erase_if(candidates_,
                  [&](const Dialect& other) { return !other.readsLike(best, census); });
}

const Dialect& Recogniser::bestFor(const Census& census) const
{
    return *std::ranges::min_element(candidates_, {}, [&](const Dialect& dialect) {
        const Fit fit = dialect.fitOf(census);
        return std::pair(fit.strays, fit.spareMarks);
    });
}

bool Recogniser::looksLikeRow(const Line& line, int mapWidth) const
{
    Census census;
    census.add(line);
    const bool isAsWide = line.width() == mapWidth;
    const int tolerated = isAsWide ? (line.width() + 1) / 2 : line.width() / 4;
    const auto fits = [&](const Dialect& dialect) {
        const Fit fit = dialect.fitOf(census);
        const int faults = fit.strays + fit.spareMarks;
        // Letters alone may well be a word: "Test" is all starts and targets to a maze.
        if (fit.terrain == 0)
            return faults == 0 && (isAsWide || fit.hasBothMarks());
        return faults <= tolerated || (fit.strays == 0 && !isHeading(line));
    };
    return std::ranges::any_of(candidates_, fits) && (isAsWide || !isHeading(line));
}

} // namespace gridwave
