#include "app/painting/board/celebration.h"
#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/tools/text.h"

#include <algorithm>
#include <cmath>

namespace gridwave {
namespace {

void paintConfetti(const PaintContext& context, QPointF source, double progress)
{
    constexpr int pieceCount = 42;
    constexpr double goldenAngle = 137.5; // It scatters them evenly with no dice.
    const double reach = context.stroke(2.4, 110, 320);
    const double flown = 1 - std::pow(1 - progress, 3);
    const double size = reach * 0.035 * (1 - eased(3 * progress - 2));
    for (int piece = 0; piece < pieceCount; ++piece) {
        const double way = reach * flown * std::sqrt((piece + 3.0) / pieceCount);
        const QPointF place = source + QLineF::fromPolar(way, piece * goldenAngle).p2()
            + QPointF(0, reach * (0.6 * progress * progress - 0.45 * flown));
        const QPointF half = QLineF::fromPolar(size, piece * 50 + progress * 600).p2();
        context.painter.setPen(QPen(colourOfLetter(piece % 7), size, Qt::SolidLine, Qt::FlatCap));
        context.painter.drawLine(place - half, place + half);
    }
}

/// At the top or the bottom, whichever is farther from the actor.
void paintBanner(const PaintContext& context, QPointF actor, double progress)
{
    const QRectF& room = context.camera.viewport;
    const double height = std::clamp(room.height() / 9.5, 30.0, 110.0);
    const QString text = Words::tr("Solved!");
    const QFont font = interfaceFont(height * 0.48, QFont::Bold);
    QRectF banner(0, 0, widthOf(text, font) + height * 1.6, height);
    const double inwards = height * (1.4 * eased(progress * 2.5) - 0.6);
    banner.moveCenter(
        {room.center().x(),
         actor.y() > room.top() + 3 * height ? room.top() + inwards : room.bottom() - inwards});
    const QColor ink = inkOn(context.theme.target);
    context.painter.setPen(QPen(context.theme.surface, 3));
    context.painter.setBrush(context.theme.target);
    context.painter.drawPath(roundedShape(banner, height / 2));
    const QPointF left(banner.left(), banner.center().y());
    context.painter.setPen(roundPen(ink, height * 0.09));
    context.painter.drawPolyline(QPolygonF{left + QPointF(0.42, 0.02) * height,
                                           left + QPointF(0.56, 0.16) * height,
                                           left + QPointF(0.84, -0.16) * height});
    drawLineOfText(context.painter, left + QPointF(1.08 * height, 0), Qt::AlignLeft, text, font,
                   ink);
}

} // namespace

void paintCelebration(const PaintContext& context, const Scene& scene)
{
    if (scene.celebration <= 0 || !scene.actor)
        return;
    const QPointF actor = context.camera.ground().map(scene.look().actorPosition(*scene.actor));
    if (scene.celebration < 1)
        paintConfetti(context, actor, scene.celebration);
    paintBanner(context, actor, scene.celebration);
}

} // namespace gridwave
