#pragma once

#include "core/check/examiner.h"

namespace gridwave {

using MapTest = std::function<bool(const Level&)>;

/// The smallest input that fails as `failure` does, or as small as it gets before the deadline.
/// Only fair maps are tried, and of those only what `isWanted` accepts.
Trial minimised(const Trial& failure, Examiner& examiner, const Deadline& deadline,
                const MapTest& isWanted = {});

} // namespace gridwave
