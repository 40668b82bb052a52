#pragma once

#include "core/formats/problems/case_writer.h"
#include "core/formats/text/line_reader.h"

#include <optional>
#include <string>

namespace gridwave {

// The cases of a problem whose puzzle has no map: some numbers, and perhaps edges.

/// Whether a line may begin one. A title does not.
bool beginsMaplessCase(const Line& line);
/// Nothing for the zeros that end the input. Throws `ReadError`.
std::optional<Level> takeMaplessCase(LineReader& lines, const Problem& problem, bool isTyped);
/// Nothing if no input sets the puzzle up like that.
std::optional<std::string> maplessCaseOf(const Level& level, const Problem& problem);

/// The name in a word such as "*{k}" or "{-k}", or nothing.
std::optional<std::string> numberNamedIn(const std::string& word);

} // namespace gridwave
