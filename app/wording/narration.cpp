#include "app/wording/narration.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

namespace gridwave {
namespace {

QString currentName(const Frame& frame)
{
    return wordingOf(frame.puzzle()).stateName(frame.current().value());
}

QString depthOutcomeSentence(Outcome outcome, int depth)
{
    if (outcome == Outcome::Queued)
        return Words::tr("That is a new state, so it joins the back of the queue at depth %1.")
            .arg(numberText(depth));
    return depth == 0
        ? Words::tr("That is where the search started. Not queued.")
        : Words::tr("That was already reached in %1. Not queued.").arg(movesText(depth));
}

QString costOutcomeSentence(Outcome outcome, int cost)
{
    if (outcome == Outcome::AlreadyReached)
        return Words::tr("That was already reached at cost %1. Not queued.").arg(numberText(cost));
    return (outcome == Outcome::Queued
                ? Words::tr("That is a new state, so it joins the queue at cost %1.")
                : Words::tr("That is cheaper than before, so its cost in the queue falls to %1."))
        .arg(numberText(cost));
}

QString startSentence(const Frame& frame)
{
    if (frame.queueLength() > 1)
        return Words::tr("The search begins with every start in the queue: %1.")
            .arg(statesText(frame.queueLength()));
    return (frame.puzzle().hasCosts()
                ? Words::tr("The search begins with only the start in the queue: %1, at cost 0.")
                : Words::tr("The search begins with only the start in the queue: %1, at depth 0."))
        .arg(wordingOf(frame.puzzle()).stateName(frame.queued(0)));
}

QString goalSentence(const Frame& frame)
{
    if (frame.puzzle().hasCosts())
        return Words::tr("Take %1 from the front of the queue: it is the goal! Every cheaper state "
                         "came first, so the least cost is %2.")
            .arg(currentName(frame), numberText(frame.distance()));
    return Words::tr("Take %1 from the front of the queue: it is the goal! Every nearer state "
                     "came first, so the shortest route is %2.")
        .arg(currentName(frame), movesText(frame.distance()));
}

QString attemptSentence(const Frame& frame)
{
    const PuzzleWording& wording = wordingOf(frame.puzzle());
    const Attempt& attempt = frame.attempts().back();
    const TriedMove tried{frame.current().value(), attempt.move, attempt.step, frame.time()};
    if (attempt.outcome == Outcome::Refused)
        return joined({wording.refusal(tried), Words::tr("Not queued.")});
    const int distance = frame.distanceOf(attempt.step.to);
    return joined({wording.actionAndResult(tried),
                   frame.puzzle().hasCosts() ? costOutcomeSentence(attempt.outcome, distance)
                                             : depthOutcomeSentence(attempt.outcome, distance)});
}

QString expansionSentence(const Frame& frame)
{
    QStringList outcomes;
    for (const Attempt& attempt : frame.attempts())
        outcomes << Words::tr("%1: %2").arg(moveName(attempt.move),
                                            outcomeLabel(frame.puzzle(), attempt));
    const auto queued =
        static_cast<int>(std::ranges::count(frame.attempts(), Outcome::Queued, &Attempt::outcome));
    const QString list = outcomes.join(Words::tr("; "));
    if (queued == 0)
        return Words::tr("Expanding %1 adds nothing to the queue (%2).")
            .arg(currentName(frame), list);
    return Words::tr("Expanding %1 adds %2 to the queue (%3).")
        .arg(currentName(frame), statesText(queued), list);
}

QString layerSentence(const Frame& frame)
{
    if (frame.puzzle().hasCosts())
        return Words::tr("Every state of cost %1 is done.").arg(numberText(frame.distance()));
    if (frame.queueLength() == 0)
        return Words::tr("Layer %1 is done and led to nothing new, so the queue is empty.")
            .arg(numberText(frame.distance()));
    return Words::tr("Layer %1 is done. The queue now holds exactly the next layer: %2, "
                     "%3 from the start.")
        .arg(numberText(frame.distance()), statesText(frame.queueLength()),
             movesText(frame.distance() + 1));
}

QString noRouteSentenceAt(const Frame& end)
{
    if (end.reachedCount() == 1)
        return Words::tr("There is no route: no move is possible from the start.");
    if (end.puzzle().hasCosts())
        return Words::tr("There is no route: the search reached %1, and none is the goal.")
            .arg(statesText(end.reachedCount()));
    return Words::tr("There is no route: the search reached %1, up to %2 from the start, and none "
                     "is the goal.")
        .arg(statesText(end.reachedCount()), movesText(end.distance()));
}

QString endSentence(const Frame& frame)
{
    if (!frame.answer())
        return joined({Words::tr("The queue is empty."), noRouteSentenceAt(frame)});
    if (frame.puzzle().hasCosts())
        return Words::tr(
                   "The queue is empty: all %1 that can be reached are done. The target cost %2.")
            .arg(statesText(frame.reachedCount()), numberText(frame.answer().value()));
    return Words::tr("The queue is empty: all %1 that can be reached are done. The target took %2.")
        .arg(statesText(frame.reachedCount()), movesText(frame.answer().value()));
}

} // namespace

QString searchSentence(const Frame& frame, bool tellsAnswer)
{
    if (!tellsAnswer && frame.event() == Event::Found)
        return Words::tr("Take %1 from the front of the queue: it is the goal! How long is the "
                         "shortest route?")
            .arg(currentName(frame));
    if (!tellsAnswer && frame.event() == Event::Exhausted)
        return Words::tr("The queue is empty. What is the answer?");
    switch (frame.event()) {
    case Event::Started: return startSentence(frame);
    case Event::Took:
        return (frame.puzzle().isGoal(frame.map(), frame.current().value())
                    ? Words::tr("Take %1 from the front of the queue. The target was found before, "
                                "so try each move from it.")
                    : Words::tr("Take %1 from the front of the queue. It is not the goal, so try "
                                "each move from it."))
            .arg(currentName(frame));
    case Event::Found: return goalSentence(frame);
    case Event::Tried: return attemptSentence(frame);
    case Event::Expanded: return expansionSentence(frame);
    case Event::FinishedLayer: return layerSentence(frame);
    case Event::Exhausted: return endSentence(frame);
    }
    return {};
}

QString outcomeLabel(const Puzzle& puzzle, const Attempt& attempt)
{
    if (attempt.step.verdict == notTried)
        return Words::tr("not tried");
    if (attempt.outcome == Outcome::Refused)
        return wordingOf(puzzle).verdictLabel(attempt.step.verdict);
    if (attempt.outcome == Outcome::Improved)
        return Words::tr("cheaper");
    return attempt.outcome == Outcome::Queued ? Words::tr("new") : Words::tr("visited");
}

QString solutionSentence(const Analysis& analysis, int number)
{
    const PuzzleWording& wording = wordingOf(analysis.puzzle());
    const Route& route = analysis.solution().value();
    if (number == 0 && analysis.puzzle().hasCosts())
        return Words::tr("The start is %1. The cheapest route takes %2 and costs %3.")
            .arg(wording.stateName(route.states.front()), movesText(route.length()),
                 numberText(analysis.answer().value()));
    if (number == 0)
        return Words::tr("The start is %1. The shortest route takes %2.")
            .arg(wording.stateName(route.states.front()), movesText(route.length()));
    const auto index = static_cast<std::size_t>(number);
    const TriedMove tried{
        route.states[index - 1], route.moves[index - 1], {route.states[index]}, number - 1};
    QStringList sentences{
        Words::tr("Move %1 of %2.").arg(numberText(number), numberText(route.length())),
        wording.account(tried)};
    if (number == route.length())
        sentences << Words::tr("That is the target.");
    return joined(sentences);
}

QString noRouteSentence(const std::shared_ptr<const Analysis>& analysis)
{
    return noRouteSentenceAt(Recording(analysis, Extent::WholeMap).lastFrame());
}

} // namespace gridwave
