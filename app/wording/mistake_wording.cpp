#include "app/wording/mistake_wording.h"

#include "app/wording/narration.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

#include <map>

namespace gridwave {
namespace {

using MistakeWordings = std::map<std::string_view, MistakeWording>;

MistakeWordings searchMistakes()
{
    return {
        {"stack",
         {Words::tr("A stack for the queue"),
          Words::tr("The newest state leaves first, which is depth-first search. It runs down one "
                    "path, so its first arrival at the target need not be the shortest."),
          "state = queue.popleft()", "state = queue.pop()"}},
        {"mark-late",
         {Words::tr("Marking too late"),
          Words::tr("A state is marked when it leaves the queue, so while it waits, other states "
                    "queue it again. The answer is right, but the queue swells with copies. Unless "
                    "they are thrown away, it explodes."),
          "queue.append(nxt); seen.add(nxt)",
          "if state in seen: continue  # after popleft\nseen.add(state)"}},
        {"no-visited",
         {Words::tr("No visited set"),
          Words::tr("Every legal move is queued, even straight back, so the queue multiplies with "
                    "each layer and never empties. We stop it after %1 steps.")
              .arg(numberText(stepLimit)),
          "if nxt is None or nxt in seen: continue", "if nxt is None: continue"}},
    };
}

MistakeWordings blockMistakes()
{
    return {
        {"cell-only",
         {Words::tr("Visited ignores the orientation"),
          Words::tr("Standing on a cell and lying on it lead to different places. With one mark a "
                    "cell, the first to arrive shuts the others out."),
          "if (row, col, orientation) in seen: continue", "if (row, col) in seen: continue"}},
        {"lying-finish",
         {Words::tr("Lying on the target counts"),
          Words::tr("The block must stand on the target. This search stops as soon as half of it "
                    "lies there, so its answer is too small."),
          "return orientation == STANDING and at(row, col) == 'O'",
          "return 'O' in tiles_under(state)"}},
        {"firm-fragile",
         {Words::tr("Standing on fragile tiles"),
          Words::tr("A fragile tile bears a lying block but breaks under a standing one. This "
                    "search stands on it, and finds a short cut that is not there."),
          "if orientation == STANDING: return tile not in '#E'",
          "if orientation == STANDING: return tile != '#'"}},
        {"standing-start",
         {Words::tr("A lying start read as standing"),
          Words::tr("Two X side by side are one lying block. This search stands it up on the first "
                    "X, and so solves another puzzle."),
          "start = (row, col, orientation_of_x(row, col))", "start = (row, col, STANDING)"}},
    };
}

MistakeWordings stairsMistakes()
{
    return {
        {"no-wait",
         {Words::tr("Never waiting"),
          Words::tr("Standing still for a minute is a move: it lets a stair turn your way. Without "
                    "it the search goes the long way round, or finds no route."),
          "MOVES = [UP, DOWN, LEFT, RIGHT, WAIT]", "MOVES = [UP, DOWN, LEFT, RIGHT]"}},
        {"stair-visited",
         {Words::tr("Marking a stair visited"),
          Words::tr(
              "A stair joins one pair of cells now and another a minute later. If the first "
              "crossing marks it, the second, which may be the one that matters, is refused."),
          "if nxt in seen: continue", "if nxt in seen or stair in seen: continue"}},
        {"late-turn",
         {Words::tr("Reading the stair on arrival"),
          Words::tr("What counts is how the stair points at the minute you set out. A minute later "
                    "it has turned, so this search sees every stair the wrong way round."),
          "upright = (stair == '|') == (minute % 2 == 0)",
          "upright = (stair == '|') == ((minute + 1) % 2 == 0)"}},
        {"wait-as-two",
         {Words::tr("Wait and cross as one move"),
          Words::tr("A move of two minutes joins the queue ahead of moves of one, so the queue is "
                    "no longer in order of time. A slower arrival can then get there first."),
          "if turned_away: push(here, minute + 1)", "if turned_away: push(beyond, minute + 2)"}},
    };
}

QString triedSentence(const Frame& frame)
{
    const PuzzleWording& wording = wordingOf(frame.puzzle());
    const Attempt& attempt = frame.attempts().back();
    const TriedMove tried{frame.current().value(), attempt.move, attempt.step, frame.depth()};
    if (attempt.step.verdict == notTried)
        return joined({wording.action(tried), Words::tr("This search never tries that.")});
    if (attempt.outcome == Outcome::Refused)
        return joined({wording.action(tried),
                       Words::tr("It is refused: %1.").arg(outcomeLabel(frame.puzzle(), attempt))});
    if (attempt.outcome == Outcome::AlreadyReached)
        return joined(
            {wording.actionAndResult(tried), Words::tr("That counts as seen, and is not queued.")});
    const int newest = frame.isFirstInFirstOut() ? frame.queueLength() - 1 : 0;
    return joined(
        {wording.actionAndResult(tried),
         Words::tr("That is queued at depth %1.").arg(numberText(frame.depthOfQueued(newest)))});
}

} // namespace

MistakeWording wordingOf(const Mistake& mistake)
{
    MistakeWordings all = searchMistakes();
    all.merge(blockMistakes());
    all.merge(stairsMistakes());
    return all.at(mistake.name);
}

QString nameOf(const Mistake& mistake)
{
    return QString::fromUtf8(mistake.name);
}

QString resultText(Result result)
{
    if (result.wasStopped)
        return Words::tr("Stopped after %1 steps").arg(numberText(stepLimit));
    return result.moves ? movesText(*result.moves) : Words::tr("No route");
}

QString comparedSentence(const Frame& frame, bool tellsAnswer)
{
    if (!tellsAnswer && frame.event() == Event::Found)
        return searchSentence(frame, false);
    const QString current = wordingOf(frame.puzzle()).stateName(frame.current().value_or(State()));
    switch (frame.event()) {
    case Event::Took:
        return Words::tr("Take %1, at depth %2.").arg(current, numberText(frame.depth()));
    case Event::Tried: return triedSentence(frame);
    case Event::Found:
        return Words::tr("Take %1: it counts as the goal, so the answer is %2.")
            .arg(current, movesText(frame.depth()));
    case Event::Exhausted:
        return frame.queueLength() == 0
            ? Words::tr("The queue is empty, so the answer is that there is no route.")
            : Words::tr("Stopped with no answer, and %1 still in the queue.")
                  .arg(statesText(frame.queueLength()));
    default: break;
    }
    if (frame.current() && frame.attempts().empty())
        return Words::tr("Take %1: a copy of a state that is done, so it is thrown away.")
            .arg(current);
    return searchSentence(frame);
}

QString exposureSentence(const Comparison& comparison)
{
    const Tick end = comparison.lastTick();
    if (comparison.isExposed() && !comparison.mistake().changesAnswer)
        return Words::tr("Here the longest queue is %1, not %2.")
            .arg(comparison.wrongAt(end).longestQueue())
            .arg(comparison.rightAt(end).longestQueue());
    if (comparison.isExposed())
        return Words::tr("This map exposes the mistake.");
    return comparison.firstDifference()
        ? Words::tr("The searches differ, but this map lets the mistake get away with it.")
        : Words::tr("On this map the two searches do exactly the same.");
}

} // namespace gridwave
