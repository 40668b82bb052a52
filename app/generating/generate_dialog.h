#pragma once

#include "app/document/change.h"

class QWidget;

namespace gridwave {

/// Asks what kind of maps, and makes them. Gives nothing if it is cancelled.
std::optional<Levels> askForGeneratedLevels(QWidget* parent, const Puzzle& suggested);

} // namespace gridwave
