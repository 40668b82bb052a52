#include "app/scene/route_painter.h"

namespace gridwave {
namespace {

void paintLegs(const Easel& easel, const Scene& scene, const std::vector<std::size_t>& stops)
{
    const std::vector<State>& states = scene.route->states;
    const QTransform ground = easel.camera.ground();
    const double width = easel.stroke(0.045, 2, 4.5);
    QPen dotted = roundPen(faded(easel.theme.accent, 0.75), width * 0.7);
    dotted.setDashPattern({0.1, 2.4});
    for (const std::size_t stop : stops) {
        if (stop == 0)
            continue;
        const QLineF leg = ground.map(QLineF(scene.look().restingPoint(states[stop - 1]),
                                             scene.look().restingPoint(states[stop])));
        const double walked = eased(scene.routeWalked - static_cast<double>(stop - 1));
        if (walked < 1) {
            easel.painter.setPen(dotted);
            easel.painter.drawLine(leg);
        }
        if (walked > 0) {
            easel.painter.setPen(roundPen(easel.theme.accent, width));
            easel.painter.drawLine(leg.p1(), leg.pointAt(walked));
        }
    }
}

/// A dot for each state, and a ring around one where the route waits.
void paintStops(const Easel& easel, const Scene& scene, const std::vector<std::size_t>& stops)
{
    const double radius = easel.stroke(0.065, 2, 6.5);
    easel.painter.setPen(QPen(easel.theme.accent, radius * 0.36));
    for (const std::size_t stop : stops) {
        const QPointF centre =
            easel.camera.ground().map(scene.look().restingPoint(scene.route->states[stop]));
        const bool waits = stop > 0 && scene.route->moves[stop - 1] == Move::Wait;
        const QColor fill = static_cast<double>(stop) <= scene.routeWalked ? easel.theme.accent
                                                                           : easel.theme.surface;
        easel.painter.setBrush(waits ? QBrush() : QBrush(fill));
        easel.painter.drawEllipse(centre, radius * (waits ? 2.1 : 1), radius * (waits ? 2.1 : 1));
    }
}

} // namespace

void paintRoute(const Easel& easel, const Scene& scene)
{
    if (!scene.route)
        return;
    const std::span<const State> states = scene.route->states;
    if (easel.camera.zoom < smallestShapeZoom) {
        const std::size_t walked =
            std::min(static_cast<std::size_t>(scene.routeWalked), states.size() - 1);
        paintThinPath(easel, scene.look(), states.subspan(walked), easel.theme.doneFar);
        return paintThinPath(easel, scene.look(), states.first(walked + 1),
                             scene.isEditable ? easel.theme.accent : easel.theme.current);
    }
    const Area inView = easel.camera.visibleArea().grownBy(2);
    std::vector<std::size_t> stops;
    for (std::size_t stop = 0; stop < states.size(); ++stop) {
        if (inView.contains(states[stop].cell))
            stops.push_back(stop);
    }
    paintLegs(easel, scene, stops);
    paintStops(easel, scene, stops);
}

void paintHint(const Easel& easel, const Scene& scene)
{
    if (!scene.hint)
        return;
    const QRectF landing = inset(rectOf(scene.puzzle->footprint(scene.hint->to)), 0.07);
    easel.drawOnFloor(roundedShape(landing, 0.08), faded(easel.theme.target, 0.25),
                      dashedPen(easel.theme.target, easel.stroke(0.035, 2, 3.5)));
}

void paintThinPath(const Easel& easel, const PuzzleLook& look, std::span<const State> path,
                   QColor colour)
{
    const QTransform ground = easel.camera.ground();
    const QRectF inView = inset(easel.camera.viewport, -3 * smallestShapeZoom);
    const std::size_t stride =
        std::max<std::size_t>(1, static_cast<std::size_t>(1.5 / easel.camera.zoom));
    const PainterScope scope(easel.painter);
    easel.painter.setRenderHint(QPainter::Antialiasing, false);
    // Hairlines side by side: Qt draws them many times faster than one wide line.
    QList<QLineF> lines;
    QPointF last = ground.map(look.restingPoint(path.front()));
    for (std::size_t i = stride; i < path.size() + stride - 1; i += stride) {
        const QPointF next = ground.map(look.restingPoint(path[std::min(i, path.size() - 1)]));
        if (inView.contains(next))
            lines.append({last, next});
        last = next;
    }
    easel.painter.setPen(QPen(colour, 0));
    const double pixel = 1 / easel.painter.device()->devicePixelRatioF();
    for (const QPointF shift : {QPointF(0, 0), QPointF(-pixel, 0), QPointF(0, -pixel)}) {
        easel.painter.translate(shift);
        easel.painter.drawLines(lines);
    }
}

} // namespace gridwave
