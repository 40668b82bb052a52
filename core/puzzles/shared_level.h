#pragma once

#include "core/puzzles/level.h"

#include <memory>

namespace gridwave {

/// What takes a scan of a whole map to find, for those who need it again and again.
struct Landmarks {
    std::shared_ptr<const Puzzle> puzzle{}; ///< As it is on this map.
    std::optional<State> start{};
    std::optional<Cell> target{};
    Area used{}; ///< See `usedArea`.

    static Landmarks of(const Puzzle& puzzle, const Map& map)
    {
        const std::vector<Cell> targets = map.find(Tile::Target, 1);
        return {puzzle.on(map), puzzle.startOf(map),
                targets.empty() ? std::nullopt : std::optional(targets[0]), usedArea(map)};
    }
};

/// A level that never changes, so that views, pages and threads need no copy each.
class SharedLevel {
public:
    SharedLevel() = default;
    SharedLevel(Level level) : SharedLevel(std::make_shared<const Level>(std::move(level))) {}

    /// For when there is no memory for a copy. It is good only until `level` changes.
    static SharedLevel borrowing(const Level& level)
    {
        return SharedLevel(std::shared_ptr<const Level>(std::shared_ptr<void>(), &level));
    }

    /// Whether this holds a copy of its own, equal to `level`.
    bool isCopyOf(const Level& level) const { return level_.use_count() > 0 && *level_ == level; }

    const Level& operator*() const { return *level_; }
    const Level* operator->() const { return level_.get(); }
    /// As it is on this map; see `Puzzle::on`.
    const Puzzle& puzzle() const { return *landmarks_.puzzle; }
    const Landmarks& landmarks() const { return landmarks_; }
    /// The very same, and not merely equal.
    bool isSameAs(const SharedLevel& other) const { return level_ == other.level_; }

    friend bool operator==(const SharedLevel& one, const SharedLevel& other)
    {
        return one.isSameAs(other) || (one.level_ && other.level_ && *one == *other);
    }

private:
    explicit SharedLevel(std::shared_ptr<const Level> level)
        : level_(std::move(level)), landmarks_(Landmarks::of(*level_->puzzle, level_->map))
    {
    }

    std::shared_ptr<const Level> level_;
    Landmarks landmarks_;
};

} // namespace gridwave
