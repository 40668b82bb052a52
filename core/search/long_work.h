#pragma once

#include <functional>

namespace gridwave {

/// Asked now and then during long work; true gives the work up.
using IsCancelled = std::function<bool()>;

/// The same for work that knows what share of it is done, from 0 to 1; false gives the work up.
using OnProgress = std::function<bool(double shareDone)>;

using GoOn = OnProgress; ///< Its released name.

inline bool always(double /*shareDone*/)
{
    return true;
}

} // namespace gridwave
