#pragma once

#include "core/puzzles/route.h"
#include "core/replay/frame.h"

#include <QString>

namespace gridwave {

/// What has just happened in a search, and why.
QString searchSentence(const Frame& frame, bool tellsAnswer = true);

/// An attempt's outcome in a word or two, for the board.
QString outcomeLabel(const Puzzle& puzzle, const Attempt& attempt);

/// What move `number` of a route does; 0 is the start.
QString solutionSentence(const Puzzle& puzzle, const Route& route, int number);

/// That there is no route, and how far the search got.
QString noRouteSentence(const Analysis& analysis);

} // namespace gridwave
