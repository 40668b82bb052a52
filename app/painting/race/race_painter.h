#pragma once

#include "app/painting/scene/views.h"

namespace gridwave {

/// Several searches side by side, each on a board of its own.
const ViewPainter& racePainter();

} // namespace gridwave
