#pragma once

#include "app/painting/board/tag_place.h"
#include "app/painting/scene/scene.h"

namespace gridwave {

// Where in the picture a tried move ends, and what lies round that.

/// A marker's outline in pixels, with a margin, and large enough to see from any distance.
QPainterPath haloOf(const PaintContext& context, const PuzzleLook& look, State state,
                    double margin);

Leg legOf(const Scene& scene, const Attempt& attempt);

/// Whether a refused move ends past the edge of the board, where the rulers are.
bool leavesBoard(const Scene& scene, const Attempt& attempt);

/// Among a state's other moves, a refused one ends in a small disc, as does one at the edge.
bool endsInStop(const Scene& scene, const Attempt& attempt);

/// A walker's stop is at the edge of the cell that it may not enter.
bool isHeldBack(const Scene& scene, const Attempt& attempt);

/// From the floor to a height, in pixels.
QPointF liftTo(double height, const Camera& camera);

/// The outline of where a move ends, in pixels. One that leaves the board stops at the edge, as a
/// small disc; any other refused one is pulled in if it would land outside the picture.
QPainterPath landingOf(const PaintContext& context, const Scene& scene, const Attempt& attempt);

/// The rulers, the markers and the arrow near the end of a move.
Surroundings surroundingsOf(const PaintContext& context, const Scene& scene, Leg leg,
                            const QRectF& halo);

} // namespace gridwave
