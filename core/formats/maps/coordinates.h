#pragma once

#include "core/formats/maps/found_map.h"

namespace gridwave {

// A file never says whether its coordinates count from 0 or 1, nor whether the row comes first.

/// The map with its ends at each pair of floor cells that the file's numbers can mean.
std::vector<Map> mapsWithEnds(const Map& map, const FoundMap& found);

/// Whether the symbols give both ends, other than by a guess.
bool marksBothEnds(const Grid& grid, const Meaning& meaning);

/// Whether the numbers, if any, can be those of the marks. If not, they are something else.
bool agreesWithMarks(const FoundMap& found);

} // namespace gridwave
