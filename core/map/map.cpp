#include "core/map/map.h"

#include "core/map/large_pages.h"

#include <cstring>

namespace gridwave {
namespace {

/// Every edit copies the map. On the largest, fresh memory in small pages would double its time.
constexpr std::size_t smallestInLargePages = std::size_t{2} << 20U;

} // namespace

Map::Map(int rows, int columns, Tile fill) : rows_(rows), columns_(columns)
{
    reserveInLargePages(tiles_, offsetOf({rows, 0}), smallestInLargePages);
    tiles_.assign(offsetOf({rows, 0}), fill);
}

Map::Map(const Map& other)
    : rows_(other.rows_), columns_(other.columns_), settings_(other.settings_), links_(other.links_)
{
    reserveInLargePages(tiles_, other.tiles_.size(), smallestInLargePages);
    tiles_.assign(other.tiles_.begin(), other.tiles_.end());
}

int Map::runLengthAt(Cell first, int end) const
{
    constexpr int leap = 32;
    const Tile* tiles = &tiles_[offsetOf(first)];
    const int room = end - first.column;
    int length = 1;
    // A stretch is all one tile if it equals itself moved by one.
    while (length + leap <= room && tiles[length] == tiles[0]
           && std::memcmp(tiles + length - 1, tiles + length, leap) == 0)
        length += leap;
    while (length < room && tiles[length] == tiles[0])
        ++length;
    return length;
}

std::vector<Cell> Map::find(Tile tile, std::size_t limit) const
{
    std::vector<Cell> cells;
    std::size_t offset = 0;
    while (cells.size() < limit && offset < tiles_.size()) {
        // memchr crosses the largest map in about a millisecond; std::find takes ten times that.
        const void* hit =
            std::memchr(&tiles_[offset], static_cast<int>(tile), tiles_.size() - offset);
        if (!hit)
            break;
        offset = static_cast<std::size_t>(static_cast<const Tile*>(hit) - tiles_.data());
        cells.push_back({static_cast<int>(offset / width()), static_cast<int>(offset % width())});
        ++offset;
    }
    return cells;
}

} // namespace gridwave
