#pragma once

#include "core/formats/layouts/found_map.h"

namespace gridwave {

/// A program's output, a table or a piece of code can be laid out like a map too.
enum class Likelihood : std::uint8_t {
    None,
    IfAlone, ///< It is a map if the text has no other.
    Sure,    ///< It must be read or refused, and never passed over.
};

/// Such as "(1, 2)" at the end of a route.
bool isOneCell(const Line& line);

/// Whether the first of the numbers, on `line`, is a count, an empty case, a cell, an answer or a
/// title.
bool beginsWithOtherNumber(const FoundMap& found, const Line& line);

Likelihood likelihoodOf(const FoundMap& found, const ReadOptions& options);

} // namespace gridwave
