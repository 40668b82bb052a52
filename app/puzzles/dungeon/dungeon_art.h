#pragma once

#include "app/painting/tools/paint_context.h"

namespace gridwave {

// The dungeon's tiles, each in the cell at the floor's origin. A letter or a number keeps to the
// corner, where a state's marker leaves it in sight.

QColor colourOfTerrain(int cost, const Theme& theme);

void paintTerrainOfCost(const PaintContext& context, int cost);
/// `taken` and `opened` run from 0 to 1.
void paintKey(const PaintContext& context, int number, double taken, bool isOnCost = false);
void paintDoor(const PaintContext& context, int number, double opened);

} // namespace gridwave
