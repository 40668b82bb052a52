#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/floors_leaps.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/pixel_painter.h"
#include "app/painting/board/terrain_painter.h"
#include "app/painting/scene/scene.h"
#include "app/painting/tools/numbers.h"
#include "app/painting/tools/solid.h"
#include "app/painting/tools/text.h"

#include <QtMath>

#include <cmath>

namespace gridwave {
namespace {

/// Paints the states of one floor: flat marks for those that are done, and solids for the others.
class FloorStates {
public:
    FloorStates(const PaintContext& context, const Scene& scene, const Floors& floors, int pose)
        : context_(context), look_(scene.look()), pose_(pose), solid_(floors.solidOf(pose)),
          shape_(look_.glyph(pose, {}, look_.isWalker() ? 0.74 : 0.58)),
          ground_(context.camera.ground())
    {
    }

    void paint(State state, Status status, int number, double share, Side side = Side::Start) const
    {
        constexpr int shadeCount = 12;
        const int shade = status == Status::Done ? qRound(share * shadeCount) : 0;
        const QColor fill = fillOf(status, 1.0 * shade / shadeCount, context_.theme, side);
        const QPointF foot = ground_.map(look_.restingPoint(state));
        const bool isFlat = status == Status::Done || status == Status::Unseen;
        const double zoom = context_.camera.zoom;
        context_.stampUpright(
            spriteKey(SpriteKind::FloorState, pose_, spriteStyleOf(status, shade, side)), foot,
            QRectF(-0.6 * zoom, -1.5 * zoom, 1.2 * zoom, 2.1 * zoom),
            [&](const PaintContext& local) {
                if (isFlat)
                    return local.drawOnFloor(shape_, fill);
                paintSolid(local, solid_.at({}), solidStyleOf(status, local));
            });
        const double size = std::min({std::max(zoom * 0.28, std::min(zoom * 0.36, 14.0)),
                                      zoom * 0.85 / NumberPainter::digitCountOf(number), 24.0});
        if (size >= 7)
            NumberPainter(context_, QFont::DemiBold)
                .paint(number,
                       isFlat ? foot
                              : context_.camera.project(
                                  raised(look_.restingPoint(state), solid_.height)),
                       qRound(size),
                       status == Status::Unseen
                           ? context_.theme.faintText
                           : inkOn(status == Status::Current ? fill : context_.theme.doneNear));
    }

private:
    const PaintContext& context_;
    const PuzzleLook& look_;
    int pose_;
    Miniature solid_;
    QPainterPath shape_;
    QTransform ground_;
};

void paintStatesOfSearch(const PaintContext& context, const Scene& scene, const FloorStates& states,
                         int plane)
{
    const Frame& frame = scene.frame.value();
    const auto numberOf = [&](State state, int distance) {
        return scene.showsEstimates ? frame.analysis().estimateOf(state) : distance;
    };
    std::vector<State> solids;
    int distance = 0;
    forEachCell(context.camera.visibleArea().within(frame.map().area()), [&](Cell cell) {
        const State state{cell, plane};
        if (const Status status = frame.statusOf(state); status == Status::Done) {
            distance = frame.distanceOf(state, distance);
            states.paint(state, status, numberOf(state, distance), distanceShare(frame, distance),
                         frame.sideOf(state));
        } else if (status != Status::Unseen) {
            solids.push_back(state);
        } else if (scene.showsEstimates && scene.graph->nodeOf(state)) {
            states.paint(state, status, numberOf(state, 0), 0);
        }
    });
    const QTransform ground = context.camera.ground();
    std::ranges::sort(solids, {},
                      [&](State state) { return ground.map(centreOf(state.cell)).y(); });
    for (const State state : solids)
        states.paint(state, frame.statusOf(state), numberOf(state, frame.distanceOf(state)), 0);
}

void paintStatesOfRoute(const PaintContext& context, const Scene& scene, const FloorStates& states,
                        int plane)
{
    const auto [first, last] = movesAround(scene, 300);
    for (int number = first; number <= last; ++number) {
        const State state = scene.route->states[static_cast<std::size_t>(number)];
        if (state.plane == plane)
            states.paint(state, Status::Done, number, number <= scene.routeWalked ? 1 : 0);
    }
    // The actor changes floors half way through its move.
    const Motion& motion = scene.actor.value();
    if ((motion.progress < 0.5 ? motion.from : motion.destination()).plane == plane)
        scene.look().paintActor(context, *scene.map, motion);
}

/// The floors of other memories are folded away while a step has nothing to do with them.
bool showsSketches(const Scene& scene, const Floors& floors)
{
    const auto isSketched = [&](State state) {
        return floors.isSketch(floors.boards().placeOf(state.plane).value_or(0));
    };
    if (!floors.hasSketches() || (scene.pointed && isSketched(*scene.pointed)))
        return floors.hasSketches();
    if (scene.frame) {
        const std::optional<WayBack> way = scene.frame->wayBack();
        return (way && (isSketched(way->from) || isSketched(way->to))) || !scene.frame->current()
            || isSketched(*scene.frame->current())
            || std::ranges::any_of(scene.frame->latestAttempts(), [&](const Attempt& attempt) {
                   return isSketched(attempt.step.to);
               });
    }
    if (!scene.route)
        return false;
    const auto [first, last] = movesAround(scene, 2);
    return std::any_of(scene.route->states.begin() + first, scene.route->states.begin() + last + 1,
                       isSketched);
}

int floorsInSight(const Scene& scene, const Floors& floors)
{
    const int count = floors.boards().count();
    return floors.hasSketches() && !showsSketches(scene, floors) ? std::min(3, count) : count;
}

bool haveOneMemory(const Scene& scene, std::span<const int> planes)
{
    return std::ranges::all_of(planes, [&](int plane) {
        return scene.puzzle->memoryOf({{}, plane}) == scene.puzzle->memoryOf({{}, planes.front()});
    });
}

/// Whether the three large floors have one heading for their memory, and no badges of their own.
bool sharesHeading(const Scene& scene, const Floors& floors)
{
    return floors.hasSketches() && haveOneMemory(scene, std::span(floors.boards().planes).first(3));
}

/// Only its cells, and a dot for each state. It has a zoom of its own, and so no sprites.
void paintSketch(const PaintContext& context, const Scene& scene, int plane)
{
    const Theme& theme = context.theme;
    const Area inView = context.camera.visibleArea().within(scene.shownArea());
    QPainterPath tiles;
    QPainterPath done;
    QPainterPath waiting;
    const QPainterPath mark = scene.look().glyph(plane, {}, 0.7);
    forEachCell(inView, [&](Cell cell) {
        if (scene.map->at(cell) != Tile::Blocked)
            tiles.addRect(inset(rectOf(Area::between(cell, cell)), 0.04));
        const State state{cell, plane};
        if (const Status status = scene.frame ? scene.frame->statusOf(state) : Status::Unseen;
            status != Status::Unseen)
            (status == Status::Done ? done : waiting)
                .addPath(mark.translated(scene.look().restingPoint(state)));
    });
    const auto [first, last] = scene.route ? movesAround(scene, 300) : std::pair(0, -1);
    for (int number = first; number <= last; ++number) {
        if (const State state = scene.route->states[static_cast<std::size_t>(number)];
            state.plane == plane)
            done.addPath(mark.translated(scene.look().restingPoint(state)));
    }
    context.drawOnFloor(tiles, mixed(theme.surface, theme.floorEdge, 0.45));
    context.drawOnFloor(done, fillOf(Status::Done, 0.7, theme));
    context.drawOnFloor(waiting, theme.waiting);
}

void paintFloor(const PaintContext& whole, const Scene& scene, const Floors& floors, int place)
{
    const int plane = floors.boards().planeAt(place);
    const int pose = scene.puzzle->poseOf({{}, plane});
    const PainterScope scope(whole.painter);
    const PaintContext context = whole.through(floors.cameraAt(place));
    context.painter.setClipRect(context.camera.viewport, Qt::IntersectClip);
    if (floors.isSketch(place))
        return paintSketch(context.withoutSprites(), scene, plane);
    Scene bare = mapScene(scene.graph->analysis().level());
    bare.actor = Motion::offTheBoard(plane, pose); // For the stairs, the doors and the bridges.
    bare.view = View::Floors;
    bare.dimUnreachableBy = scene.dimUnreachableBy;
    bare.clock = qFloor(scene.costSoFar());
    const Area inView = context.camera.visibleArea().within(scene.shownArea());
    // Among many floors, the islands of one would mix with the next's.
    if (floors.showShapes() && !scene.look().hasWalls() && floors.boards().count() > 3
        && !floors.hasSketches())
        paintBasePlate(context, scene.shownArea());
    if (floors.showShapes())
        paintTiles(context, bare, inView);
    else if (scene.frame)
        return paintPlaneAsPixels(
            context, scene.frame->showingMemory(scene.puzzle->memoryOf({{}, plane})), pose, inView);
    else
        paintMapAsPixels(context, bare, inView);

    const FloorStates states(context, scene, floors, pose);
    if (scene.frame)
        paintStatesOfSearch(context, scene, states, plane);
    else if (scene.route && context.camera.zoom >= 5)
        paintStatesOfRoute(context, scene, states, plane);
}

void paintFloorName(const PaintContext& context, const Scene& scene, const Floors& floors,
                    int place)
{
    const int plane = floors.boards().planeAt(place);
    BadgedText name = BadgedText::ofPlane(*scene.puzzle, plane);
    if (place < 3 && sharesHeading(scene, floors))
        name.letters.clear();
    if (name.text.isEmpty())
        return;
    const Camera& camera = floors.cameraAt(place);
    const QRectF& room = camera.viewport;
    const double height = roomOfFloorName(camera.picture);
    if (floors.isSketch(place)) {
        const QRectF line = floors.roomOfName(place, 0).adjusted(12, 0, 0, 0);
        const QFont small = name.fitted(interfaceFont(height * 0.43), line.width());
        context.painter.fillRect(QRectF(line.left(), line.center().y() - small.pixelSize() * 0.7,
                                        name.width(small), small.pixelSize() * 1.4),
                                 context.theme.surface); // Leaps pass under it.
        return name.paint(context.painter, {line.left(), line.center().y()}, small,
                          context.theme.faintText);
    }
    const QFont font =
        name.fitted(interfaceFont(height * 0.55, QFont::DemiBold), room.width() - 1.7 * height);
    const QRectF label =
        floors.roomOfName(place, name.width(font) + 1.6 * height).adjusted(0, 1, 0, -2);
    const std::optional<State> busy = scene.frame ? scene.frame->current() : std::nullopt;
    const Theme& theme = context.theme;
    context.painter.fillPath(roundedShape(label, label.height() / 2), theme.surface);
    context.painter.fillPath(scene.look().glyph(plane,
                                                {label.left() + height * 0.65, label.center().y()},
                                                height * 0.55),
                             busy && busy->plane == plane ? theme.current : theme.faintText);
    name.paint(context.painter, {label.left() + height * 1.15, label.center().y()}, font,
               theme.text);
}

void paintHeadingOfFloors(const PaintContext& context, const Scene& scene, const Floors& floors)
{
    const double height = roomOfFloorName(context.camera.picture);
    const BadgedText name = BadgedText::ofMemory(*scene.puzzle, floors.boards().planeAt(0));
    name.paint(context.painter, context.camera.picture.topLeft() + QPointF(18, 10 + height * 0.6),
               name.fitted(interfaceFont(height * 0.52, QFont::DemiBold),
                           0.18 * context.camera.picture.width()),
               context.theme.text);
}

/// It is headed by their memory, if they have only one.
void paintCardOfSketches(const PaintContext& context, const Scene& scene, const Floors& floors)
{
    const QRectF card = floors.cardOfSketches();
    const double height = roomOfFloorName(context.camera.picture);
    const BadgedText name = haveOneMemory(scene, std::span(floors.boards().planes).subspan(3))
        ? BadgedText::ofMemory(*scene.puzzle, floors.boards().planeAt(3))
        : BadgedText{*scene.puzzle, Words::tr("other floors"), {}};
    fillCard(context.painter, card, context.theme.surface);
    const double room = card.width() - (floors.boards().leftOut > 0 ? 104 : 24);
    name.paint(context.painter, card.topLeft() + QPointF(12, height * 0.6),
               name.fitted(interfaceFont(height * 0.44, QFont::DemiBold), room),
               context.theme.faintText);
}

/// Says how many there is no room for.
void paintOtherFloors(const PaintContext& context, const Floors& floors)
{
    const QPointF end = floors.hasSketches()
        ? floors.cardOfSketches().topRight()
            + QPointF(-10, roomOfFloorName(context.camera.picture) * 0.6)
        : context.camera.picture.bottomRight() - QPointF(14, 14);
    if (const int leftOut = floors.boards().leftOut; leftOut > 0)
        drawLineOfText(context.painter, end, Qt::AlignRight, Words::tr("and %1 more").arg(leftOut),
                       interfaceFont(13), context.theme.faintText);
}

/// One board for each plane, with each move as a leap from one to another.
class FloorsPainter final : public ViewPainter {
public:
    QRectF roomOfBoard(const Scene& scene, const QRectF& picture) const override
    {
        return roomsOfFloors(scene, scene.floors().places, picture).front();
    }

    /// A board that is turned square fills the corners that its room shares with another.
    void drawBack(const Scene& scene, Camera& camera) const override
    {
        while (camera.zoom > 8 && Floors(scene, camera).touch())
            camera.zoom = std::floor(camera.zoom * 0.97);
    }

    void paint(const PaintContext& context, const Scene& scene) const override
    {
        const Floors floors(scene, context.camera);
        if (showsSketches(scene, floors))
            paintCardOfSketches(context, scene, floors);
        const int count = floorsInSight(scene, floors);
        if (sharesHeading(scene, floors))
            paintHeadingOfFloors(context, scene, floors);
        for (int place = 0; place < count; ++place)
            paintFloor(context, scene, floors, place);
        if (count == floors.boards().count())
            paintOtherFloors(context, floors);
        if (context.canvas)
            context.canvas->setClip(context.camera.picture);
        paintLeaps(context, scene, floors);
        for (int place = 0; place < count; ++place)
            paintFloorName(context, scene, floors, place);
        if (scene.pointed && floors.has(*scene.pointed))
            context.painter.strokePath(discShape(floors.pixelOf(*scene.pointed),
                                                 std::max(6.0, context.camera.zoom * 0.42)),
                                       roundPen(context.theme.pointer, 3));
    }

    QPointF pixelOf(const Scene& scene, const Camera& camera, State state) const override
    {
        return Floors(scene, camera).pixelOf(state);
    }

    std::optional<State> stateAt(const Scene& scene, const Camera& camera,
                                 QPointF pixel) const override
    {
        const Floors floors(scene, camera);
        std::optional<State> nearest;
        double least = std::max(4.0, camera.zoom * 0.42);
        for (int place = 0, count = scene.frame ? floorsInSight(scene, floors) : 0; place < count;
             ++place) {
            const Cell under = floors.cameraAt(place).cellAt(pixel);
            if (!floors.cameraAt(place).viewport.contains(pixel))
                continue;
            forEachCell(Area::between(under, under).grownBy(2), [&](Cell cell) {
                const State state{cell, floors.boards().planeAt(place)};
                const double away =
                    QLineF(pixel, (2 * floors.pixelOf(state) + floors.footOf(state)) / 3).length();
                if (away < least && scene.frame->statusOf(state) != Status::Unseen) {
                    least = away;
                    nearest = state;
                }
            });
        }
        return nearest;
    }
};

} // namespace

const ViewPainter& floorsPainter()
{
    static const FloorsPainter painter;
    return painter;
}

} // namespace gridwave
