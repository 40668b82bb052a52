#include "core/formats/legends/dialect.h"

#include <algorithm>
#include <cctype>

namespace gridwave {

Dialect::Dialect(const Puzzle& puzzle, const Alphabet* alphabet)
    : puzzle_(&puzzle), alphabet_(alphabet)
{
    tiles_.fill(noTile);
    for (const Tile tile : puzzle.allTiles()) {
        for (const char symbol : spellingOf(tile))
            set(symbol, tile);
    }
}

Dialect::Dialect(const Puzzle& puzzle, std::span<const std::pair<char, Tile>> legend)
    : puzzle_(&puzzle)
{
    tiles_.fill(noTile);
    for (const auto& [symbol, tile] : legend)
        set(symbol, tile);
}

std::vector<Dialect> Dialect::allOf(const Puzzle& puzzle)
{
    std::vector dialects{Dialect(puzzle)};
    for (const Alphabet& alphabet : puzzle.facts().otherAlphabets)
        dialects.emplace_back(puzzle, &alphabet);
    return dialects;
}

Tile Dialect::meantBy(char code, const Symbols& symbols) const
{
    const char typed = symbols.casedOf(code);
    const bool triesOtherCase = tileOf(typed) == noTile && std::isalpha(typed) != 0;
    return tileOf(triesOtherCase ? static_cast<char>(typed ^ ('a' - 'A')) : typed);
}

Dialect Dialect::over(const Symbols& symbols) const
{
    Dialect spelt = *this;
    for (std::size_t code = 0; code < tiles_.size(); ++code) {
        if (tiles_[code] == noTile)
            spelt.tiles_[code] = meantBy(static_cast<char>(code), symbols);
    }
    return spelt;
}

Fit Dialect::fitOf(const SymbolCounts& counts) const
{
    Fit fit;
    for (const char symbol : counts.symbols()) {
        const Tile tile = tileOf(symbol);
        (tile == noTile             ? fit.strays
             : tile == Tile::Start  ? fit.starts
             : tile == Tile::Target ? fit.targets
                                    : fit.terrain) += counts.of(symbol);
    }
    const int startCells = puzzle_->facts().startPlanes > 1 ? 2 : 1;
    if (!puzzle_->hasManyEnds())
        fit.spareEnds = std::max(0, fit.starts - startCells) + std::max(0, fit.targets - 1);
    return fit;
}

bool Dialect::hasFragileDots(const SymbolCounts& counts) const
{
    return counts.of('.') > 0 && tileOf('.') != noTile && tileOf('.') != Tile::Floor;
}

bool Dialect::suits(const SymbolCounts& counts) const
{
    if (!hasFragileDots(counts))
        return true;
    const int firm = counts.of(symbolOf(Tile::Floor).front());
    const int holes = counts.of(symbolOf(Tile::Blocked).front());
    return firm > counts.of('.') || (firm > 1 && holes > 0);
}

std::string Dialect::symbolsFor(Tile tile, std::string_view present) const
{
    std::string codes;
    std::ranges::copy_if(present, std::back_inserter(codes),
                         [&](char code) { return tileOf(code) == tile; });
    return codes;
}

std::string Dialect::symbols() const
{
    std::string all;
    for (char symbol = '!'; symbol <= '~'; ++symbol)
        all.append(tileOf(symbol) == noTile ? 0 : 1, symbol);
    std::ranges::stable_sort(all, {}, [this](char symbol) {
        return std::pair(tileOf(symbol), spellingOf(tileOf(symbol)).find(symbol));
    });
    return all;
}

std::string Dialect::symbolOf(Tile tile) const
{
    const std::string written = symbolsFor(tile, spellingOf(tile));
    return (written.empty() ? symbolsFor(tile, symbols()) : written).substr(0, 1);
}

std::string_view Dialect::spellingOf(Tile tile) const
{
    if (!alphabet_)
        return static_cast<int>(tile) < puzzle_->tileCount() ? puzzle_->kindOf(tile).symbols : "";
    return indexOf(tile) < alphabet_->size() ? (*alphabet_)[indexOf(tile)] : "";
}

} // namespace gridwave
