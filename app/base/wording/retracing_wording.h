#pragma once

#include "core/replay/frame.h"

#include <QString>

namespace gridwave {

// The two ways in which a search goes back: backtracking's retreat, and tracing the route.

/// For a frame of backtracking: what its latest move, or its whole turn, came to.
QString pushSentence(const Frame& frame, const Attempt& attempt);
QString retreatSentence(const Frame& frame);
/// `outcomes` lists the moves that were tried.
QString turnOnTopSentence(const Frame& frame, const QString& outcomes);
QString diveSentence(const Frame& frame);

/// For a frame whose route is being traced.
QString tracingSentence(const Frame& frame, bool tellsAnswer);

/// A word or two for the board, beside the end of the frame's `wayBack`.
QString wayBackLabel(const Frame& frame);

} // namespace gridwave
