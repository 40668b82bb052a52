#pragma once

#include "core/generate/dice.h"
#include "core/puzzles/puzzle.h"

namespace gridwave {

/// Lengthens a map's longest answer by small random changes. It sometimes keeps a change for the
/// worse, to get out of dead ends. Its maps have a start and no target; see `TargetDistances`.
class Annealing {
public:
    Annealing(const Puzzle& puzzle, Map map);

    /// Tries one change. A loss is kept with a chance of `heat` percent for each move lost.
    void step(int heat, Dice& dice);

    /// The cooling that did best on block maps of 12×17.
    static int heatAt(int done, int total) { return 48 - 23 * done / total; }

    const Map& map() const { return map_; }
    int score() const { return score_; }
    const Map& bestMap() const { return bestMap_; }
    int bestScore() const { return bestScore_; }

private:
    bool change(Map& map, Dice& dice) const;

    const Puzzle* puzzle_;
    Map map_;
    Map changed_;
    int score_;
    Map bestMap_;
    int bestScore_;
};

/// The longest answer that can be found in so many seconds on all processors, starting from `map`.
/// Its result depends on the machine's speed.
Map annealedFor(double seconds, const Puzzle& puzzle, const Map& map, Seed seed,
                const OnProgress& onProgress);

} // namespace gridwave
