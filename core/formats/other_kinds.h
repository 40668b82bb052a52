#pragma once

#include "core/formats/text/line_reader.h"

#include <span>

namespace gridwave {

// Tells a file that is whole, but no map of ours, from a damaged map, so that no row is blamed.

/// Throws for a picture or a drawing, some of whose lines would pass for rows.
void refusePictures(LineReader& lines);

/// What a text that begins with these lines seems to be, if that is plain.
std::optional<Diagnostic> otherKindOf(std::span<const Line> lines);

} // namespace gridwave
