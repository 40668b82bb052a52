#include "app/wording/narration.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

namespace gridwave {
namespace {

QString currentName(const Frame& frame)
{
    return wordingOf(frame.puzzle()).stateName(frame.current().value());
}

QString attemptSentence(const Frame& frame)
{
    const PuzzleWording& wording = wordingOf(frame.puzzle());
    const Attempt& attempt = frame.attempts().back();
    const TriedMove tried{frame.current().value(), attempt.move, attempt.step, frame.depth()};
    if (attempt.outcome == Outcome::Refused)
        return joined({wording.refusal(tried), Words::tr("Not queued.")});
    const int depth = frame.depthOf(attempt.step.to);
    QString outcome =
        Words::tr("That was already reached in %1. Not queued.").arg(movesText(depth));
    if (attempt.outcome == Outcome::Queued)
        outcome = Words::tr("That is a new state, so it joins the back of the queue at depth %1.")
                      .arg(numberText(depth));
    else if (depth == 0)
        outcome = Words::tr("That is where the search started. Not queued.");
    return joined({wording.actionAndResult(tried), outcome});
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
    if (frame.queueLength() == 0)
        return Words::tr("Layer %1 is done and led to nothing new, so the queue is empty.")
            .arg(numberText(frame.depth()));
    return Words::tr("Layer %1 is done. The queue now holds exactly the next layer: %2, "
                     "%3 from the start.")
        .arg(numberText(frame.depth()), statesText(frame.queueLength()),
             movesText(frame.depth() + 1));
}

QString noRouteSentenceFor(int statesReached, int greatestDepth)
{
    if (statesReached == 1)
        return Words::tr("There is no route: no move is possible from the start.");
    return Words::tr("There is no route: the search reached %1, up to %2 from the start, and none "
                     "is the goal.")
        .arg(statesText(statesReached), movesText(greatestDepth));
}

QString endSentence(const Frame& frame)
{
    if (!frame.answer())
        return joined({Words::tr("The queue is empty."),
                       noRouteSentenceFor(frame.reachedCount(), frame.depth())});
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
    case Event::Started:
        return Words::tr("The search begins with only the start in the queue: %1, at depth 0.")
            .arg(wordingOf(frame.puzzle()).stateName(frame.queued(0)));
    case Event::Took:
        return (frame.puzzle().isGoal(frame.map(), frame.current().value())
                    ? Words::tr("Take %1 from the front of the queue. The target was found before, "
                                "so try each move from it.")
                    : Words::tr("Take %1 from the front of the queue. It is not the goal, so try "
                                "each move from it."))
            .arg(currentName(frame));
    case Event::Found:
        return Words::tr("Take %1 from the front of the queue: it is the goal! Every nearer state "
                         "came first, so the shortest route is %2.")
            .arg(currentName(frame), movesText(frame.depth()));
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
    return attempt.outcome == Outcome::Queued ? Words::tr("new") : Words::tr("seen");
}

QString solutionSentence(const Puzzle& puzzle, const Route& route, int number)
{
    const PuzzleWording& wording = wordingOf(puzzle);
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

QString noRouteSentence(const Analysis& analysis)
{
    return noRouteSentenceFor(static_cast<int>(analysis.trace().size()),
                              analysis.trace().layerCount() - 1);
}

} // namespace gridwave
