#include "app/playback/findings.h"
#include "app/wording/words.h"
#include "core/wave/least_cost.h"

namespace gridwave {

Answer Answer::of(const Level& level, const IsCancelled& isCancelled)
{
    if (!unfinishedParts(*level.puzzle, level.map).empty())
        return {Kind::Unfinished};
    return of(*level.puzzle, leastCost(level, isCancelled));
}

QString answerText(Answer answer)
{
    switch (answer.kind) {
    case Answer::Kind::Searching: return Words::tr("Searching…");
    case Answer::Kind::Unfinished: return Words::tr("Unfinished");
    case Answer::Kind::NoRoute: return Words::tr("No route");
    case Answer::Kind::OutOfMemory: return Words::tr("Out of memory");
    case Answer::Kind::Hidden: return Words::tr("Answer hidden");
    case Answer::Kind::Route: break;
    }
    return answer.isCost ? Words::tr("Least cost: %1").arg(numberText(answer.distance))
                         : Words::tr("Shortest: %1").arg(movesText(answer.distance));
}

Findings Findings::of(std::shared_ptr<const Analysis> analysis)
{
    const Answer answer = analysis ? Answer::of(analysis->puzzle(), analysis->answer())
                                   : Answer{Answer::Kind::Unfinished};
    return {Phase::Done, answer, {}, std::move(analysis)};
}

} // namespace gridwave
