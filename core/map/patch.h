#pragma once

#include "core/map/map.h"

#include <vector>

namespace gridwave {

/// A record of painted cells that can be undone and redone. It costs memory for what changed,
/// and little of that: equal changes along a row share one entry.
class Patch {
public:
    /// Changes the map and remembers it. Cells off the map are ignored.
    void paint(Map& map, Cell cell, Tile tile);

    /// The same for a row of cells that are on the map and hold equal tiles.
    void paintRun(Map& map, Cell first, int length, Tile tile);

    void undo(Map& map) const;
    void redo(Map& map) const;
    bool isEmpty() const { return runs_.empty(); }
    /// Whether the map, which must be as the patch left it, differs from what it was. Cells may
    /// have
    /// been painted and then painted back.
    bool hasChanged(const Map& map) const;

    std::size_t runCount() const { return runs_.size(); }

private:
    struct Run {
        std::uint16_t row;
        std::uint16_t column;
        std::uint16_t length;
        Tile before;
        Tile after;

        void fill(Map& map, Tile tile) const;
    };

    std::vector<Run> runs_;
};

} // namespace gridwave
