#include "app/painting/board/arc.h"

namespace gridwave {

Arc::Arc(const Camera& camera, const PuzzleLook& look, State from, State to)
{
    const QLineF chord(look.markerCentre(from), look.markerCentre(to));
    const QLineF normal = chord.normalVector().unitVector();
    const QTransform ground = camera.ground();
    from_ = ground.map(chord.p1());
    control_ = ground.map(chord.center() + QPointF(normal.dx(), normal.dy()) * look.bowOf(chord));
    to_ = ground.map(chord.p2());
}

void Arc::shiftEnd(QPointF pixels)
{
    control_ += pixels / 2;
    to_ += pixels;
}

QPointF Arc::pointAt(double share) const
{
    const double rest = 1 - share;
    return rest * rest * from_ + 2 * rest * share * control_ + share * share * to_;
}

QPainterPath Arc::path(double first, double last) const
{
    const QPointF heading = (1 - first) * (control_ - from_) + first * (to_ - control_);
    QPainterPath path(pointAt(first));
    path.quadTo(pointAt(first) + (last - first) * heading, pointAt(last));
    return path;
}

double Arc::entryInto(const QRectF& box) const
{
    double share = 1;
    while (share > 0.3 && box.contains(pointAt(share)))
        share -= 0.01;
    return share;
}

QPainterPath Arc::arrowheadAt(double share, double size) const
{
    const QPointF tip = pointAt(share);
    const double back = QLineF(tip, pointAt(share - 0.08)).angle();
    QPainterPath head(tip);
    for (const double spread : {-26.0, 26.0})
        head.lineTo(tip + QLineF::fromPolar(size, back + spread).p2());
    head.closeSubpath();
    return head;
}

} // namespace gridwave
