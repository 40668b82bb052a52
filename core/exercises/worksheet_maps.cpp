#include "core/exercises/worksheet_maps.h"

#include "core/exercises/exercise.h"
#include "core/generate/random_level.h"
#include "core/generate/target_distances.h"
#include "core/mistakes/gallery.h"

#include <algorithm>

namespace gridwave {
namespace {

bool exposesOwnMistake(const Level& level)
{
    std::vector<const Mistake*> own = mistakesInExercisesOf(*level.puzzle);
    std::erase_if(own, [](const Mistake* mistake) { return mistake->puzzle.empty(); });
    return own.empty() || std::ranges::any_of(own, [&](const Mistake* mistake) {
               return mistake->isExposedBy(level);
           });
}

} // namespace

std::vector<Level> worksheetMaps(const Puzzle& puzzle, int count, Seed seed)
{
    const Shape shape = classroomShapeOf(puzzle);
    Dice dice(seed);
    std::vector<Level> levels;
    while (std::ssize(levels) < count) {
        std::optional<Map> map = randomStartedMap(shape, dice);
        const std::optional<Cell> target = map
            ? TargetDistances(puzzle, *map).targetArrivingAs(worksheetStates - 1, worksheetMoves)
            : std::nullopt;
        if (!target)
            continue;
        map->set(*target, Tile::Target);
        Level level{&puzzle, std::move(*map)};
        if (exposesOwnMistake(level) && std::ranges::find(levels, level) == levels.end())
            levels.push_back(std::move(level));
    }
    return levels;
}

} // namespace gridwave
