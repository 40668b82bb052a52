#include "app/board/state_rows.h"

#include "app/board/markers.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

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
        drawLineOfText(painter, {alignment == Qt::AlignLeft ? rect.left() : x, rect.center().y()},
                       alignment, text, font, colour);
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

/// Says where a state stands, with %1 for its distance. Place -1 has just left the queue.
QString queueDetail(const Frame& frame, int place)
{
    const bool isCost = frame.puzzle().hasCosts();
    if (place < 0)
        return isCost ? Words::tr("taken · cost %1") : Words::tr("taken · depth %1");
    if (place == 0)
        return isCost ? Words::tr("front · cost %1") : Words::tr("front · depth %1");
    if (place == frame.queueLength() - 1)
        return isCost ? Words::tr("back · cost %1") : Words::tr("back · depth %1");
    return isCost ? Words::tr("cost %1") : Words::tr("depth %1");
}

} // namespace

int queueRowCount(const Frame& frame)
{
    return frame.queueLength() + (frame.current() ? 1 : 0);
}

StateRow queueRowAt(const Frame& frame, int row)
{
    const int place = row - (frame.current() ? 1 : 0);
    const State state = place < 0 ? frame.current().value() : frame.queued(place);
    const bool isNew = std::ranges::any_of(frame.latestAttempts(), [&](const Attempt& attempt) {
        return attempt.joins() && attempt.step.to == state;
    });
    return {.state = state,
            .status = place < 0 ? Status::Current : Status::Waiting,
            .detail =
                queueDetail(frame, place)
                    .arg(numberText(place < 0 ? frame.distance() : frame.distanceOfQueued(place))),
            .isEmphasised = isNew};
}

QString queueHeading(const Frame& frame)
{
    if (frame.frontier() == Frontier::PriorityQueue)
        return Words::tr("Priority queue · %1 waiting").arg(numberText(frame.queueLength()));
    if (frame.frontier() == Frontier::Stack)
        return Words::tr("Stack · %1 waiting, the newest first")
            .arg(numberText(frame.queueLength()));
    return frame.queueLength() == 0
        ? Words::tr("Queue · empty")
        : Words::tr("Queue · %1 waiting").arg(numberText(frame.queueLength()));
}

StateRow moveRowAt(const Route& route, int row, int current)
{
    const auto index = static_cast<std::size_t>(row);
    const Status status = row < current ? Status::Done : Status::Unseen;
    return {.state = route.states.at(index),
            .status = row == current ? Status::Current : status,
            .number = QString::number(row).rightJustified(QString::number(route.length()).size()),
            .sign = row == 0 ? QString() : moveSign(route.moves.at(index - 1))};
}

void paintStateRow(QPainter& painter, QRectF rect, const StateRow& row, const Puzzle& puzzle,
                   const Theme& theme, bool isPointedAt)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    rect.adjust(1, 1.5, -1, -1.5);
    paintRowWash(painter, rect, row, theme, isPointedAt);
    if (!row.number.isEmpty()) {
        const double width = 14 + 8.0 * static_cast<double>(row.number.size());
        writeInRow(painter, takeLeft(rect, width), row.number, Qt::AlignRight, interfaceFont(12),
                   theme.faintText);
        writeInRow(painter, takeLeft(rect, puzzle.moves().back() > Move::Wait ? 52 : 34), row.sign,
                   Qt::AlignHCenter, interfaceFont(15), theme.text);
    }
    const QColor fill =
        row.status == Status::Unseen ? theme.floorEdge : fillOf(row.status, 0.7, theme);
    painter.fillPath(lookOf(puzzle).glyph(row.state.plane, takeLeft(rect, 38).center(), 20), fill);

    rect.adjust(0, 0, -8, 0);
    const QString name = wordingOf(puzzle).stateName(row.state);
    writeInRow(painter, rect, name, Qt::AlignLeft,
               interfaceFont(14, row.isEmphasised ? QFont::DemiBold : QFont::Normal), theme.text);
    takeLeft(rect, widthOf(name, painter.font()) + 6);
    writeInRow(painter, rect, row.detail, Qt::AlignRight, interfaceFont(12), theme.faintText);
}

} // namespace gridwave
