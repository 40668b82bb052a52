#pragma once

#include "app/painting/scene/scene.h"

namespace gridwave {

/// For a game that is won: confetti that bursts from the actor, and a banner that stays.
void paintCelebration(const PaintContext& context, const Scene& scene);

} // namespace gridwave
