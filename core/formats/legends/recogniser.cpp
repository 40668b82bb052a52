#include "core/formats/legends/recogniser.h"

#include "core/puzzles/puzzle_list.h"

#include <algorithm>
#include <tuple>

namespace gridwave {

Recogniser::Recogniser(const Puzzle* only)
{
    // Where several fit, the simplest puzzle wins, and our own alphabets win over borrowed ones.
    std::vector puzzles(allPuzzles().begin(), allPuzzles().end());
    std::erase_if(puzzles, [](const Puzzle* puzzle) { return !puzzle->isRecognised(); });
    std::ranges::sort(puzzles, {},
                      [](const Puzzle* puzzle) { return puzzle->facts().turnToRecognise; });
    if (only)
        puzzles = {only};
    for (const Puzzle* puzzle : puzzles)
        candidates_.emplace_back(*puzzle);
    for (const Puzzle* puzzle : puzzles) {
        for (const Alphabet& alphabet : puzzle->facts().otherAlphabets)
            candidates_.emplace_back(*puzzle, &alphabet);
    }
}

void Recogniser::learnFrom(const Map& map, const Dialect dialect)
{
    for (int number = 0; number < dialect.puzzle().tileCount() && candidates_.size() > 1;
         ++number) {
        const auto tile = static_cast<Tile>(number);
        if (map.find(tile, 1).empty())
            continue;
        const char symbol = dialect.symbolOf(tile).front();
        std::erase_if(candidates_,
                      [&](const Dialect& other) { return other.tileOf(symbol) != tile; });
    }
}

void Recogniser::settleOn(const Puzzle& puzzle)
{
    std::erase_if(candidates_, [&](const Dialect& other) { return &other.puzzle() != &puzzle; });
}

bool Recogniser::allows(const Puzzle& puzzle) const
{
    return std::ranges::any_of(candidates_,
                               [&](const Dialect& any) { return &any.puzzle() == &puzzle; });
}

bool Recogniser::allows(const Dialect& dialect) const
{
    return std::ranges::find(candidates_, dialect) != candidates_.end();
}

const Dialect& Recogniser::bestFor(const SymbolCounts& counts) const
{
    return *std::ranges::min_element(candidates_, {}, [&](const Dialect& dialect) {
        const Fit fit = dialect.fitOf(counts);
        return std::tuple(!dialect.suits(counts), fit.strays, fit.spareEnds);
    });
}

} // namespace gridwave
