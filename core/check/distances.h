#pragma once

#include "core/check/examiner.h"

namespace gridwave {

/// A program's distance to every cell of a map, learned by moving the target there.
struct DistanceSurvey {
    /// One place of the target.
    struct Entry {
        Cell cell;
        std::optional<int> right;
        std::optional<int> said;
        bool isWrong;
        bool isFirstWrong = false; ///< Of the wrong ones, none is nearer to the start.
    };

    std::vector<Entry> entries;

    /// Nothing for a large map, one whose target cannot be moved, or a program that is right
    /// everywhere.
    static std::optional<DistanceSurvey> of(const Level& level, Examiner& examiner);
};

} // namespace gridwave
