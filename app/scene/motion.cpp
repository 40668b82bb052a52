#include "app/scene/motion.h"

#include <cmath>

namespace gridwave {

Motion motionAlong(const Route& route, double moves)
{
    if (moves <= 0)
        return {route.states.front()};
    const int before = std::min(static_cast<int>(std::ceil(moves)), route.length()) - 1;
    const auto index = static_cast<std::size_t>(before);
    return {.from = route.states[index],
            .move = route.moves[index],
            .step = {route.states[index + 1]},
            .progress = moves - before,
            .movesBefore = before};
}

double eased(double progress)
{
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

} // namespace gridwave
