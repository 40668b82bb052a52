#pragma once

#include "core/history/history.h"

#include <memory>

namespace gridwave {

/// What a method is asked to search. The map must outlive the history that it gives.
struct SearchTask {
    const Puzzle& puzzle;
    const Map& map;
    std::vector<State> starts;
    Extent extent = Extent::ToTarget;
    IsCancelled isCancelled{};

    StateSpace space() const { return {map.area(), puzzle.planeCount()}; }
};

/// One way to search, such as breadth-first. It knows no puzzle and no view.
struct Method {
    std::string_view name;
    /// Whether the route that it finds there is always one of least cost.
    bool (*isExactFor)(const Puzzle&);
    /// Null if cancelled.
    std::unique_ptr<const History> (*search)(const SearchTask&);
};

/// The simplest first.
std::span<const Method> allMethods();

/// The simplest that is exact.
const Method& methodFor(const Puzzle& puzzle);

/// A route of least cost from any of the task's starts. Nothing if there is none, or if cancelled.
std::optional<Route> bestRoute(const SearchTask& task);

/// What the functions that take one start mean by it: the first of many stands for them all.
std::vector<State> startsMeantBy(State from, const Puzzle& puzzle, const Map& map);

} // namespace gridwave
