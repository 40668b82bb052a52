#include "core/map/map.h"

#include "core/map/large_pages.h"
#include "core/map/links.h"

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

void Map::crop(Area kept)
{
    const auto keptWidth = static_cast<std::size_t>(kept.columns);
    std::size_t size = 0;
    for (int row = kept.top; row < kept.bottom(); ++row, size += keptWidth)
        std::memmove(&tiles_[size], &tiles_[offsetOf({row, kept.left})], keptWidth);
    tiles_.resize(size);
    rows_ = kept.rows;
    columns_ = kept.columns;
    links_ = linksMoved(std::move(links_), area(), [&](Cell cell) { return cell - kept.corner(); });
    if (size < tiles_.capacity() / 2)
        tiles_.shrink_to_fit();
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

bool operator==(const Map& one, const Map& other)
{
    // A vector would compare its tiles one by one, which takes ten times as long.
    return one.area() == other.area() && one.settings_ == other.settings_
        && one.links_ == other.links_ && one.tiles_.size() == other.tiles_.size()
        && (one.tiles_.empty()
            || std::memcmp(one.tiles_.data(), other.tiles_.data(), one.tiles_.size()) == 0);
}

} // namespace gridwave
