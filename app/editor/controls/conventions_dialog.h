#pragma once

#include "app/painting/tools/theme.h"
#include "core/puzzles/shared_level.h"

#include <optional>

class QWidget;

namespace gridwave {

/// It begins with the level's, and shows what each choice makes of that level.
std::optional<Conventions> askForConventions(QWidget* parent, const SharedLevel& level,
                                             const Theme& theme);

} // namespace gridwave
