#include "app/scene/pixel_painter.h"

#include "app/scene/markers.h"

#include <QPaintEngine>

#include <cmath>
#include <map>

namespace gridwave {
namespace {

/// The same picture for a drawing, where an image would blur: one shape for each colour.
void drawAsShapes(QPainter& painter, const QRectF& target, const QImage& image)
{
    std::map<QRgb, QPainterPath> shapes;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0, first = 0; x < image.width(); ++x) {
            if (x + 1 < image.width() && image.pixel(x + 1, y) == image.pixel(x, y))
                continue;
            shapes[image.pixel(x, y)].addRect(first, y, x + 1 - first, 1);
            first = x + 1;
        }
    }
    painter.translate(target.topLeft());
    painter.scale(target.width() / image.width(), target.height() / image.height());
    for (const auto& [colour, shape] : shapes)
        painter.fillPath(shape, QColor(colour));
}

/// Paints `area` from one sample for each cell, or for each pixel where cells are smaller.
template <typename ColourAt>
void paintSampled(const Easel& easel, Area area, ColourAt colourAt)
{
    if (area.isEmpty())
        return;
    const int stride = std::max(1, static_cast<int>(std::ceil(1 / easel.camera.zoom)));
    // Always the same cells, so that the picture does not shimmer as it is panned.
    const Cell first{area.top - area.top % stride, area.left - area.left % stride};
    QImage image((area.right() - first.column + stride - 1) / stride,
                 (area.bottom() - first.row + stride - 1) / stride, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            line[x] = colourAt(first + Cell{y * stride, x * stride});
    }
    const PainterScope scope(easel.painter);
    easel.painter.setRenderHint(QPainter::Antialiasing, false);
    easel.painter.setTransform(easel.camera.ground(), true);
    const QRectF target(cornerOf(first), QPointF(area.right(), area.bottom()));
    if (easel.painter.paintEngine()->type() == QPaintEngine::Raster)
        easel.painter.drawImage(target, image);
    else
        drawAsShapes(easel.painter, target, image);
}

/// Colours for states. Neighbours are mostly at one depth, so the last colour is kept.
class StateColours {
public:
    StateColours(const Frame& frame, const Theme& theme) : frame_(frame), theme_(theme) {}

    std::optional<QRgb> of(State state)
    {
        const Status status = frame_.statusOf(state);
        if (status == Status::Unseen)
            return std::nullopt;
        if (status != Status::Done)
            return theme_.waiting.rgb();
        if (const int depth = frame_.depthOf(state); depth != depth_) {
            depth_ = depth;
            colour_ = fillOf(status, depthShare(frame_, depth), theme_).rgb();
        }
        return colour_;
    }

private:
    const Frame& frame_;
    const Theme& theme_;
    int depth_ = -1;
    QRgb colour_ = 0;
};

/// A dot of at least two pixels for each waiting state, so that sampling cannot lose the frontier.
void paintFrontierDots(const Easel& easel, const Frame& frame, std::optional<int> plane)
{
    constexpr int maxDots = 20'000;
    const QTransform ground = easel.camera.ground();
    const double size = std::max(2.5, easel.camera.zoom * (easel.camera.isFlat() ? 1 : 0.7));
    const PainterScope scope(easel.painter);
    easel.painter.setRenderHint(QPainter::Antialiasing, false);
    for (int place = 0; place < frame.queueLength(); place += 1 + frame.queueLength() / maxDots) {
        const State state = frame.queued(place);
        const QPointF corner = ground.map(centreOf(state.cell)) - QPointF(size, size) / 2;
        if (plane.value_or(state.plane) == state.plane)
            easel.painter.fillRect(QRectF(corner, QSizeF(size, size)), easel.theme.waiting);
    }
}

void paintMarkRings(const Easel& easel, const Map& map)
{
    const double radius = std::max(5.0, easel.camera.zoom * 0.6);
    for (const auto& [mark, colour] : {std::pair(Tile::Start, easel.theme.accent),
                                       std::pair(Tile::Target, easel.theme.target)}) {
        easel.painter.setPen(QPen(colour, radius * 0.5));
        easel.painter.setBrush(easel.theme.surface);
        for (const Cell cell : map.find(mark, 1))
            easel.painter.drawEllipse(easel.camera.ground().map(centreOf(cell)), radius, radius);
    }
}

} // namespace

void paintMapAsPixels(const Easel& easel, const Scene& scene, Area area)
{
    const Theme& theme = easel.theme;
    std::array<QRgb, maxTileCount> plain{};
    std::array<QRgb, maxTileCount> dimmed{};
    for (std::size_t tile = 0; tile < plain.size(); ++tile) {
        QColor colour = scene.look().colourOf(static_cast<Tile>(tile), theme);
        if (colour == theme.backdrop) // Holes need more contrast when they have no edges.
            colour = theme.isDark ? theme.backdrop.darker(160) : theme.floorEdge;
        plain[tile] = colour.rgb();
        dimmed[tile] = mixed(colour, theme.isDark ? theme.backdrop : theme.floorEdge, 0.62).rgb();
    }
    std::optional<StateColours> states;
    if (scene.frame)
        states.emplace(*scene.frame, theme);
    paintSampled(easel, area, [&](Cell cell) {
        const Tile tile = scene.map->at(cell);
        if (tile == Tile::Blocked)
            return plain[0];
        for (int plane = 0; states && plane < scene.puzzle->planeCount(); ++plane) {
            if (const std::optional<QRgb> colour = states->of({cell, plane}))
                return *colour;
        }
        return (scene.dimUnreachableBy && !canBeUsed(*scene.dimUnreachableBy, cell)
                    ? dimmed
                    : plain)[indexOf(tile)];
    });
    if (scene.frame)
        paintFrontierDots(easel, *scene.frame, std::nullopt);
    paintMarkRings(easel, *scene.map);
}

void paintPlaneAsPixels(const Easel& easel, const Frame& frame, int plane, Area area)
{
    StateColours states(frame, easel.theme);
    const QRgb blocked = easel.theme.surface.rgb();
    const QRgb unseen = easel.theme.line.rgb();
    paintSampled(easel, area, [&](Cell cell) {
        return frame.map().at(cell) == Tile::Blocked ? blocked
                                                     : states.of({cell, plane}).value_or(unseen);
    });
    paintFrontierDots(easel, frame, plane);
}

bool canBeUsed(const Analysis& analysis, Cell cell)
{
    if (analysis.canReach(cell))
        return true;
    const auto isCrossed = [&](Move move) {
        for (int plane = 0; plane < analysis.puzzle().planeCount(); ++plane) {
            const State from{cell - offsetOf(move), plane};
            if (!analysis.map().contains(from.cell) || !analysis.trace().contains(from))
                continue;
            const Step step = analysis.puzzle().step(analysis.map(), from, move);
            if (step.isLegal() && step.to.cell == cell + offsetOf(move))
                return true;
        }
        return false;
    };
    return indexOf(analysis.map().at(cell)) >= commonTileCount
        && std::ranges::any_of(fourMoves, isCrossed);
}

} // namespace gridwave
