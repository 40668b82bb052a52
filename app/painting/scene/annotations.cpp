#include "app/painting/scene/annotations.h"

#include "app/painting/scene/scene.h"

#include <QtMath>

namespace gridwave {
namespace {

constexpr QRgb highlighterYellow = 0xF0E442;
constexpr QRgb highlighterEdge = 0x1C2733;

/// Nothing if the view leaves the state out at the moment.
std::optional<QPointF> pixelIfShown(State state, const Scene& scene, const Camera& camera)
{
    const ViewPainter& painter = kindOf(scene.view).painter();
    if (scene.view != View::Graph)
        return painter.pixelOf(scene, camera, state);
    if (!scene.graph->nodeOf(state))
        return std::nullopt;
    const QPointF pixel = painter.pixelOf(scene, camera, state);
    return painter.stateAt(scene, camera, pixel) == state ? std::optional(pixel) : std::nullopt;
}

/// Looks in widening rings.
std::optional<State> stateNearPixel(QPointF pixel, const Scene& scene, const Camera& camera)
{
    for (int radius = 0; radius <= 160; radius += 8) {
        for (int degrees = 0; degrees < 360; degrees += 20) {
            const QPointF tried = pixel + QLineF::fromPolar(radius, degrees).p2();
            if (const auto state = kindOf(scene.view).painter().stateAt(scene, camera, tried))
                return state;
        }
    }
    return std::nullopt;
}

/// From a line's points to pixels. Nothing if the line does not belong in this picture.
std::optional<QTransform> placingOf(const PenLine& line, const Scene& scene, const Camera& camera)
{
    if (line.view == View::Flat) // The graph has a small board too.
        return scene.view == View::Floors ? std::nullopt : std::optional(camera.ground());
    if (line.view != scene.view)
        return std::nullopt;
    const std::optional<QPointF> origin =
        line.anchor ? pixelIfShown(*line.anchor, scene, camera) : camera.picture.center();
    const double unit = std::hypot(camera.picture.width(), camera.picture.height()) / 100;
    return origin ? std::optional(QTransform(unit, 0, 0, unit, origin->x(), origin->y()))
                  : std::nullopt;
}

/// An edge keeps a mark clear on every colour of the board.
void strokeWithEdge(const PaintContext& context, const QPainterPath& path, QColor colour,
                    QColor edge)
{
    const double width = std::max(3.0, context.camera.picture.height() / 150);
    context.painter.strokePath(path, roundPen(edge, width * 1.7));
    context.painter.strokePath(path, roundPen(colour, width));
}

void paintMark(const PaintContext& context, const Scene& scene, const PenLine& line)
{
    const std::optional<QTransform> placing = placingOf(line, scene, context.camera);
    if (!placing || line.points.isEmpty())
        return;
    const QPolygonF pixels = placing->map(line.points);
    QPainterPath path(pixels.front());
    for (qsizetype i = 1; i < pixels.size(); ++i) // Curves hide the mouse's corners.
        path.quadTo(pixels[i - 1], (pixels[i - 1] + pixels[i]) / 2);
    path.lineTo(pixels.back() + QPointF(0.01, 0)); // A click leaves a dot.
    const PainterScope scope(context.painter);
    if (line.view == View::Flat)
        context.painter.setClipRect(context.camera.viewport, Qt::IntersectClip);
    strokeWithEdge(context, path, context.theme.text, context.theme.surface);
}

QPainterPath outlineOnBoard(const Highlight& highlight, const Scene& scene, const Camera& camera)
{
    const QRectF cell = rectOf(Area::between(highlight.cell, highlight.cell));
    const State state{highlight.cell, highlight.plane.value_or(0)};
    const QRectF marker = scene.outlineOf(state).boundingRect();
    if (marker.isEmpty())
        return {};
    const QRectF around =
        highlight.plane || scene.puzzle->isMapless() ? inset(marker, -0.07) : inset(cell, 0.02);
    const double spare = std::max(0.0, 7 / camera.zoom - 0.5); // So that a tiny cell is seen.
    return camera.ground().map(roundedShape(inset(around, -spare), 0.14));
}

QPainterPath ringsRoundStates(const Highlight& highlight, const Scene& scene, const Camera& camera)
{
    const double radius = std::max(17.0, camera.picture.height() / 27);
    QPainterPath rings;
    for (const int plane : scene.floors().planes) {
        const State state{highlight.cell, plane};
        const std::optional<QPointF> pixel = pixelIfShown(state, scene, camera);
        if (pixel && highlight.plane.value_or(state.plane) == state.plane)
            rings.addEllipse(*pixel, radius, radius);
    }
    return rings;
}

void paintMark(const PaintContext& context, const Scene& scene, const Highlight& highlight)
{
    if (scene.map->contains(highlight.cell))
        strokeWithEdge(context,
                       kindOf(scene.view).spreadsStates
                           ? ringsRoundStates(highlight, scene, context.camera)
                           : outlineOnBoard(highlight, scene, context.camera),
                       highlighterYellow, highlighterEdge);
}

} // namespace

PenLine penLineThrough(const QPolygonF& pixels, const Scene& scene, const Camera& first)
{
    const QPointF middle = pixels.boundingRect().center();
    const Camera camera = scene.painter().cameraAt(scene, first, middle);
    PenLine line;
    if (scene.view == View::Floors || !camera.viewport.contains(middle)) {
        line.view = kindOf(scene.view).spreadsStates ? scene.view : View::Flat;
        if (line.view != View::Flat)
            line.anchor = stateNearPixel(middle, scene, camera);
        if (!placingOf(line, scene, camera))
            line.anchor.reset();
    }
    line.points = placingOf(line, scene, camera).value().inverted().map(pixels);
    for (QPointF& point : line.points) // As a lesson's file keeps it.
        point = QPointF((point * 100).toPoint()) / 100;
    return line;
}

std::optional<Highlight> highlightAt(QPointF pixel, const Scene& scene, const Camera& first)
{
    if (const auto state = scene.painter().stateAt(scene, first, pixel))
        return Highlight{state->cell, state->plane};
    const Camera camera = scene.painter().cameraAt(scene, first, pixel);
    const Cell cell = camera.cellAt(pixel);
    return camera.viewport.contains(pixel) && scene.map->contains(cell)
            && !scene.puzzle->isMapless()
        ? std::optional(Highlight{cell})
        : std::nullopt;
}

void paintAnnotations(const PaintContext& context, const Scene& scene)
{
    if (!scene.annotations)
        return;
    for (const auto& mark : *scene.annotations)
        std::visit([&](const auto& kind) { paintMark(context, scene, kind); }, mark);
}

} // namespace gridwave
