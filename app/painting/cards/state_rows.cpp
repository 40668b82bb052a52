#include "app/painting/cards/state_rows.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/markers.h"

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

} // namespace

QueueRows::QueueRows(const Frame& frame, Side side)
    : frame_(frame), side_(side), first_(side == Side::Start ? 0 : frame.firstPlaceOfTargetSide()),
      end_(side == Side::Start ? frame.firstPlaceOfTargetSide() : frame.queueLength()),
      takenCount_(frame.current() && frame.side() == side ? 1 : 0)
{
}

/// Place -1 has just left.
QString QueueRows::placeName(int place) const
{
    const bool isStack = frame_.frontier() == Frontier::Stack;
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

StateRow QueueRows::at(int row) const
{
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
        entry.walls =
            place == waitingCount() - 1 ? StateRow::Walls::SidesAndFloor : StateRow::Walls::Sides;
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
    const std::array names{Words::tr("Queue"), Words::tr("Stack"),
                           side_ == Side::Start ? Words::tr("From the start")
                                                : Words::tr("From the target"),
                           Words::tr("Deque"), Words::tr("Priority queue")};
    const QString& name = names.at(static_cast<std::size_t>(frame_.frontier()));
    return waitingCount() == 0 ? Words::tr("%1 · empty").arg(name)
                               : Words::tr("%1 · %2 waiting").arg(name, numberText(waitingCount()));
}

QString QueueRows::caption() const
{
    return frame_.method().priority == Priority::CostAndEstimate
        ? Words::tr("cost + estimate = priority")
        : QString();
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
    paintWalls(painter, rect, row.walls, theme);
    const double margin = row.walls == StateRow::Walls::None ? 1 : 4;
    rect.adjust(margin, 1.5, -margin, -1.5);
    paintRowWash(painter, rect, row, theme, isPointedAt);
    if (!row.number.isEmpty()) {
        const double width = 14 + 8.0 * static_cast<double>(row.number.size());
        writeInRow(painter, takeLeft(rect, width), row.number, Qt::AlignRight, interfaceFont(12),
                   theme.faintText);
        writeInRow(painter, takeLeft(rect, isLeap(puzzle.usualMoves().back()) ? 52 : 34), row.sign,
                   Qt::AlignHCenter, interfaceFont(15), theme.text);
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

} // namespace gridwave
