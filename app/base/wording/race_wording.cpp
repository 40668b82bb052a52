#include "app/base/wording/race_wording.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/mistake_wording.h"
#include "app/base/wording/narration.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/slip_wording.h"
#include "app/base/wording/words.h"
#include "core/puzzles/mapless.h"

namespace gridwave {
namespace {

QString notRunSentence(const Race& race, const SharedLevel& level, bool tellsAnswer)
{
    for (const Entrant& entrant :
         std::span(race.lineUp).subspan(mistakeComparedIn(race.lineUp) ? 1 : 0)) {
        if (const QString reason = unfitnessOf(entrant, level); !reason.isEmpty())
            return Words::tr("%1: %2").arg(titleOf(entrant), reason);
    }
    QStringList sentences{tooLargeSentence()};
    for (const auto& [entrant, result] : race.unrecorded)
        sentences << Words::tr("%1: %2.").arg(titleOf(entrant),
                                              resultText(result, race.best, level.puzzle()));
    return tellsAnswer ? joined(sentences) : sentences.front();
}

QString verdictOf(const Race& race)
{
    QStringList winners;
    int expanded = 0;
    for (const Lane& lane : race.lanes) {
        if (!race.isWonBy(lane))
            continue;
        winners << titleOf(lane.entrant);
        expanded = lane.tally.expanded;
    }
    if (winners.isEmpty())
        return Words::tr("Nobody wins: none has the best answer.");
    return (winners.size() == 1 ? Words::tr("%1 wins, with the best answer after expanding %2.")
                                : Words::tr("A tie: %1 have the best answer after expanding %2."))
        .arg(winners.join(Words::tr(", ")), statesText(expanded));
}

QString partingSentence(const Race& race)
{
    const Comparison& comparison = race.comparison.value();
    const std::optional<Tick> tick = race.firstWrongTick();
    if (!tick || !comparison.isExposed())
        return exposureSentence(comparison);
    const auto stepOf = [&](const Lane& lane) {
        return comparedSentence(lane.recording.frameAt(*tick, StepSize::Move), true);
    };
    return joined({Words::tr("They part at the outline, where the right search says “%1” and "
                             "the wrong one “%2”")
                       .arg(stepOf(race.lanes.front()), stepOf(race.lanes.back())),
                   comparison.wrongResult() == comparison.rightResult()
                       ? exposureSentence(comparison)
                       : QString()});
}

/// Where two of the searches first take different states, once that has been seen.
QString firstDifferenceIn(const Race& race, Tick tick)
{
    constexpr Rank mostTurns = 50;
    const auto takenBy = [](const Lane& lane, Rank turn) {
        return lane.recording.frameAt(lane.recording.tickAfter(turn) + 1);
    };
    const Lane& one = race.lanes.front();
    for (Rank turn = 0; turn < mostTurns; ++turn) {
        for (const Lane& other : race.lanes) {
            if (turn >= other.recording.takenBy(tick))
                return {};
            const Frame frame = takenBy(one, turn);
            const State taken = takenBy(other, turn).lastTaken();
            if (taken != frame.lastTaken())
                return Words::tr("They part at state %1, where %2 takes %3 and %4 takes %5.")
                    .arg(numberText(turn + 1), titleOf(one.entrant),
                         wordingOf(frame.puzzle()).stateName(frame.lastTaken()),
                         titleOf(other.entrant), wordingOf(frame.puzzle()).stateName(taken));
        }
    }
    return {};
}

QString standingOf(const Race& race, Tick tick)
{
    QStringList done;
    QStringList searching;
    for (const Lane& lane : race.lanes)
        (lane.hasEndedBy(tick) ? done : searching) << titleOf(lane.entrant);
    if (searching.isEmpty())
        return {};
    if (QString parting =
            done.isEmpty() && !race.comparison ? firstDifferenceIn(race, tick) : QString();
        !parting.isEmpty())
        return parting;
    return joined(
        {done.isEmpty() ? QString() : Words::tr("Finished: %1.").arg(done.join(Words::tr(", "))),
         Words::tr("Still searching: %1.").arg(searching.join(Words::tr(", ")))});
}

} // namespace

QString titleOf(const Entrant& entrant)
{
    if (entrant.watched)
        return forLabel(QString::fromStdString(entrant.watched->name), 40);
    return entrant.mistake ? wordingOf(*entrant.mistake).title : wordingOf(*entrant.method).title;
}

QString nameOf(const Entrant& entrant)
{
    return QString::fromUtf8(entrant.name());
}

QString unfitnessOf(const Entrant& entrant, const SharedLevel& level)
{
    if (entrant.canRunOn(level))
        return {};
    if (entrant.watched)
        return Words::tr("Its log is of another map. Watch it again on this one.");
    if (!entrant.mistake)
        return obstacleSentence(entrant.method->obstacleOn(level.puzzle(), level->map).value());
    if (entrant.mistake->canBeMadeOn(*level))
        return Words::tr("This map is too large to compare on.");
    return entrant.mistake->isFor(level.puzzle())
        ? Words::tr("This mistake needs a map with the twist that it is about.")
        : Words::tr("This mistake needs a map of its own puzzle.");
}

QString explanationOf(const Race& race)
{
    const Mistake* mistake = mistakeComparedIn(race.lineUp);
    return mistake ? wordingOf(*mistake).explanation : QString();
}

QString titleOf(const Lane& lane, const Race& race)
{
    return race.comparison && !lane.entrant.mistake ? Words::tr("The right search")
                                                    : titleOf(lane.entrant);
}

QString codeOf(const Lane& lane, const Race& race)
{
    if (lane.entrant.mistake)
        return wordingOf(*lane.entrant.mistake).wrongCode;
    return race.comparison ? wordingOf(race.comparison->mistake()).rightCode : QString();
}

QString resultText(Result result, Result best, const Puzzle& puzzle)
{
    if (!result.moves)
        return hasGoal(puzzle) || result.wasStopped ? resultText(result) : Words::tr("No target");

    return foundText(puzzle, *result.moves, best.moves.value_or(*result.moves));
}

QString laneSentence(const Lane& lane, const Frame& frame, bool tellsAnswer)
{
    if (lane.entrant.watched && frame.event() == Event::Exhausted)
        return Words::tr("The log ends here.");
    return lane.entrant.mistake || lane.entrant.watched ? comparedSentence(frame, tellsAnswer)
                                                        : searchSentence(frame, tellsAnswer);
}

QString raceSentence(const Race& race, const SharedLevel& level, Tick tick, bool tellsAnswer)
{
    if (race.lanes.empty())
        return notRunSentence(race, level, tellsAnswer);
    if (const WatchedSearch* watched = watchedIn(race.lineUp))
        return slipSentence(*watched, race.best);
    if (!hasGoal(level.puzzle()) && !race.comparison)
        return Words::tr("With no target there is no winner: only the order and the tree differ.");
    if (tick == 0 && !race.comparison)
        return Words::tr("All expand one state at a time. Of those with the best answer, the one "
                         "that expands the fewest wins.");
    if (QString standing = standingOf(race, tick); !standing.isEmpty() && !race.comparison)
        return standing;
    if (!tellsAnswer)
        return Words::tr("The answer is hidden. Press V to reveal it.");
    return race.comparison ? partingSentence(race) : verdictOf(race);
}

QString tooLargeSentence()
{
    return Words::tr("A search that reaches more than %1 is too large to step through.")
        .arg(statesText(static_cast<int>(Analysis::mostRecorded)));
}

} // namespace gridwave
