#pragma once

#include "core/search/long_work.h"

#include <algorithm>
#include <cstdint>

namespace gridwave {

/// A bound on work. It counts cells searched and not seconds, so that a slow machine makes the
/// same maps as a fast one.
class Effort {
public:
    explicit Effort(std::int64_t cells, IsCancelled isCancelled = {})
        : left_(cells), isCancelled_(std::move(isCancelled))
    {
    }

    /// Whether a map of so many cells may still be searched.
    bool allows(int cells)
    {
        constexpr int costOfSettingOut = 50;
        constexpr int fewestSearches = 30; // However large the map is.
        left_ -= cells + costOfSettingOut;
        return (++searches_ <= fewestSearches || left_ > 0) && !(isCancelled_ && isCancelled_());
    }

    /// A share of what is left, for one approach among several.
    Effort part(int percent) const { return Effort(left_ * percent / 100, isCancelled_); }

private:
    std::int64_t left_;
    int searches_ = 0;
    IsCancelled isCancelled_;
};

/// Calls `attempt` until it gives something, or the effort is spent.
template <typename Attempt>
auto firstSuccess(Effort effort, int cells, Attempt attempt) -> decltype(attempt())
{
    while (effort.allows(cells)) {
        if (auto result = attempt())
            return result;
    }
    return {};
}

} // namespace gridwave
