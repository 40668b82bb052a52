#pragma once

#include "app/painting/scene/scene.h"

namespace gridwave {

/// What lies under the actor: the tree, the route to the current state, and every state reached.
void paintReachedStates(const PaintContext& context, const Scene& scene);

/// The leg of a retreat, or of a step from a state to its parent.
Leg legBack(const PuzzleLook& look, WayBack way);

void paintOffered(const PaintContext& context, const Scene& scene);

/// Between neighbours that have one mark each, nothing is in the way of a straight line.
bool runsStraight(const Puzzle& puzzle, Leg leg);
/// In 3D it would tangle with the leaps, so it shows only where it is the stack.
bool showsWayFromStart(const Scene& scene);
/// Whether its part with other keys or bridges shows, in dashes. Among many marks it is clutter.
bool showsEarlierWay(const Puzzle& puzzle, bool isFlat);

} // namespace gridwave
