#pragma once

#include "core/check/examiner.h"
#include "core/generate/random_level.h"
#include "core/mistakes/gallery.h"

namespace gridwave {

/// The inputs that a program is tried on, all of them fair.
class Inputs {
public:
    Inputs(const Puzzle& puzzle, Seed seed, const Problem* problem = nullptr)
        : puzzle_(puzzle), problem_(problem), dice_(seed)
    {
    }

    /// What every check tries, in an order that makes a first failure small. Each is made only
    /// when it is called for.
    std::vector<std::function<Cases()>> planned();
    /// Several maps of any size up to the middling.
    Cases another();
    /// Small maps that tell the gallery's mistakes apart.
    Cases telling();
    Level exposing(const Mistake& mistake);
    /// A long map with one shortest route. Late marks do no harm on it, and no marks are fatal.
    Level corridor();

private:
    // Sides are inside the border.
    Shape shapeInside(int rows, int columns) const;
    bool promisesRoute() const;
    std::vector<const Mistake*> mistakesToExpose() const;
    Level withNumbers(Level level);
    int largestSide() const;
    Level randomLevel(int rows, int columns, bool hasRoute = true);
    Cases randomCases(int count, int longestSide);

    /// No obstacles, or one corridor, from the first corner to the last.
    Level cornerToCorner(int rows, int columns, int corridorWidth);

    const Puzzle& puzzle_;
    const Problem* problem_;
    Dice dice_;
};

} // namespace gridwave
