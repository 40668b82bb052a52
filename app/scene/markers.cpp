#include "app/scene/markers.h"

namespace gridwave {
namespace {

/// The size of type in which a number fits a marker, or 0 if it would be too small to read.
double numberSizeFor(int number, QSizeF marker)
{
    const auto digits = static_cast<double>(QString::number(number).size());
    const double size = std::min(
        {marker.height() * 0.62, marker.width() * 0.72, marker.width() * 1.42 / digits, 24.0});
    return size < 6.5 ? 0 : size;
}

} // namespace

double depthShare(const Frame& frame, int depth)
{
    return static_cast<double>(depth) / std::max(1, frame.finalDepth());
}

QColor fillOf(Status status, double depthShare, const Theme& theme)
{
    switch (status) {
    case Status::Unseen: return theme.isDark ? theme.line : theme.backdrop;
    case Status::Waiting: return theme.waiting;
    case Status::Current: return theme.current;
    case Status::Done: break;
    }
    return mixed(theme.doneNear, theme.doneFar, depthShare);
}

QPen outlineOf(Status status, double width, const Theme& theme)
{
    if (status == Status::Waiting)
        return roundPen(theme.waitingEdge, width);
    return status == Status::Unseen
        ? QPen(Qt::NoPen)
        : roundPen(theme.isDark ? theme.surface : theme.floor, width * 0.8);
}

MarkerPainter::MarkerPainter(const Easel& easel, const Frame& frame)
    : easel_(easel), frame_(frame), look_(lookOf(frame.puzzle())), ground_(easel.camera.ground())
{
    for (int plane = 0; plane < frame.puzzle().planeCount(); ++plane)
        shapes_.push_back(look_.markerShape(plane));
    shapes_.push_back(roundedShape({-0.45, -0.45, 0.9, 0.9}, 0.13));
    for (const QPainterPath& shape : shapes_)
        bounds_.push_back(shape.boundingRect());
}

void MarkerPainter::paint(State state) const
{
    if (frame_.statusOf(state) != Status::Unseen)
        stamp(state, static_cast<std::size_t>(state.plane), look_.markerCentre(state));
}

void MarkerPainter::paintAsCell(State state) const
{
    stamp(state, shapes_.size() - 1, centreOf(state.cell));
}

void MarkerPainter::stamp(State state, std::size_t shape, QPointF centre) const
{
    constexpr std::uint64_t markerKeys = std::uint64_t{1} << 63U;
    const Status status = frame_.statusOf(state);
    const int depth = status == Status::Unseen ? 0 : frame_.depthOf(state);
    const double share = std::round(depthShare(frame_, depth) * 63) / 63;
    const std::uint64_t key = markerKeys | static_cast<std::uint64_t>(depth) << 16U
        | static_cast<std::uint64_t>(qRound(share * 63)) << 8U
        | static_cast<std::uint64_t>(status) << 4U | shape;
    easel_.stamp(key, ground_.map(centre), inset(bounds_[shape], -0.02), [&](const Easel& local) {
        const QColor fill = fillOf(status, share, local.theme);
        local.drawOnFloor(shapes_[shape], fill,
                          outlineOf(status, local.stroke(0.022, 0.9, 2.2), local.theme));
        const double size = numberSizeFor(depth, bounds_[shape].size() * local.camera.zoom);
        if (size > 0 && status != Status::Unseen)
            drawCentredText(local.painter, local.camera.project({}), QString::number(depth),
                            interfaceFont(size, QFont::DemiBold), inkOn(fill));
    });
}

std::optional<State> markerAt(const Frame& frame, QPointF point)
{
    const PuzzleLook& look = lookOf(frame.puzzle());
    std::optional<State> found;
    forEachCell({qFloor(point.y()) - 1, qFloor(point.x()) - 1, 2, 2}, [&](Cell cell) {
        for (int plane = 0; plane < frame.puzzle().planeCount(); ++plane) {
            const State state{cell, plane};
            const QRectF bounds =
                look.markerShape(plane).boundingRect().translated(look.markerCentre(state));
            if (inset(bounds, -0.02).contains(point) && frame.statusOf(state) != Status::Unseen)
                found = state;
        }
    });
    return found;
}

} // namespace gridwave
