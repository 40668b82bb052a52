#pragma once

#include "app/painting/scene/scene.h"

namespace gridwave {

/// What lies under the actor: the tree, the route to the current state, and every state reached.
void paintReachedStates(const PaintContext& context, const Scene& scene);

/// What lies over it: the current state, the moves tried with their verdicts, and the pointer.
void paintExpansion(const PaintContext& context, const Scene& scene);

void paintOffered(const PaintContext& context, const Scene& scene);

} // namespace gridwave
