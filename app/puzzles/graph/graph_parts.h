#pragma once

#include "app/painting/figure/figure.h"
#include "core/games/graph/graph.h"

namespace gridwave {

// What a graph's look is made of. The graph must be one that is drawn, but for its card.

QRectF boundsOfVertex(const GraphRules& graph, int vertex);
/// An edge bends to pass a vertex that is in its way, or the edge that leads back.
double bowOfEdge(const GraphRules& graph, int from, int to);

const Sketching& graphSketching();
/// The lists of neighbours or the matrix, lit as the search reads them.
void paintAdjacency(QPainter& painter, const QRectF& room, const Frame& frame, const Theme& theme);

/// Its edges must be listed from each end.
Map mapOfListed(Graph graph);

} // namespace gridwave
