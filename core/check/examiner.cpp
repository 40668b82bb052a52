#include "core/check/examiner.h"

#include "core/formats/writer.h"
#include "core/generate/random_level.h"
#include "core/puzzles/map_faults.h"
#include "core/puzzles/route.h"

#include <iterator>
#include <sstream>

namespace gridwave {
namespace {

std::int64_t cellCountOf(const Cases& cases)
{
    std::int64_t cells = 0;
    for (const Level& level : cases)
        cells += level.map.rows() * level.map.columns();
    return cells;
}

std::vector<std::string> wordsOf(const std::string& text)
{
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

} // namespace

Trial Examiner::examine(Cases cases, Patience patience)
{
    const Limits limits{timeFor(cases, patience)};
    Run run = program_(textOf(cases, Format::Judge), limits);
    if (run.ending == Ending::Cancelled || run.ending == Ending::NotStarted)
        throw Interruption(run);
    ++runCount_;
    mapCount_ += static_cast<int>(cases.size());

    Trial trial{std::move(cases), {}, run, wordsOf(run.output), limits};
    for (const Level& level : trial.cases)
        trial.expected.push_back(answerLine(answerOf(level)));
    if (run.ending == Ending::Finished)
        quickestRun_ = std::min(quickestRun_.value_or(run.time), run.time);
    return trial;
}

/// Far more than any judge allows, so that a right program in a slow language on a busy machine
/// is not accused. Some programs clear arrays of the largest size for every case.
Milliseconds Examiner::timeFor(const Cases& cases, Patience patience) const
{
    using namespace std::chrono_literals;
    const Milliseconds forWork =
        3 * quickestRun_.value_or(0ms) * std::ssize(cases) + 1ms * (cellCountOf(cases) / 6);
    if (patience == Patience::Hasty)
        return 100ms + forWork;
    return (runCount_ == 0 ? 5s : 3s) + forWork; // A first run may have a runtime to load.
}

bool isFair(const Level& level)
{
    const Puzzle& puzzle = *level.puzzle;
    return unfinishedParts(puzzle, level.map).empty() && judgeObjections(puzzle, level.map).empty()
        && (!puzzle.facts().judge.promisesRoute || answerOf(level));
}

} // namespace gridwave
