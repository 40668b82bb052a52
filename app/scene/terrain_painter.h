#pragma once

#include "app/scene/scene.h"

namespace gridwave {

/// The tiles in view: as shapes, or from afar as pixels that also show a search's states.
void paintTerrain(const Easel& easel, const Scene& scene);

/// One tile, in the cell at the floor's origin.
void paintTile(const Easel& easel, const PuzzleLook& look, Tile tile, double turn = 0);

} // namespace gridwave
