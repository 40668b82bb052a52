#include "core/formats/clean_rows.h"

#include "core/puzzles/problems.h"

namespace gridwave {
namespace {

/// By tile. Unused places repeat the first, which changes nothing.
using Symbols = std::array<char, maxTileCount>;

Symbols firstSymbolsOf(const Dialect& dialect)
{
    Symbols symbols{};
    for (std::size_t tile = 0; tile < symbols.size(); ++tile)
        symbols[tile] =
            (dialect.symbolOf(static_cast<Tile>(tile)) + dialect.symbolOf(Tile::Blocked)).front();
    return symbols;
}

/// Comparisons instead of a table, and no early exit, so that the compiler vectorises the loop.
bool translate(std::string_view text, std::span<Tile> tiles, const Symbols symbols)
{
    std::uint8_t strays = 0;
    Tile* next = tiles.data();
    for (const char symbol : text) {
        auto tile = static_cast<std::uint8_t>(Dialect::noTile);
        for (std::size_t index = 0; index < symbols.size(); ++index)
            tile =
                std::min(tile, static_cast<std::uint8_t>(symbol == symbols[index] ? index : 0xFF));
        strays |= tile;
        *next++ = static_cast<Tile>(tile);
    }
    return strays < maxTileCount;
}

bool translateAll(std::string_view bytes, std::string_view lineEnd, const Dialect& dialect,
                  Map& map)
{
    const Symbols symbols = firstSymbolsOf(dialect);
    const auto width = static_cast<std::size_t>(map.columns());
    for (int row = 0; row < map.rows(); ++row, bytes.remove_prefix(width + lineEnd.size())) {
        if (!bytes.substr(width).starts_with(lineEnd)
            || !translate(bytes.substr(0, width), map.row(row), symbols))
            return false;
    }
    return true;
}

} // namespace

std::optional<Map> takeCleanRows(LineReader& reader, const Header& header, Recogniser& recogniser)
{
    constexpr int fewestCells = 256;
    if (std::max(header.rows, header.columns) > maxMapSide
        || header.rows * header.columns < fewestCells)
        return std::nullopt;
    const auto width = static_cast<std::size_t>(header.columns);
    const std::string_view lineEnd = reader.peekBytes(width + 1).ends_with('\r') ? "\r\n" : "\n";
    const std::size_t size = static_cast<std::size_t>(header.rows) * (width + lineEnd.size());
    const std::string_view bytes = reader.peekBytes(size);
    if (bytes.size() < size)
        return std::nullopt;

    Map map(header.rows, header.columns);
    for (const Dialect& dialect : recogniser.candidates()) {
        const bool isOurs =
            dialect.symbolOf(Tile::Floor)[0] == dialect.puzzle().symbolOf(Tile::Floor);
        if (!isOurs || !translateAll(bytes, lineEnd, dialect, map)
            || !unfinishedParts(dialect.puzzle(), map).empty())
            continue;
        recogniser.learnFrom(map, dialect);
        reader.skipBytes(size, header.rows);
        requireNoFurtherRow(reader, header, recogniser);
        return map;
    }
    return std::nullopt;
}

} // namespace gridwave
