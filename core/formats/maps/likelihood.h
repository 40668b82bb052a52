#pragma once

#include "core/formats/maps/found_map.h"

namespace gridwave {

/// A program's output, a table or a piece of code can be laid out like a map too.
enum class Likelihood : std::uint8_t {
    None,
    IfAlone, ///< It is a map if the text has no other.
    Sure,    ///< It must be read or refused, and never passed over.
};

Likelihood likelihoodOf(const FoundMap& found, const ReadOptions& options);

} // namespace gridwave
