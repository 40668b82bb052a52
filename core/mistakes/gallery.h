#pragma once

#include "core/mistakes/variant_run.h"
#include "core/puzzles/level.h"
#include "core/puzzles/taught.h"

namespace gridwave {

/// Something that people get wrong, as searches that really run.
struct Mistake {
    std::string_view name;
    std::string_view puzzle; ///< Empty if it can be made in any that is taught.
    /// The first is the one that we show. The others make the same mistake and differ in what is
    /// harmless in a right search, such as the order of the moves.
    std::vector<SearchVariant> variants;
    bool changesAnswer = true;
    /// What a dungeon must have for it to show.
    enum class Needs : std::uint8_t { Nothing, Keys, Costs, Starts } needs = Needs::Nothing;
    /// Exercises and worksheets choose their maps by the mistakes that those catch. So one that is
    /// added to a released puzzle must stay out of them, or class codes would give other maps.
    bool isInExercises = true;

    bool isFor(const Puzzle& other) const
    {
        return puzzle.empty() ? isTaught(other) : puzzle == other.name();
    }
    bool mayNeverEnd() const { return variants.front().mayNeverEnd(); }
    Result resultOn(const Level& level) const
    {
        return VariantRun::of(*level.puzzle, level.map, variants.front()).result;
    }
    /// Whether the answer is wrong here, or if it never is, whether the queue grows longer.
    bool isExposedBy(const Level& level) const;
};

/// Right searches of the stairs that are written otherwise than ours. A mistake may be made in any.
std::vector<SearchVariant> otherRightStairSearches();

std::span<const Mistake> allMistakes();
std::vector<const Mistake*> mistakesOf(const Puzzle& puzzle);
std::vector<const Mistake*> mistakesInExercisesOf(const Puzzle& puzzle);
/// Null if no mistake has this name.
const Mistake* findMistake(std::string_view name);

} // namespace gridwave
