#pragma once

#include "app/painting/race/race_layout.h"

#include <QPen>
#include <QStringList>

namespace gridwave {

/// The line that stands for a lane, on its card and on the timeline. Each has its own dashes, so
/// that telling them apart does not rest on colour.
QPen penOfLane(const Race& race, std::size_t lane, const Theme& theme, double width);

/// A lane's row as the race stands: its name, the states expanded, the largest frontier and the
/// route.
QStringList raceRowOf(const Scene& scene, std::size_t lane);

/// The most states that any lane will expand and keep waiting, and at least one: what fills a bar.
Tally greatestTallyOf(const Race& race);

/// The blank card, with its rim, on which a title, a queue or a chart stands.
void paintRaceCard(QPainter& painter, const QRectF& rect, const Theme& theme);

/// The top of a lane's card.
void paintLaneTitle(QPainter& painter, const RaceLayout& layout, const Scene& scene,
                    std::size_t index, const Theme& theme);

} // namespace gridwave
