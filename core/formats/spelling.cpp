#include "core/formats/spelling.h"
#include "core/formats/writer.h"

namespace gridwave {
namespace {

std::string spelt(const Map& map, const Alphabet& alphabet, std::string_view furtherSymbols)
{
    std::array<char, 256> letters{};
    letters.fill('?');
    auto* const further =
        std::ranges::transform(alphabet, letters.begin(), [](std::string_view spellings) {
            return spellings.empty() ? '?' : spellings.front();
        }).out;
    std::ranges::copy(furtherSymbols, further);

    std::string text(
        static_cast<std::size_t>(map.rows()) * static_cast<std::size_t>(map.columns() + 1), '\n');
    const auto letterFor = [&](Tile tile) { return letters[indexOf(tile)]; };
    auto next = text.begin();
    for (int row = 0; row < map.rows(); ++row)
        next = std::ranges::transform(map.row(row), next, letterFor).out + 1;
    return text;
}

} // namespace

std::string rowsInSymbols(const Map& map, const Puzzle& puzzle)
{
    return spelt(map, puzzle.facts().alphabets.front(), puzzle.furtherSymbols());
}

std::string rowsOf(const Map& map, const Alphabet& alphabet)
{
    return spelt(map, alphabet, {});
}

} // namespace gridwave
