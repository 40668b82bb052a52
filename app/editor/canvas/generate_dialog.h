#pragma once

#include "app/editor/document/change.h"
#include "app/painting/tools/theme.h"
#include "core/formats/problems/problem.h"

class QWidget;

namespace gridwave {

/// Asks what kind of maps, and makes them. Gives nothing if it is cancelled.
std::optional<Levels> askForGeneratedLevels(QWidget* parent, const Puzzle& suggested,
                                            const std::shared_ptr<const Problem>& problem,
                                            const Theme& theme);

} // namespace gridwave
