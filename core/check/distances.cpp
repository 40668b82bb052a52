#include "core/check/distances.h"

#include "core/formats/problems/judge_answer.h"
#include "core/wave/fewest_moves.h"

namespace gridwave {

std::optional<DistanceSurvey> DistanceSurvey::of(const Level& level, Examiner& examiner)
{
    constexpr int mostCells = 22 * 22;
    constexpr std::size_t mostRunsAlone = 36;
    const std::vector<Cell> targets = level.map.find(Tile::Target, 2);
    if (targets.size() != 1 || level.map.settings().goal != MapSettings::Goal::Target
        || level.map.rows() * level.map.columns() > mostCells)
        return std::nullopt;

    Level bare = level;
    bare.map.set(targets.front(), Tile::Floor);
    Cases cases;
    for (const Cell cell : bare.map.find(Tile::Floor, mostCells)) {
        Level moved = bare;
        moved.map.set(cell, Tile::Target);
        if (examiner.isFair(moved))
            cases.push_back(std::move(moved));
    }

    DistanceSurvey survey;
    const Problem* problem = examiner.problem();
    for (const Observation& seen :
         cases.size() > 1 ? examiner.observe(cases, mostRunsAlone) : std::vector<Observation>()) {
        const std::optional<int> right = problem
            ? withinLimitOf(seen.level, *problem, answerOf(seen.level))
            : answerOf(seen.level);
        survey.entries.push_back(
            {seen.level.map.find(Tile::Target, 1).front(), right, seen.moves, seen.moves != right});
    }
    constexpr int never = std::numeric_limits<int>::max();
    const auto departureOf = [=](const Entry& entry) {
        return entry.isWrong ? std::min(entry.right.value_or(never), entry.said.value_or(never))
                             : never;
    };
    const int first = survey.entries.empty()
        ? never
        : departureOf(std::ranges::min(survey.entries, {}, departureOf));
    for (Entry& entry : survey.entries)
        entry.isFirstWrong = departureOf(entry) == first;
    return first == never ? std::nullopt : std::optional(std::move(survey));
}

} // namespace gridwave
