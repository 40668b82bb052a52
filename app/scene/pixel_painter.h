#pragma once

#include "app/scene/scene.h"

namespace gridwave {

// Boards whose cells are too small for shapes: one image, scaled.

void paintMapAsPixels(const Easel& easel, const Scene& scene, Area area);

/// One plane of the visited array.
void paintPlaneAsPixels(const Easel& easel, const Frame& frame, int plane, Area area);

} // namespace gridwave
