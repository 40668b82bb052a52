#include "core/generate/kit.h"

#include "core/formats/problems/case_writer.h"
#include "core/puzzles/dungeon.h"
#include "core/puzzles/map_faults.h"

namespace gridwave {

Kit Kit::ofDungeon(MapSettings settings)
{
    Kit kit{.settings = settings,
            .mostKeys = 3,
            .alwaysHasKeys = settings.goal == MapSettings::Goal::Keys,
            .hasManyStarts = true};
    for (const int cost : {0, 2, 3, 5, 9})
        kit.costs.push_back(DungeonRules::costTile(cost));
    return kit;
}

std::optional<Kit> Kit::of(const Problem& problem)
{
    if (!isDungeon(*problem.puzzle) && problem.puzzle->name() != "maze")
        return std::nullopt;
    Kit kit{.settings = problem.settings,
            .hasWalls = problem.symbolOf(Tile::Blocked).has_value(),
            .alwaysHasKeys =
                problem.promisesKeyPairs || problem.settings.goal == MapSettings::Goal::Keys,
            .hasManyStarts = problem.hasManyStarts,
            .problem = &problem};
    for (const auto& [symbol, tile] : problem.legend) {
        if (DungeonRules::costToEnter(tile) != 1)
            kit.costs.push_back(tile);
    }
    while (kit.mostKeys < DungeonRules::keyCount
           && problem.symbolOf(DungeonRules::keyTile(kit.mostKeys))
           && problem.symbolOf(DungeonRules::doorTile(kit.mostKeys)))
        ++kit.mostKeys;
    return kit;
}

bool Kit::canExpose(const Mistake& mistake) const
{
    switch (mistake.needs) {
    case Mistake::Needs::Keys: return mostKeys > 0;
    case Mistake::Needs::Costs: return !costs.empty();
    case Mistake::Needs::Starts: return hasManyStarts;
    default: return true;
    }
}

bool Kit::allows(const Level& level) const
{
    if (!unfinishedParts(*level.puzzle, level.map).empty())
        return false;
    return !problem || misfitOf(level, *problem).value_or(Misfit::Size) == Misfit::Size;
}

} // namespace gridwave
