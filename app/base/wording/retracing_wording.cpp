#include "app/base/wording/retracing_wording.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"

namespace gridwave {
namespace {

QString nameIn(const Frame& frame, State state)
{
    return wordingOf(frame.puzzle()).stateName(state);
}

QString popSentence(const Frame& frame)
{
    const std::optional<WayBack> way = frame.wayBack();
    return way ? Words::tr("Pop the dead end %1, and retreat to %2.")
                     .arg(nameIn(frame, way->from), nameIn(frame, way->to))
               : QString();
}

/// From the start's. A long list keeps its two ends.
QString rowsOfRoute(const Frame& frame)
{
    constexpr std::size_t atEachEnd = 6;
    const std::span<const Rank> traced = frame.traced();
    QStringList rows;
    for (std::size_t place = 0; place < traced.size(); ++place) {
        if (place == atEachEnd && traced.size() > 2 * atEachEnd + 1) {
            rows.prepend("…");
            place = traced.size() - atEachEnd;
        }
        rows.prepend(QString::number(traced[place]));
    }
    return rows.join(" → ");
}

} // namespace

QString pushSentence(const Frame& frame, const Attempt& attempt)
{
    if (attempt.outcome == Outcome::Refused)
        return Words::tr("Not pushed.");
    if (!attempt.joins())
        return frame.statusOf(attempt.step.to) == Status::Done
            ? Words::tr("That has proved a dead end already. Not pushed.")
            : Words::tr("That is on the stack already. Not pushed.");
    const std::optional<Move> next = frame.nextMoveOfQueued(1);
    return next
        ? Words::tr("That is new, so it is pushed at once. The entry under it remembers "
                    "its next move: %1.")
              .arg(wordingOf(frame.puzzle()).moveName(*next))
        : Words::tr("That is new, so it is pushed at once. The entry under it has no move left.");
}

QString retreatSentence(const Frame& frame)
{
    const std::optional<Move> next = frame.nextMoveOfQueued(0);
    return joined({popSentence(frame),
                   next ? Words::tr("It goes on with the move that it remembers: %1.")
                              .arg(wordingOf(frame.puzzle()).moveName(*next))
                        : Words::tr("It has no move left, so it is a dead end too.")});
}

QString turnOnTopSentence(const Frame& frame, const QString& outcomes)
{
    if (frame.attempts().empty() && frame.wayBack())
        return retreatSentence(frame);
    const QString current = nameIn(frame, frame.lastTaken());
    const bool pushes = !frame.attempts().empty() && frame.attempts().back().joins();
    return joined(
        {popSentence(frame),
         pushes ? Words::tr("From %1, push %2 (%3).")
                      .arg(current, nameIn(frame, frame.queued(0)), outcomes)
                : Words::tr("From %1 no move leads to a new state, so it is a dead end (%2).")
                      .arg(current, outcomes)});
}

QString diveSentence(const Frame& frame)
{
    return (frame.queued(0) == frame.lastTaken()
                ? Words::tr("There is no way on from %1, so it will be popped.")
                : Words::tr("The retreat has ended at %1, which still had a way on."))
        .arg(nameIn(frame, frame.lastTaken()));
}

QString tracingSentence(const Frame& frame, bool tellsAnswer)
{
    const std::span<const Rank> traced = frame.traced();
    const QString row = QString::number(traced.back());
    if (frame.isTracedWhole())
        return joined(
            {Words::tr("Row %1 has the parent −1, so it is the start. Turned round, these "
                       "rows are the route: %2.")
                 .arg(row, rowsOfRoute(frame)),
             tellsAnswer
                 ? Words::tr("It takes %1.").arg(movesText(static_cast<int>(traced.size()) - 1))
                 : QString()});
    const std::optional<WayBack> way = frame.wayBack();
    if (!way)
        return Words::tr("Now follow the parents back from row %1.").arg(row);
    return Words::tr(
               "Row %1 has the parent %2. So the route comes to %3 from the state in row %2: %4.")
        .arg(QString::number(traced.last(2).front()), row, nameIn(frame, way->from),
             nameIn(frame, way->to));
}

QString wayBackLabel(const Frame& frame)
{
    return frame.backtracks() ? Words::tr("retreat")
                              : Words::tr("row %1").arg(frame.traced().back());
}

} // namespace gridwave
