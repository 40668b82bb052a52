#pragma once

#include "app/scene/scene.h"

namespace gridwave {

/// What lies under the actor: the tree, the route to the current state, and every state reached.
void paintReachedStates(const Easel& easel, const Scene& scene);

/// What lies over it: the current state, the moves tried with their verdicts, and the pointer.
void paintExpansion(const Easel& easel, const Scene& scene);

void paintOffered(const Easel& easel, const Scene& scene);

} // namespace gridwave
