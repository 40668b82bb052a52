#pragma once

#include "core/mistakes/race.h"

#include <QString>

namespace gridwave {

/// A method's name, or a mistake's.
QString titleOf(const Entrant& entrant);
/// As on the command line and in a lesson.
QString nameOf(const Entrant& entrant);
/// Why an entrant cannot search a map, as a sentence; empty if it can.
QString unfitnessOf(const Entrant& entrant, const SharedLevel& level);

/// Of the mistake, if it is a comparison.
QString explanationOf(const Race& race);

QString titleOf(const Lane& lane, const Race& race);
/// The line in which a lane differs from the right search; empty for a method.
QString codeOf(const Lane& lane, const Race& race);
/// Such as "10 moves", "34 moves; the shortest has 10" or "No route".
QString resultText(Result result, Result best, const Puzzle& puzzle);
/// What has just happened in one lane.
QString laneSentence(const Lane& lane, const Frame& frame, bool tellsAnswer);

/// Who is still searching, or who has won; or why there is no race on this map.
QString raceSentence(const Race& race, const SharedLevel& level, Tick tick, bool tellsAnswer);
QString tooLargeSentence();

} // namespace gridwave
