#include "app/painting/board/markers.h"

#include "app/painting/board/rounds_painter.h"
#include "app/painting/tools/numbers.h"

namespace gridwave {
namespace {

constexpr double roomyZoom = 60;

/// A waiting state where the board is tilted. One that has just joined has a ring, as in the queue.
void paintToken(const PaintContext& context, const QPainterPath& shape, bool isNew)
{
    const double height = heightOfWaiting(context.camera);
    SolidStyle style = solidStyleOf(Status::Waiting, context);
    style.shine = 0.2;
    if (isNew)
        paintPrism(context, shape, height,
                   {.colour = style.colour,
                    .edge = roundPen(context.theme.target, context.stroke(0.055, 3, 6.5))});
    if (isNew)
        style.edge.setColor(context.theme.floor);
    paintPrism(context, shape, height, style);
}

/// How far a waiting state's mark steps aside, so that the block does not hide its number.
QPointF stepAsideFrom(const QPolygonF& block, QPointF centre, const Camera& camera)
{
    const QRectF bounds = block.boundingRect();
    const QPointF foot = camera.ground().map(centre);
    QRectF face = inset({foot, QSizeF(0, 0)}, -0.14 * camera.zoom)
                      .translated(0, -0.5 * heightOfWaiting(camera) * camera.zoom);
    if (!bounds.intersects(face) || !block.intersects(face))
        return {};
    const double step = std::copysign(0.03 * camera.zoom, foot.x() - bounds.center().x());
    while (block.intersects(face))
        face.translate(step, 0);
    return camera.floorAt({face.center().x() + step, foot.y()}) - centre;
}

/// A block has three states to a cell, which would bury a tilted board that is seen from near by.
/// Those that are done are then left out, unless lines in the picture may lead to any of them.
bool showsFrontierOnly(const Scene& scene, const Camera& camera)
{
    const Frame& frame = scene.frame.value();
    const bool hasLines = scene.showsTree || frame.backtracks() || !frame.traced().empty();
    return !scene.look().isWalker() && camera.zoom >= roomyZoom && frame.current() && !hasLines
        && !scene.showsEstimates;
}

} // namespace

int numberSizeFor(int number, QSizeF marker, const Theme& theme)
{
    const double widest = marker.width()
        * std::min(theme.typeScale > 1 ? 0.9 : 0.72, 1.42 / NumberPainter::digitCountOf(number));
    const double roomy = std::min(
        {marker.height() * (theme.typeScale > 1 ? 0.84 : 0.62), widest, 24 * theme.typeScale});
    // A small marker gives up its margin, if that is enough to make the number easy to read.
    const double tight = std::min({marker.height() * 1.04, widest, 11.0});
    const double size = tight >= 8.5 ? std::max(roomy, tight) : roomy;
    return size < 6.5 ? 0 : qRound(size);
}

double distanceShare(const Frame& frame, int distance)
{
    return static_cast<double>(distance) / std::max(1, frame.finalDistance());
}

QColor fillOf(Status status, double distanceShare, const Theme& theme, Side side)
{
    switch (status) {
    case Status::Unseen: return theme.isDark ? theme.line : theme.backdrop;
    case Status::Waiting: return theme.waiting;
    case Status::Current: return theme.current;
    case Status::Done: break;
    }
    if (side == Side::Target)
        return mixed(theme.target, Qt::white, std::lerp(0.78, 0.3, distanceShare));
    return mixed(theme.doneNear, theme.doneFar, distanceShare);
}

int spriteStyleOf(Status status, int shade, Side side)
{
    return (shade * 2 + static_cast<int>(side)) * 4 + static_cast<int>(status);
}

QPen outlineOf(Status status, double width, const Theme& theme)
{
    if (status == Status::Waiting)
        return roundPen(theme.waitingEdge, width);
    return status == Status::Unseen
        ? QPen(Qt::NoPen)
        : roundPen(theme.isDark ? theme.surface : theme.floor, width * 0.8);
}

SolidStyle solidStyleOf(Status status, const PaintContext& context)
{
    const Theme& theme = context.theme;
    const bool waits = status == Status::Waiting;
    const QColor fill = fillOf(status, 0, theme);
    return {.colour = waits ? fill : fill.lighter(108),
            .edge = roundPen(waits && theme.typeScale > 1 ? theme.waitingEdge : fill.darker(200),
                             context.stroke(0.016, 0.6, 1.4)),
            .shading = waits ? 0.08 : 0.17,
            .shine = waits ? 0.42 : 0.06};
}

bool standsAsBlock(const Frame& frame)
{
    return frame.current() && !lookOf(frame.puzzle()).isWalker()
        && !frame.puzzle().secondCellOf(*frame.current());
}

Miniature blockOfCurrent(const Frame& frame)
{
    return Miniature::of(frame.puzzle(), frame.puzzle().poseOf(frame.current().value()), 0.56);
}

QPolygonF outlineOfCurrentBlock(const Frame& frame, const Camera& camera)
{
    if (camera.isFlat() || !standsAsBlock(frame))
        return {};
    const QPointF centre = lookOf(frame.puzzle()).markerCentre(frame.current().value());
    return silhouetteOf(camera, blockOfCurrent(frame).at(centre));
}

/// Marks that share a cell leave air between them once their numbers are large enough, and more
/// where they would reach over the top of the wall in front.
QPainterPath shapeOfMark(const PaintContext& context, const Puzzle& puzzle, int plane)
{
    const bool isRoomy =
        context.camera.zoom >= roomyZoom && puzzle.poseCount() > 1 && context.theme.typeScale <= 1;
    const bool isBehindWalls = !context.camera.isFlat() && lookOf(puzzle).hasWalls();
    const double scale = !isRoomy ? 1 : isBehindWalls ? 0.82 : 0.9;
    return QTransform::fromScale(scale, scale).map(lookOf(puzzle).markerShape(plane));
}

double heightOfWaiting(const Camera& camera)
{
    return camera.isFlat() ? 0 : 0.07;
}

MarkerPainter::MarkerPainter(const PaintContext& context, const Frame& frame)
    : context_(context), frame_(frame), look_(lookOf(frame.puzzle())),
      ground_(context.camera.ground()), block_(outlineOfCurrentBlock(frame, context.camera)),
      ink_(inkOn(context.theme.doneNear))
{
    for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose) {
        shapes_.push_back(shapeOfMark(context, frame.puzzle(), pose));
        offsets_.push_back(look_.markerOffset(pose));
    }
    shapes_.push_back(roundedShape({-0.45, -0.45, 0.9, 0.9}, 0.13));
    for (const QPainterPath& shape : shapes_)
        bounds_.push_back(shape.boundingRect());
}

MarkerPainter::MarkerPainter(const PaintContext& context, const Scene& scene)
    : MarkerPainter(context, scene.frame.value())
{
    estimated_ = scene.showsEstimates ? &scene.graph.value() : nullptr;
    if (context.camera.isFlat())
        return;
    for (const Attempt& attempt : frame_.latestAttempts()) {
        if (attempt.step.isLegal())
            involved_.push_back(attempt.step.to);
        if (attempt.joins())
            joined_.push_back(attempt.step.to);
    }
    showsFrontierOnly_ = showsFrontierOnly(scene, context.camera);
    for (const std::optional<State>& end : {scene.pointed, frame_.current()}) {
        if (showsFrontierOnly_ && end && frame_.statusOf(*end) != Status::Unseen)
            std::ranges::copy(frame_.pathWithin(*end, context.camera.visibleArea()),
                              std::back_inserter(involved_));
    }
}

bool MarkerPainter::isLeftOut(State state) const
{
    return showsFrontierOnly_ && frame_.statusOf(state) == Status::Done
        && std::ranges::count(involved_, state) == 0;
}

void MarkerPainter::paint(State state) const
{
    paintAt(state, state);
}

void MarkerPainter::paintAt(State state, State place) const
{
    if (frame_.statusOf(state) == Status::Unseen && !(estimated_ && estimated_->nodeOf(state)))
        return;
    if (isShownByItsCell(state, frame_) || isLeftOut(state))
        return;
    const auto pose = static_cast<std::size_t>(frame_.puzzle().poseOf(place));
    QPointF centre = cornerOf(place.cell) + offsets_[pose];
    if (!block_.isEmpty() && frame_.statusOf(state) == Status::Waiting)
        centre += stepAsideFrom(block_, centre, context_.camera);
    stamp(state, pose, centre);
}

void MarkerPainter::paintAsCell(State state) const
{
    stamp(state, shapes_.size() - 1, centreOf(state.cell));
}

void MarkerPainter::stamp(State state, std::size_t shape, QPointF centre) const
{
    constexpr int shadeCount = 12; // Each is a sprite to draw afresh at every zoom.
    const Status status = frame_.statusOf(state);
    const Side side = status == Status::Done ? frame_.sideOf(state) : Side::Start;
    const int distance =
        status == Status::Unseen ? 0 : (lastDistance_ = frame_.distanceOf(state, lastDistance_));
    const int shade =
        status == Status::Done ? qRound(distanceShare(frame_, distance) * shadeCount) : 0;
    const double height = status == Status::Waiting ? heightOfWaiting(context_.camera) : 0;
    const bool isNew = height > 0 && std::ranges::count(joined_, state) > 0;
    const std::uint64_t key = spriteKey(SpriteKind::Marker, 2 * shape + (isNew ? 1 : 0),
                                        spriteStyleOf(status, shade, side));
    context_.stamp(key, ground_.map(centre), inset(bounds_[shape], isNew ? -0.1 : 0),
                   [&](const PaintContext& local) {
                       if (height > 0)
                           return paintToken(local, shapes_[shape], isNew);
                       local.drawOnFloor(
                           shapes_[shape],
                           fillOf(status, 1.0 * shade / shadeCount, local.theme, side),
                           outlineOf(status, local.stroke(0.019, 0.9, 2), local.theme));
                   });
    if (status == Status::Unseen && !estimated_)
        return;
    paintNumber(estimated_ ? frame_.analysis().estimateOf(state) : distance,
                height > 0 ? context_.camera.project(raised(centre, height)) : ground_.map(centre),
                bounds_[shape].size(), status);
}

void MarkerPainter::paintNumber(int number, QPointF pixel, QSizeF face, Status status) const
{
    const Theme& theme = context_.theme;
    const QColor ink = status == Status::Current ? inkOn(theme.current)
        : status == Status::Unseen               ? theme.faintText
                                                 : ink_;
    const double zoom =
        context_.camera.zoom * (context_.camera.isFlat() ? 1 : 0.92); // Foreshortened.
    if (const int size = numberSizeFor(number, face * zoom, theme))
        NumberPainter(context_, QFont::DemiBold).paint(number, pixel, size, ink);
}

std::optional<State> markerAt(const Frame& frame, const Camera& camera, QPointF pixel)
{
    const QPolygonF block = outlineOfCurrentBlock(frame, camera);
    if (block.containsPoint(pixel, Qt::OddEvenFill))
        return frame.current();
    const QPointF point = camera.floorAt(pixel);
    const PuzzleLook& look = lookOf(frame.puzzle());
    std::optional<State> found;
    forEachCell({qFloor(point.y()) - 1, qFloor(point.x()) - 1, 3, 3}, [&](Cell cell) {
        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose) {
            const State state{cell, frame.planeShown(pose)};
            const Status status = frame.statusOf(state);
            QPointF centre = look.markerCentre(state);
            if (status == Status::Waiting)
                centre += stepAsideFrom(block, centre, camera);
            const QRectF bounds = look.markerShape(pose).boundingRect().translated(centre);
            if (status != Status::Unseen && inset(bounds, -0.02).contains(point)
                && (!found || status == Status::Waiting))
                found = state;
        }
    });
    return found;
}

QColor colourOf(Outcome outcome, const Theme& theme)
{
    const std::array colours{theme.current, theme.faintText, theme.target, theme.target};
    return colours.at(static_cast<std::size_t>(outcome));
}

} // namespace gridwave
