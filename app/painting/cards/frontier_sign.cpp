#include "app/painting/cards/frontier_sign.h"

#include "app/painting/tools/paint_context.h"

#include <QPainter>

namespace gridwave {
namespace {

void paintSignArrow(QPainter& painter, const QLineF& line, QColor colour)
{
    painter.setPen(roundPen(colour, 1.5));
    painter.drawLine(line);
    for (const double turn : {140, -140})
        painter.drawLine(QLineF::fromPolar(3.6, line.angle() + turn).translated(line.p2()));
}

/// A row of waiting states between two rails. In a priority queue they are sorted by height.
void paintHolder(QPainter& painter, double left, int count, Frontier frontier, const Theme& theme)
{
    const double right = left + 8 * count + 2;
    for (int place = 0; place < count; ++place) {
        const double height = frontier == Frontier::PriorityQueue ? 4 + 3 * place : 10;
        painter.fillRect(QRectF(left + 2 + 8 * place, 15 - height, 6, height), theme.waiting);
    }
    painter.setPen(roundPen(theme.faintText, 1.3));
    painter.drawLine(QLineF(left, 17.5, right, 17.5));
    if (frontier != Frontier::PriorityQueue)
        painter.drawLine(QLineF(left, 2.5, right, 2.5));
    if (frontier == Frontier::Stack)
        painter.drawLine(QLineF(right, 2.5, right, 17.5));
}

} // namespace

void paintFrontierSign(QPainter& painter, QPointF corner, Frontier frontier, const Theme& theme)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(corner);
    if (frontier == Frontier::RouteStack)
        frontier = Frontier::Stack;
    if (frontier == Frontier::TwoQueues) {
        paintHolder(painter, 0, 2, frontier, theme);
        paintHolder(painter, 43, 2, frontier, theme);
        paintSignArrow(painter, {20, 10, 29, 10}, theme.current);
        return paintSignArrow(painter, {41, 10, 32, 10}, theme.current);
    }
    paintHolder(painter, 14, 4, frontier, theme);
    const bool joinsAtFront = frontier == Frontier::Stack || frontier == Frontier::Deque;
    paintSignArrow(painter, QLineF(11, 0, 1, 0).translated(0, joinsAtFront ? 14 : 10),
                   theme.current);
    if (joinsAtFront)
        paintSignArrow(painter, {1, 6, 11, 6}, theme.target);
    if (frontier == Frontier::PriorityQueue)
        paintSignArrow(painter, {23, 0, 23, 6}, theme.target);
    else if (frontier != Frontier::Stack)
        paintSignArrow(painter, {61, 10, 51, 10}, theme.target);
}

} // namespace gridwave
