#pragma once

#include "core/formats/legend.h"
#include "core/formats/problems/problem.h"
#include "core/formats/text/line_reader.h"
#include "core/puzzles/puzzle.h"

#include <functional>

namespace gridwave {

struct EdgeList;

/// What the reader is told beforehand, and what it may put up with.
struct ReadOptions {
    const Puzzle* puzzle = nullptr; ///< Null recognises the puzzle from the characters.
    /// Unless it is one of our documents, the text is in this form, and nothing is inferred.
    std::shared_ptr<const Problem> problem{};
    Legend legend{};
    std::string encoding{}; ///< As iconv names it. Empty for UTF-8, or what a byte-order mark says.

    bool allowUnfinished = false; ///< Accept a missing or doubled start or target.
    /// Take the likeliest reading of what is ambiguous, for someone to look at and correct.
    bool guesses = false;
    /// Someone is typing, so "0 0" ends the rolling block's cases with no wait for more.
    bool isTyped = false;

    /// Hears of text that was passed over, and of how the rest was read.
    std::function<void(const Diagnostic&)> onNotice{};
    /// For a text that is neither a document nor a problem's input, and so has none of its own.
    Conventions usualConventions{};
    /// For a program that has Graphviz. It throws `ReadError`.
    EdgeList (*readDot)(const std::string& text) = nullptr;
};

} // namespace gridwave
