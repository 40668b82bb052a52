#include "app/playback/analyser.h"

namespace gridwave {
namespace {

Findings examine(const Puzzle& puzzle, Map map, const IsCancelled& isCancelled)
{
    Findings findings{{Answer::Kind::Unfinished}, unfinishedParts(puzzle, map)};
    const bool isFinished = findings.problems.empty();
    std::ranges::copy(judgeObjections(puzzle, map), std::back_inserter(findings.problems));
    if (isFinished)
        findings.analysis = Analysis::of(puzzle, std::move(map), isCancelled);
    if (findings.analysis)
        findings.answer = Answer::of(findings.analysis->solution());
    return findings;
}

} // namespace

void Analyser::analyse(const Level& level, bool isSmallEdit)
{
    // Two traces of a huge map would not fit in memory, and its search is too slow to flicker.
    constexpr int mostCellsKept = 1 << 20;
    if (!isSmallEdit || level.map.rows() * level.map.columns() > mostCellsKept)
        findings_ = {};
    isUpToDate_ = false;
    emit changed();

    const auto work = [puzzle = level.puzzle,
                       map = std::make_shared<Map>(level.map)](const IsCancelled& isCancelled) {
        return examine(*puzzle, std::move(*map), isCancelled);
    };
    worker_.run<Findings>(work, [this](std::optional<Findings> findings) {
        findings_ = std::move(findings).value_or(Findings{{Answer::Kind::OutOfMemory}});
        isUpToDate_ = true;
        emit changed();
    });
}

} // namespace gridwave
