#pragma once

#include "app/painting/graph/graph_layout.h"

namespace gridwave {

/// The graph's size, and as much of what its shapes and lines mean as there is room for.
void paintGraphKey(const PaintContext& context, const Scene& scene, const GraphLayout& layout,
                   const QRectF& room);

} // namespace gridwave
