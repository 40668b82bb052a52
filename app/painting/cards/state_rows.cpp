#include "app/painting/cards/state_rows.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/markers.h"

#include <cmath>

namespace gridwave {
namespace {

QRectF takeLeft(QRectF& rest, double width)
{
    const QRectF left(rest.topLeft(), QSizeF(width, rest.height()));
    rest.setLeft(left.right());
    return left;
}

void writeInRow(QPainter& painter, const QRectF& rect, QString text, Qt::AlignmentFlag alignment,
                const QFont& font, QColor colour)
{
    if (widthOf(text, font) > rect.width())
        text = text.section(" · ", -1); // The last part matters most.
    const double x = alignment == Qt::AlignHCenter ? rect.center().x() : rect.right();
    if (!text.isEmpty())
        drawLineOfText(painter, {x, rect.center().y()}, alignment, text, font, colour);
}

/// Soft edges are slow over a long shape, and a faint colour does not need them.
void fillRounded(QPainter& painter, const QRectF& rect, QColor colour)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(roundedShape(rect, 6), colour);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintRowWash(QPainter& painter, const QRectF& rect, const StateRow& row, const Theme& theme,
                  bool isPointedAt)
{
    if (row.status == Status::Current || row.status == Status::Waiting)
        fillRounded(painter, rect, theme.tint(fillOf(row.status, 0, theme), 0.13));
    if (isPointedAt || row.isEmphasised)
        painter.strokePath(roundedShape(inset(rect, 0.5), 6),
                           isPointedAt ? QPen(theme.pointer, 2) : QPen(theme.target, 1.5));
}

void paintWalls(QPainter& painter, const QRectF& rect, StateRow::Walls walls, const Theme& theme)
{
    constexpr double thickness = 2;
    if (walls == StateRow::Walls::None)
        return;
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(thickness, rect.height())), theme.faintText);
    painter.fillRect(QRectF(rect.topRight(), QSizeF(-thickness, rect.height())).normalized(),
                     theme.faintText);
    if (walls == StateRow::Walls::SidesAndFloor)
        painter.fillRect(QRectF(rect.bottomLeft(), QSizeF(rect.width(), -thickness)).normalized(),
                         theme.faintText);
}

StateRow::Walls wallsAt(int place, int height)
{
    return place == height - 1 ? StateRow::Walls::SidesAndFloor : StateRow::Walls::Sides;
}

/// The cells of one row of the table. The state has the room that the numbers leave.
struct TableCells {
    explicit TableCells(QRectF rest)
        : place(takeLeft(rest, std::clamp(rest.width() - 216, 44.0, 66.0))), body(rest),
          index(takeLeft(rest, 42)), state(takeLeft(rest, rest.width() - 92)),
          distance(takeLeft(rest, 42)), parent(rest)
    {
    }

    QRectF place;
    QRectF body; ///< The other four.
    QRectF index;
    QRectF state;
    QRectF distance;
    QRectF parent;
};

void writeInCell(QPainter& painter, const QRectF& cell, const QString& text, QFont font,
                 QColor colour)
{
    if (const double width = widthOf(text, font); width > cell.width() - 4)
        font =
            interfaceFont(std::floor(font.pixelSize() * (cell.width() - 4) / width), font.weight());
    drawCentredText(painter, cell.center(), text, font, colour);
}

/// A pose is its glyph, since its name would not fit.
void paintStateInCell(QPainter& painter, QRectF cell, State state, const Puzzle& puzzle,
                      const Theme& theme)
{
    const bool hasGlyph = puzzle.poseCount() > 1;
    if (hasGlyph)
        painter.fillPath(lookOf(puzzle).glyph(state.plane, takeLeft(cell, 18).center(), 14),
                         theme.faintText);
    const QString place = puzzle.secondCellOf(state) ? briefPlaceOf(puzzle, state)
                                                     : wordingOf(puzzle).cellName(state.cell);
    const BadgedText name = hasGlyph
        ? BadgedText{puzzle, place, wordingOf(puzzle).memoryTag(state.plane)}
        : BadgedText::ofState(puzzle, state);
    const QFont font = name.fitted(interfaceFont(14, QFont::DemiBold), cell.width());
    name.paint(painter, cell.center() - QPointF(name.width(font) / 2, 0), font, theme.text);
}

void paintTableRow(QPainter& painter, const QRectF& rect, const StateRow& row, const Puzzle& puzzle,
                   const Theme& theme, bool isPointedAt)
{
    const TableCells cells(rect.adjusted(1, 1.5, -1, -1.5));
    fillRounded(painter, cells.body,
                row.status == Status::Done ? theme.tint(theme.faintText, 0.07)
                                           : theme.tint(fillOf(row.status, 0, theme), 0.19));
    paintRowWash(painter, cells.body,
                 {.state = row.state, .status = Status::Done, .isEmphasised = row.isEmphasised},
                 theme, isPointedAt);
    if (!row.sign.isEmpty()) {
        const QString pointing = row.sign + " →";
        if (const QFont font = interfaceFont(12);
            widthOf(pointing, font) <= cells.place.width() - 4)
            writeInRow(painter, cells.place.adjusted(0, 0, -4, 0), pointing, Qt::AlignRight, font,
                       theme.faintText);
        else
            writeInCell(painter, cells.place, row.sign, font, theme.faintText);
    }
    const QFont font = interfaceFont(14);
    writeInCell(painter, cells.index, row.number, font, theme.text);
    paintStateInCell(painter, cells.state, row.state, puzzle, theme);
    writeInCell(painter, cells.distance, QString::number(row.distance), font, theme.text);
    writeInCell(painter, cells.parent, QString::number(row.parent.value()).replace(u'-', u'−'),
                font, theme.text);
}

} // namespace

QueueRows::QueueRows(const Frame& frame, Side side)
    : frame_(frame), side_(side), first_(side == Side::Start ? 0 : frame.firstPlaceOfTargetSide()),
      end_(side == Side::Start ? frame.firstPlaceOfTargetSide() : frame.queueLength()),
      takenCount_(frame.current() && frame.side() == side && !frame.backtracks() ? 1 : 0)
{
}

/// Place -1 has just left.
QString QueueRows::placeName(int place) const
{
    const bool isStack = frame_.frontier() == Frontier::Stack || frame_.backtracks();
    if (place < 0)
        return Words::tr("taken");
    if (frame_.frontier() == Frontier::PriorityQueue)
        return place == 0 ? Words::tr("next") : QString();
    if (place == 0)
        return isStack ? Words::tr("top") : Words::tr("front");
    if (place == waitingCount() - 1)
        return isStack ? Words::tr("bottom") : Words::tr("back");
    return {};
}

StateRow QueueRows::entryOfRoute(int place) const
{
    const PuzzleWording& wording = wordingOf(frame_.puzzle());
    const State state = frame_.queued(place);
    const std::optional<Move> move = frame_.nextMoveOfQueued(place);
    const QString next =
        move ? Words::tr("next: %1").arg(wording.moveName(*move)) : Words::tr("no move left");
    const QString note = placeName(place);
    return {.state = state,
            .status = frame_.statusOf(state),
            .sign = move ? wording.moveSign(*move) : "×",
            .detail = note.isEmpty() ? next : note + " · " + next,
            .isEmphasised = place == 0 && frame_.current() && frame_.current() != state,
            .distance = frame_.distanceOfQueued(place),
            .walls = wallsAt(place, waitingCount())};
}

StateRow QueueRows::at(int row) const
{
    if (frame_.backtracks())
        return entryOfRoute(row);
    const int place = row - takenCount_;
    StateRow entry{.state = place < 0 ? frame_.lastTaken() : frame_.queued(first_ + place),
                   .status = place < 0 ? Status::Current : Status::Waiting,
                   .distance =
                       place < 0 ? frame_.distance() : frame_.distanceOfQueued(first_ + place)};
    QString note = placeName(place);
    for (const Attempt& attempt : frame_.latestAttempts()) {
        if (!attempt.joins() || attempt.step.to != entry.state || frame_.side() != side_)
            continue;
        entry.isEmphasised = true;
        if (attempt.outcome == Outcome::Improved)
            note = Words::tr("was %1").arg(numberText(frame_.distanceBefore(attempt)));
    }
    const bool isDepth = !speaksOfCosts(frame_) && !frame_.method().usesEstimate();
    const QString number = isDepth ? Words::tr("depth %1").arg(numberText(entry.distance))
                                   : priorityText(frame_, entry.state, entry.distance);
    entry.detail = note.isEmpty() ? number : note + " · " + number;
    if (frame_.frontier() == Frontier::Stack && place >= 0)
        entry.walls = wallsAt(place, waitingCount());
    return entry;
}

std::optional<int> QueueRows::rowOf(State state) const
{
    const std::optional<int> place = frame_.placeInQueue(state);
    return place && *place >= first_ && *place < end_ ? std::optional(*place - first_ + takenCount_)
                                                      : std::nullopt;
}

QString QueueRows::heading() const
{
    const std::array names{Words::tr("Queue"),
                           Words::tr("Stack"),
                           side_ == Side::Start ? Words::tr("From the start")
                                                : Words::tr("From the target"),
                           Words::tr("Deque"),
                           Words::tr("Priority queue"),
                           Words::tr("Stack")};
    const QString& name = names.at(static_cast<std::size_t>(frame_.frontier()));
    if (frame_.backtracks() && waitingCount() > 0)
        return name + " · " + statesText(waitingCount());
    return waitingCount() == 0 ? Words::tr("%1 · empty").arg(name)
                               : Words::tr("%1 · %2 waiting").arg(name, numberText(waitingCount()));
}

QString QueueRows::caption() const
{
    if (frame_.backtracks())
        return Words::tr("the route, and each next move");
    return frame_.method().priority == Priority::CostAndEstimate
        ? Words::tr("cost + estimate = priority")
        : QString();
}

QString TableRows::placeName(Rank arrival) const
{
    if (frame_.traced().size() > 1 || frame_.isTracedWhole()) {
        if (arrival == frame_.traced().front())
            return Words::tr("goal");
        return arrival != frame_.traced().back() ? QString()
            : frame_.isTracedWhole()             ? Words::tr("start", "a row of the table")
                                                 : Words::tr("parent");
    }
    if (frame_.current() && arrival == frame_.arrivalLastTaken())
        return Words::tr("taken");
    const int length = frame_.queueLength();
    const bool isFirst = length > 0 && arrival == frame_.arrivalInQueue(0);
    if (frame_.frontier() == Frontier::Stack)
        return isFirst ? Words::tr("top") : QString();
    if (frame_.frontier() == Frontier::PriorityQueue)
        return isFirst ? Words::tr("next") : QString();
    if (length > 0 && arrival == frame_.arrivalInQueue(length - 1))
        return isFirst ? Words::tr("front, back") : Words::tr("back");
    return isFirst ? Words::tr("front") : QString();
}

StateRow TableRows::at(int row) const
{
    const auto arrival = static_cast<Rank>(row);
    const State state = frame_.stateOfArrival(arrival);
    const Rank parent = frame_.parentOfArrival(arrival);
    const bool wasImproved = frame_.arrivalOf(state) != arrival;
    const bool hasJustJoined =
        std::ranges::any_of(frame_.latestAttempts(), [&](const Attempt& any) {
            return any.joins() && any.step.to == state;
        });
    return {.state = state,
            .status = wasImproved ? Status::Done : frame_.statusOfArrival(arrival),
            .number = QString::number(row),
            .sign = wasImproved ? Words::tr("bettered") : placeName(arrival),
            .isEmphasised = frame_.wayBack()
                ? arrival == frame_.traced().back()
                : hasJustJoined && !wasImproved && frame_.traced().empty(),
            .distance = frame_.distanceOfArrival(arrival),
            .parent = parent == arrival ? -1 : qint64{parent}};
}

std::optional<int> TableRows::rowOf(State state) const
{
    return frame_.statusOf(state) == Status::Unseen
        ? std::nullopt
        : std::optional(static_cast<int>(frame_.arrivalOf(state)));
}

QStringList TableRows::headings() const
{
    return {Words::tr("index"), Words::tr("state", "a column"),
            speaksOfCosts(frame_) ? Words::tr("cost", "a column") : Words::tr("depth"),
            Words::tr("parent")};
}

int TableRows::firstOf(int places) const
{
    const Rank busy = frame_.traced().empty() ? frame_.arrivalLastTaken() : frame_.traced().back();
    return std::max(0, std::min(count() - places, static_cast<int>(busy) - places / 5));
}

/// While the route is traced it is the row whose parent is being looked up.
int TableRows::pinned() const
{
    if (frame_.traced().empty())
        return count() - 1;
    return static_cast<int>((frame_.wayBack() ? frame_.traced().last(2) : frame_.traced()).front());
}

StateRow moveRowAt(const Puzzle& puzzle, const Route& route, int row, int current)
{
    const auto index = static_cast<std::size_t>(row);
    const Status status = row < current ? Status::Done : Status::Unseen;
    return {.state = route.states.at(index),
            .status = row == current ? Status::Current : status,
            .number = QString::number(row).rightJustified(QString::number(route.length()).size()),
            .sign = row == 0 ? QString() : wordingOf(puzzle).moveSign(route.moves.at(index - 1))};
}

void paintStateRow(QPainter& painter, QRectF rect, const StateRow& row, const Puzzle& puzzle,
                   const Theme& theme, bool isPointedAt)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (row.parent)
        return paintTableRow(painter, rect, row, puzzle, theme, isPointedAt);
    paintWalls(painter, rect, row.walls, theme);
    const double margin = row.walls == StateRow::Walls::None ? 1 : 4;
    rect.adjust(margin, 1.5, -margin, -1.5);
    paintRowWash(painter, rect, row, theme, isPointedAt);
    if (!row.number.isEmpty()) {
        const double width = 14 + 8.0 * static_cast<double>(row.number.size());
        writeInRow(painter, takeLeft(rect, width), row.number, Qt::AlignRight, interfaceFont(12),
                   theme.faintText);
        const Move last = puzzle.usualMoves().back();
        const bool hasWords = isLeap(last) || last == Move::Wait || puzzle.isMapless();
        writeInRow(painter, takeLeft(rect, hasWords ? 52 : 34),
                   row.sign.size() > 5 ? "→" : row.sign, Qt::AlignHCenter, interfaceFont(15),
                   theme.text);
    }
    const QColor fill =
        row.status == Status::Unseen ? theme.floorEdge : fillOf(row.status, 0.7, theme);
    painter.fillPath(lookOf(puzzle).glyph(row.state.plane, takeLeft(rect, 38).center(), 20), fill);

    rect.adjust(0, 0, -8, 0);
    constexpr double gap = 8;
    const double detailRoom =
        row.detail.isEmpty() ? 0 : widthOf(row.detail.section(" · ", -1), interfaceFont(12)) + gap;
    const BadgedText name = BadgedText::ofState(puzzle, row.state);
    const QFont font =
        name.fitted(interfaceFont(14, row.isEmphasised ? QFont::DemiBold : QFont::Normal),
                    rect.width() - detailRoom);
    name.paint(painter, {rect.left(), rect.center().y()}, font, theme.text);
    takeLeft(rect, name.width(font) + gap);
    writeInRow(painter, rect, row.detail, Qt::AlignRight, interfaceFont(12), theme.faintText);
}

void paintTableHeadings(QPainter& painter, const QRectF& rect, const Frame& frame,
                        const Theme& theme)
{
    const TableCells cells(rect.adjusted(1, 0, -1, 0));
    const QStringList headings = TableRows(frame).headings();
    for (int column = 0;
         const QRectF& cell : {cells.index, cells.state, cells.distance, cells.parent})
        writeInCell(painter, cell, headings.at(column++), interfaceFont(12), theme.faintText);
}

} // namespace gridwave
