#pragma once

#include "core/generate/dice.h"
#include "core/puzzles/level.h"

#include <QPainter>

namespace gridwave {

/// In pixels at 96 to the inch. It leaves margins on both A4 and Letter.
constexpr QSizeF sheetSize(690, 960);
constexpr int keysToAPage = 3;

void paintStudentPage(QPainter& painter, const Level& level, int number, Seed seed);
void paintKeyPage(QPainter& painter, std::span<const Level> levels, int firstNumber, Seed seed);

} // namespace gridwave
