#pragma once

#include "core/puzzles/level.h"

#include <QString>

#include <functional>

namespace gridwave {

using Levels = std::vector<Level>;

/// One undo step: a change to a document's levels and its exact opposite.
struct Change {
    /// What it touches, which decides what must be searched and drawn again.
    enum class Scope : std::uint8_t { Cells, Shape, Title, Notes, List };

    QString name;
    Scope scope;
    int indexBefore; ///< The level to show after undoing,
    int indexAfter;  ///< and after doing.
    std::function<void(Levels&)> apply;
    std::function<void(Levels&)> revert;
};

} // namespace gridwave
