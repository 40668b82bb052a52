#pragma once

#include "core/check/examiner.h"

namespace gridwave {

using MapTest = std::function<bool(const Level&)>;

/// The smallest input that fails as `failure` does, or as small as it gets before the deadline.
/// Only maps that `isWanted` accepts are tried.
Trial minimised(const Trial& failure, Examiner& examiner, const Deadline& deadline,
                const MapTest& isWanted = isFair);

} // namespace gridwave
