#include "core/map/region.h"

#include <array>
#include <bit>
#include <cstring>
#include <deque>
#include <utility>

namespace gridwave {
namespace {

constexpr int wordCells = 64;
constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
static_assert(std::endian::native == std::endian::little);
static_assert(maxMapSide <= wordCells * wordCells, "One word has a bit for each word of a row.");

/// A bit for each of up to 64 tiles that equals `tile`. A multiplication gathers eight at once.
std::uint64_t bitsWhere(std::span<const Tile> tiles, Tile tile)
{
    std::array<std::uint8_t, wordCells> isEqual{};
    std::ranges::transform(tiles, isEqual.begin(), [tile](Tile other) { return other == tile; });
    std::uint64_t bits = 0;
    for (std::size_t first = 0; first < isEqual.size(); first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &isEqual[first], 8);
        bits |= eight * 0x0102'0408'1020'4080 >> 56U << first;
    }
    return bits;
}

/// The other way: a byte for each bit, which is 0 only if the bit is.
std::array<std::uint8_t, wordCells> bytesOfBits(std::uint64_t bits)
{
    std::array<std::uint8_t, wordCells> bytes{};
    for (std::size_t first = 0; first < bytes.size(); first += 8) {
        const std::uint64_t eight = (bits >> first & 0xFFU) * eachByte & 0x8040'2010'0804'0201;
        std::memcpy(&bytes[first], &eight, 8);
    }
    return bytes;
}

/// The runs of `open` bits that hold one of `bits`. Each round reaches twice as far.
std::uint64_t runsThrough(std::uint64_t bits, std::uint64_t open)
{
    std::uint64_t openUpwards = open;
    std::uint64_t openDownwards = open;
    for (unsigned reach = 1; reach < wordCells; reach *= 2) {
        bits |= (openUpwards & bits << reach) | (openDownwards & bits >> reach);
        openUpwards &= openUpwards << reach;
        openDownwards &= openDownwards >> reach;
    }
    return bits;
}

template <typename Tiles>
Tiles wordOf(Tiles row, int word)
{
    const Tiles rest = row.subspan(static_cast<std::size_t>(word) * wordCells);
    return rest.first(std::min<std::size_t>(rest.size(), wordCells));
}

} // namespace

Region::Region(const Map& map, Cell seed)
    : wordsPerRow_((map.columns() + wordCells - 1) / wordCells),
      dry_(placeOf(map.rows(), wordsPerRow_) + 1), wet_(dry_.size())
{
    for (int row = 0; row < map.rows(); ++row) {
        for (int word = 0; word < wordsPerRow_; ++word)
            dry_[placeOf(row, word)] = bitsWhere(wordOf(map.row(row), word), map.at(seed));
    }
    flood(seed);
    bounds_ = bounds_.within(map.area());
}

std::size_t Region::placeOf(int row, int word) const
{
    return static_cast<std::size_t>(row + 1) * static_cast<std::size_t>(wordsPerRow_ + 2)
        + static_cast<std::size_t>(word + 1);
}

void Region::flood(Cell seed)
{
    const int seedWord = seed.column / wordCells;
    wet_[placeOf(seed.row, seedWord)] = Word{1} << (seed.column % wordCells);
    // For each row and the border, the words beside which the water has risen.
    std::vector<Word> waitingWords(dry_.size() / static_cast<std::size_t>(wordsPerRow_ + 2));
    const auto waitingIn = [&](int row) -> Word& { return *(waitingWords.begin() + 1 + row); };
    waitingIn(seed.row) = Word{1} << seedWord;
    Cell least{seed.row, seedWord};
    Cell most = least;
    for (std::deque<int> rows{seed.row}; !rows.empty(); rows.pop_front()) {
        const int row = rows.front();
        const Word flooded = floodRow(row, std::exchange(waitingIn(row), 0));
        if (flooded == 0)
            continue;
        least = {std::min(least.row, row), std::min(least.column, std::countr_zero(flooded))};
        most = {std::max(most.row, row), std::max(most.column, 63 - std::countl_zero(flooded))};
        for (const int next : {row - 1, row + 1}) {
            if (waitingIn(next) == 0)
                rows.push_back(next);
            waitingIn(next) |= flooded;
        }
    }
    bounds_ = Area::between({least.row, least.column * wordCells},
                            {most.row, (most.column + 1) * wordCells - 1});
}

Region::Word Region::floodRow(int row, Word words)
{
    Word flooded = 0;
    const std::size_t stride = placeOf(0, 0) - placeOf(-1, 0);
    while (words != 0) {
        const int word = std::countr_zero(words);
        const Word bit = Word{1} << word;
        words ^= bit;
        const std::size_t at = placeOf(row, word);
        if (dry_[at] == 0)
            continue;
        const Word inflow = dry_[at]
            & (wet_[at] | wet_[at - stride] | wet_[at + stride] | wet_[at - 1] >> 63U
               | wet_[at + 1] << 63U);
        if (inflow == 0)
            continue;
        const Word runs = runsThrough(inflow, dry_[at]);
        dry_[at] ^= runs;
        wet_[at] |= runs;
        flooded |= bit;
        words |=
            (runs & dry_[at - 1] >> 63U) * (bit >> 1U) | (runs >> 63U & dry_[at + 1]) * (bit << 1U);
    }
    return flooded;
}

bool Region::contains(Cell cell) const
{
    return (wet_[placeOf(cell.row, cell.column / wordCells)] >> (cell.column % wordCells) & 1U)
        != 0;
}

void Region::paintIn(std::span<Tile> tiles, Cell first, Tile tile) const
{
    for (int word = 0; word * wordCells < std::ssize(tiles); ++word) {
        const auto isWet = bytesOfBits(wet_[placeOf(first.row, first.column / wordCells + word)]);
        const std::span<Tile> part = wordOf(tiles, word);
        std::transform(part.begin(), part.end(), isWet.begin(), part.begin(),
                       [tile](Tile old, std::uint8_t wet) { return wet != 0 ? tile : old; });
    }
}

} // namespace gridwave
