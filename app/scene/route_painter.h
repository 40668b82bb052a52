#pragma once

#include "app/scene/scene.h"

namespace gridwave {

/// The scene's route: solid as far as it has been walked, and dotted after that.
void paintRoute(const Easel& easel, const Scene& scene);

/// Where the best next move leads.
void paintHint(const Easel& easel, const Scene& scene);

/// A path from afar, however many states it has.
void paintThinPath(const Easel& easel, const PuzzleLook& look, std::span<const State> path,
                   QColor colour);

} // namespace gridwave
