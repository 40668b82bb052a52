#pragma once

#include "core/formats/maps/interpretation.h"

#include <functional>

namespace gridwave {

/// Reads the same lines again. Nothing if they are then no map, or another.
using Rereading = std::function<std::optional<Interpretation>(const ReadOptions&)>;

/// The diagnostic of a question about a map, with those options after which it reads whole.
Diagnostic withOptionsThatWork(const Doubt& question, const FoundMap& found,
                               const ReadOptions& options, const Rereading& reread);

} // namespace gridwave
