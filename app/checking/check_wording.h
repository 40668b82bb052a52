#pragma once

#include "core/check/check.h"

#include <QString>

namespace gridwave {

/// What a check found, in a sentence.
QString reportHeadline(const CheckReport& report);
/// The input, both answers and the mistake, laid out for type of a fixed width.
QString reportDetails(const CheckReport& report);
/// The two answers in a sentence, for the notes of the failing map.
QString answersSentence(const Trial& failure);

/// Why a check did not run to its end.
QString interruptionText(const Run& run, const QString& program);

} // namespace gridwave
