#include "core/check/inputs.h"

#include "core/generate/exposing.h"
#include "core/generate/target_distances.h"

namespace gridwave {
namespace {

constexpr int smallInnerSide = 6;

} // namespace

std::vector<std::function<Cases()>> Inputs::planned()
{
    std::vector<std::function<Cases()>> inputs;
    const auto addOne = [&](const std::function<Level()>& make) {
        inputs.emplace_back([make] { return Cases{make()}; });
    };
    addOne([this] { return cornerToCorner(1, 4, 1); });
    addOne([this] { return cornerToCorner(4, 1, 1); });
    if (!puzzle_.facts().judge.promisesRoute)
        addOne([this] { return randomLevel(4, 4, false); });
    addOne([this] { return cornerToCorner(smallInnerSide, smallInnerSide, 1); });
    for (int round = 0; round < 2; ++round) {
        for (const Mistake* mistake : mistakesOf(puzzle_)) {
            if (mistake->changesAnswer)
                addOne([this, mistake] { return exposing(*mistake); });
        }
    }
    addOne([this] { return cornerToCorner(20, 20, 20); }); // It has billions of shortest routes.
    for (const int count : {3, 10, 50, 50})
        inputs.emplace_back([this, count] { return randomCases(count, smallInnerSide); });
    inputs.emplace_back([this] { return randomCases(30, std::min(20, largestSide())); });

    const int side = largestSide();
    if (side > 40)
        addOne([this] { return cornerToCorner(40, 40, 40); });
    addOne([=, this] { return cornerToCorner(side, side, side); });
    addOne([=, this] { return cornerToCorner(side, side, puzzle_.planeCount() > 2 ? 4 : 1); });
    inputs.emplace_back([=, this] {
        return Cases{randomLevel(side, side), randomLevel(smallInnerSide, smallInnerSide)};
    });
    return inputs;
}

Level Inputs::corridor()
{
    // Only a line is narrow enough for a block to have one way along it.
    return puzzle_.facts().judge.maxSide < 200 ? cornerToCorner(largestSide(), largestSide(), 1)
                                               : cornerToCorner(1, 151, 1);
}

Cases Inputs::another()
{
    return dice_.chance(75) ? randomCases(50, smallInnerSide)
                            : randomCases(20, std::min(30, largestSide()));
}

Cases Inputs::telling()
{
    Cases cases;
    for (int round = 0; round < 3; ++round) {
        for (const Mistake* mistake : mistakesOf(puzzle_)) {
            if (mistake->changesAnswer && !mistake->mayNeverEnd())
                cases.push_back(exposing(*mistake));
        }
    }
    while (cases.size() < 50)
        cases.push_back(randomLevel(5, smallInnerSide));
    return cases;
}

int Inputs::largestSide() const
{
    constexpr int largestOfAnyJudge = 500;
    const int side = std::min(puzzle_.facts().judge.maxSide, largestOfAnyJudge);
    return innerArea(puzzle_, {0, 0, side, side}).rows;
}

Level Inputs::randomLevel(int rows, int columns, bool hasRoute)
{
    // Some sizes have no such map, but a wider one will.
    for (int tries = 0;; ++tries) {
        const Shape shape =
            Shape::inside(puzzle_, rows, std::min(columns + tries / 20, largestSide()));
        if (auto level =
                hasRoute ? randomSolvableLevel(shape, dice_) : randomUnsolvableLevel(shape, dice_))
            return std::move(*level);
    }
}

Cases Inputs::randomCases(int count, int longestSide)
{
    Cases cases;
    while (std::ssize(cases) < count) {
        const int rows = dice_.between(1, longestSide);
        const int columns = dice_.between(1, longestSide);
        cases.push_back(
            randomLevel(rows, columns, puzzle_.facts().judge.promisesRoute || dice_.chance(85)));
    }
    return cases;
}

Level Inputs::exposing(const Mistake& mistake)
{
    const std::optional<Level> level =
        levelExposing(mistake, Shape::inside(puzzle_, smallInnerSide, smallInnerSide), dice_,
                      Effort(100'000'000));
    return level ? *level : randomLevel(smallInnerSide, smallInnerSide);
}

Level Inputs::cornerToCorner(int rows, int columns, int corridorWidth)
{
    const Area size = Shape::inside(puzzle_, rows, columns).area();
    Map map = windingTerrain(puzzle_, size, corridorWidth);
    tryToStartAt(puzzle_, map, {innerArea(puzzle_, size).corner()});
    const TargetDistances distances(puzzle_, map);
    const std::optional<Level> level =
        withTargetAmong(distances.targetsAt(distances.longestAnswer()), puzzle_, map, dice_);
    return level ? *level : randomLevel(rows, columns);
}

} // namespace gridwave
