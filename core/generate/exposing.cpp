#include "core/generate/exposing.h"

#include "core/generate/shrinking.h"
#include "core/map/brush.h"

namespace gridwave {
namespace {

constexpr int smallSide = 6;

/// A real program goes on past our limit on steps, and it takes a long route to stop that too.
std::size_t fullExposureOf(const Mistake& mistake)
{
    constexpr std::size_t movesBeyondAnyComputer = 40;
    return mistake.mayNeverEnd() ? movesBeyondAnyComputer : mistake.methods.size();
}

/// How many of the mistake's methods go wrong; 0 unless the first does and there is a route.
std::size_t exposureOf(const Mistake& mistake, const Level& level, std::size_t toBeat = 0)
{
    const Result right{answerOf(level)};
    const auto moves = static_cast<std::size_t>(right.moves.value_or(0));
    if (moves == 0 || (mistake.mayNeverEnd() && moves <= toBeat) || !mistake.isExposedBy(level))
        return 0;
    if (mistake.mayNeverEnd())
        return moves;
    return 1
        + static_cast<std::size_t>(std::count_if(
            mistake.methods.begin() + 1, mistake.methods.end(), [&](const Method& method) {
                return SearchLog::of(*level.puzzle, level.map, method).result != right;
            }));
}

/// Keeps every small change that exposes no fewer methods.
void sharpen(Level& level, const Mistake& mistake, Dice& dice, Effort effort)
{
    const Area inner = innerArea(*level.puzzle, level.map.area());
    std::size_t exposure = exposureOf(mistake, level);
    for (int tries = 0; tries < 400 && exposure < fullExposureOf(mistake)
         && effort.allows(inner.rows * inner.columns);
         ++tries) {
        Level changed = level;
        const Cell cell = dice.cellIn(inner);
        if (!tryToPaint(*level.puzzle, changed.map, cell, randomTile(*level.puzzle, dice)))
            continue;
        if (const std::size_t now = exposureOf(mistake, changed, exposure); now >= exposure) {
            exposure = now;
            level = std::move(changed);
        }
    }
}

std::optional<Level> findByChance(const Mistake& mistake, const Shape& shape, Dice& dice,
                                  const Effort& effort)
{
    return firstSuccess(effort, 3 * shape.cellCount(), [&] {
        std::optional<Level> level = randomSolvableLevel(shape, dice);
        return level && mistake.isExposedBy(*level) ? level : std::nullopt;
    });
}

/// The shape, cut down to `smallSide` inside the border.
Shape smallPartOf(Shape shape)
{
    const int border = shape.rows - innerArea(*shape.puzzle, shape.area()).rows;
    return {shape.puzzle, std::min(shape.rows, smallSide + border),
            std::min(shape.columns, smallSide + border), Style::Scattered};
}

/// Walls a small map in, somewhere in random terrain.
Level embedded(const Level& small, const Shape& shape, Dice& dice)
{
    Level level{
        shape.puzzle,
        randomTerrain(*shape.puzzle, shape.area(), shape.style.value_or(Style::Scattered), dice)};
    const Cell corner = dice.cellIn(
        {0, 0, shape.rows - small.map.rows() + 1, shape.columns - small.map.columns() + 1});
    Patch unused;
    Brush brush(level.map, unused);
    brush.wipe(innerArea(*shape.puzzle, small.map.area()).grownBy(1).movedBy(corner),
               Tile::Blocked);
    brush.stamp(small.map, corner);
    return level;
}

} // namespace

std::optional<Level> levelExposing(const Mistake& mistake, const Shape& shape, Dice& dice,
                                   const Effort& effort)
{
    constexpr int mostCellsSharpened = 500;
    constexpr int mostCellsByChance = 500 * 500;
    std::optional<Level> level;
    if (shape.cellCount() <= mostCellsByChance)
        level = findByChance(mistake, shape, dice, effort.part(10));
    if (level && shape.cellCount() <= mostCellsSharpened)
        sharpen(*level, mistake, dice, effort);
    if (level)
        return level;
    // On a large map there is nearly always another route that hides the mistake.
    level = findByChance(mistake, smallPartOf(shape), dice, effort.part(30));
    if (!level)
        return std::nullopt;
    sharpen(*level, mistake, dice, effort);
    return embedded(*level, shape, dice);
}

Level smallLevelExposing(const Mistake& mistake, const Puzzle& puzzle, Dice& dice)
{
    std::optional<Level> level;
    while (!level)
        level = findByChance(mistake, smallPartOf({&puzzle, maxMapSide, maxMapSide}), dice,
                             Effort(1 << 20));
    return shrunk(*level, [&](const std::vector<Level>& candidates) {
        const auto found = std::ranges::find_if(candidates, [&](const Level& candidate) {
            return answerOf(candidate) && mistake.isExposedBy(candidate);
        });
        return found == candidates.end() ? std::nullopt : std::optional(*found);
    });
}

} // namespace gridwave
