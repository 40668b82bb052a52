#pragma once

#include "app/classroom/checking/findings.h"

namespace gridwave {

/// Someone else's text, without the characters that a terminal would take for commands.
QString printable(QString text);

/// Whether it prints one answer whatever it reads.
bool printsOneAnswer(const Finding& finding);

/// In a word or two, for a table.
QString verdictText(const Finding& finding);
/// The mistakes' names, or the candidates', or "unknown". Empty if there is no counterexample.
QString mistakeText(const Finding& finding);

/// What a check found, in a sentence.
QString headlineOf(const Finding& finding);
/// The two answers in a sentence.
QString answersSentence(const Trial& failure);
/// Where a program's distances first depart from the truth.
QString departureSentence(const CheckReport& report);

/// The input, unless it is longer than that.
QString inputText(const Trial& failure, std::size_t longest);
QString answersText(const std::vector<std::string>& answers);

QString buildFaultText(const BuildFault& fault, const QString& program);
/// Why a check did not run to its end.
QString interruptionText(const Run& run, const QString& program);
QString noSandboxSentence();

} // namespace gridwave
