#include "app/base/wording/narration.h"
#include "app/base/wording/words.h"
#include "app/painting/board/arc.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/pixel_painter.h"
#include "app/painting/board/tag_place.h"
#include "app/painting/board/terrain_painter.h"
#include "app/painting/scene/scene.h"
#include "app/painting/tools/numbers.h"
#include "app/painting/tools/solid.h"
#include "app/painting/tools/text.h"

#include <QtMath>

#include <cmath>

namespace gridwave {
namespace {

/// The height of the line that has a floor's name.
double roomOfFloorName(const QRectF& picture)
{
    return std::round(std::clamp(picture.height() / 19, 20.0, 48.0));
}

/// Names face outwards, since the leaps cross the middle of the picture.
bool isNamedAbove(const QRectF& room, const QRectF& picture)
{
    return room.center().y() < picture.center().y() - roomOfFloorName(picture) / 2 - 1;
}

/// Shares a picture out in rows, as many as make the boards largest. The top row has the fewest.
std::vector<QRectF> roomsOfFloors(const Scene& scene, int count, const QRectF& picture)
{
    Camera usual{.viewport = picture, .focus = {}};
    aimAsSeenFrom({}, View::Floors, usual);
    const QSizeF board = usual.ground().mapRect(rectOf(scene.shownArea())).size();
    const double name = roomOfFloorName(picture);
    const auto rowsWith = [&](int across) { return (count + across - 1) / across; };
    const auto sizeWith = [&](int across) {
        return QSizeF(picture.width() / across,
                      std::max(8.0, picture.height() / rowsWith(across) - name));
    };
    const auto boardWith = [&](int across) {
        return board.scaled(sizeWith(across), Qt::KeepAspectRatio);
    };
    int across = 1;
    for (int more = 2; more <= count; ++more)
        across = boardWith(more).width() > boardWith(across).width() ? more : across;

    // Three in a row stand in a triangle, so that no leap passes over the middle one.
    const bool isTriangle = count == 3 && across == 3;
    const double spare =
        isTriangle ? std::max(0.0, sizeWith(3).height() - boardWith(3).height() * 1.2) : 0;
    const QSizeF size = sizeWith(across) - QSizeF(0, spare);
    const int missing = (across - count % across) % across;
    const bool isByColumns =
        scene.puzzle->poseCount() > 1 && across == 2 && count == 6; // A memory each.
    std::vector<QRectF> rooms;
    for (int place = missing; place < count + missing; ++place) {
        const int row = isByColumns ? place % 3 : place / across;
        const int column = isByColumns ? place / 3 : place % across;
        const double left = (column - (row == 0 ? missing / 2.0 : 0)) * size.width();
        const double top = row * (size.height() + name) + (column == 1 ? 0 : spare);
        const QRectF room(picture.topLeft() + QPointF(left, top + name), size);
        rooms.push_back(isNamedAbove(room, picture) ? room : room.translated(0, -name));
    }
    if (isTriangle && scene.puzzle->poseCount() > 1) // The first pose leads to both the others.
        std::swap(rooms[0], rooms[1]);
    return rooms;
}

/// A board for each plane, all seen alike, and where a state stands on them.
class Floors {
public:
    Floors(const Scene& scene, const Camera& camera)
        : scene_(scene), look_(scene.look()), boards_(scene.floors())
    {
        for (const QRectF& room : roomsOfFloors(scene, boards_.places, camera.picture)) {
            cameras_.push_back(camera);
            cameras_.back().viewport = room;
        }
    }

    const Boards& boards() const { return boards_; }
    bool has(State state) const { return boards_.placeOf(state.plane).has_value(); }
    const Camera& cameraAt(int place) const { return cameras_.at(static_cast<std::size_t>(place)); }
    /// A state whose floor is left out is taken to the first.
    const Camera& cameraOf(State state) const
    {
        return cameraAt(boards_.placeOf(state.plane).value_or(0));
    }

    /// All the floors together have no more time than one board.
    bool showShapes() const
    {
        const Camera& camera = cameraAt(0);
        const double inView =
            camera.viewport.width() * camera.viewport.height() / camera.ground().determinant();
        const double cells = std::min<double>(inView, scene_.map->rows() * scene_.map->columns());
        return camera.zoom >= 8 && cells * static_cast<double>(cameras_.size()) <= 1500;
    }

    /// Of the small solid that stands for a waiting state.
    double heightOf(int pose) const
    {
        const Area under = scene_.puzzle->footprint({{}, pose});
        const int parts = scene_.puzzle->hasPlane(pose) ? 1 : 2;
        return 0.4 * look_.actorHeight() / (under.rows * under.columns * parts);
    }

    QPointF footOf(State state) const
    {
        return cameraOf(state).ground().map(look_.restingPoint(state));
    }

    /// The middle of its top, if it is a solid.
    QPointF pixelOf(State state) const
    {
        const Status status = scene_.frame ? scene_.frame->statusOf(state) : Status::Done;
        const bool isSolid = status == Status::Waiting || status == Status::Current;
        return cameraOf(state).project(raised(
            look_.restingPoint(state), isSolid ? heightOf(scene_.puzzle->poseOf(state)) : 0));
    }

private:
    const Scene& scene_;
    const PuzzleLook& look_;
    Boards boards_;
    std::vector<Camera> cameras_;
};

/// Paints the states of one floor: flat marks for those that are done, and solids for the others.
class FloorStates {
public:
    FloorStates(const PaintContext& context, const Scene& scene, const Floors& floors, int pose)
        : context_(context), look_(scene.look()), pose_(pose), height_(floors.heightOf(pose)),
          shape_(look_.glyph(pose, {}, 0.74)), ground_(context.camera.ground())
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
                const QPen edge =
                    roundPen(local.theme.isDark ? fill.darker(250) : local.theme.waitingEdge,
                             local.stroke(0.02, 0.6, 1.3));
                paintSolid(local, Solid::upright(inset(shape_.boundingRect(), 0.02), 0, height_),
                           {.colour = fill, .edge = edge, .shading = 0.2});
            });
        const double size = std::min({zoom * (isFlat ? 0.38 : 0.34),
                                      zoom * 0.85 / NumberPainter::digitCountOf(number), 24.0});
        if (size >= 7)
            NumberPainter(context_, QFont::DemiBold)
                .paint(number,
                       isFlat ? foot
                              : context_.camera.project(raised(look_.restingPoint(state), height_)),
                       qRound(size),
                       status == Status::Unseen
                           ? context_.theme.faintText
                           : inkOn(status == Status::Current ? fill : context_.theme.doneNear));
    }

private:
    const PaintContext& context_;
    const PuzzleLook& look_;
    int pose_;
    double height_;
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

/// The moves of a route that are near enough to the present one to be worth drawing.
std::pair<int, int> movesAround(const Scene& scene, int reach)
{
    const int now = qCeil(scene.routeWalked);
    return {std::max(0, now - reach), std::min(scene.route->length(), now + reach)};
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

void paintFloor(const PaintContext& whole, const Scene& scene, const Floors& floors, int place)
{
    const int plane = floors.boards().planeAt(place);
    const int pose = scene.puzzle->poseOf({{}, plane});
    const PainterScope scope(whole.painter);
    const PaintContext context = whole.through(floors.cameraAt(place));
    context.painter.setClipRect(context.camera.viewport, Qt::IntersectClip);
    Scene bare = mapScene(scene.graph->analysis().level());
    bare.actor = Motion::offTheBoard(plane, pose); // For the stairs, the doors and the bridges.
    bare.dimUnreachableBy = scene.dimUnreachableBy;
    const Area inView = context.camera.visibleArea().within(scene.shownArea());
    if (floors.showShapes()
        && !scene.look().hasWalls()) // Or its islands would mix with the next's.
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
    const BadgedText name = BadgedText::ofPlane(*scene.puzzle, plane);
    if (name.text.isEmpty())
        return;
    const Camera& camera = floors.cameraAt(place);
    const QRectF& room = camera.viewport;
    const QRectF board = camera.ground().mapRect(rectOf(scene.shownArea()));
    const double height = roomOfFloorName(camera.picture);
    const QFont font =
        name.fitted(interfaceFont(height * 0.55, QFont::DemiBold), room.width() - 1.7 * height);
    const double top = isNamedAbove(room, camera.picture)
        ? std::clamp(board.top() - 0.4 * camera.zoom, room.top(), room.bottom()) - height
        : std::clamp(board.bottom() + 0.2 * camera.zoom, room.top(), room.bottom());
    const double width = name.width(font) + 1.6 * height;
    const QRectF label(room.center().x() - width / 2, top + 1, width, height - 3);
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

/// Says how many there is no room for.
void paintOtherFloors(const PaintContext& context, const Floors& floors)
{
    if (const int leftOut = floors.boards().leftOut; leftOut > 0)
        drawLineOfText(context.painter, context.camera.picture.bottomRight() - QPointF(14, 14),
                       Qt::AlignRight, Words::tr("and %1 more").arg(leftOut),
                       interfaceFont(14, QFont::DemiBold), context.theme.faintText);
}

/// It bends upwards, unless that would take it to the names at the top; and is the same both ways.
Arc leapBetween(QPointF from, QPointF to, const Camera& camera)
{
    const QLineF chord(from, to);
    const bool sags = chord.length() > 3 * camera.zoom
        && std::max(from.y(), to.y()) < camera.picture.top() + 0.3 * camera.picture.height();
    const double angle = std::fmod(chord.angle() + 90, 180);
    return {from, to,
            QLineF::fromPolar((24 + 0.16 * chord.length()) * (sags ? -1 : 1), angle).p2()};
}

/// It keeps off the numbers at both its ends.
void paintLeap(const PaintContext& context, QPointF from, QPointF to, const QPen& pen,
               double progress)
{
    const Arc arc = leapBetween(from, to, context.camera);
    const double reach = std::clamp(context.camera.zoom * 0.22, 3.0, 16.0);
    const auto boxAt = [reach](QPointF pixel) { return inset({pixel, QSizeF(0, 0)}, -reach); };
    const double start =
        std::min(0.3, 1 - leapBetween(to, from, context.camera).entryInto(boxAt(from)));
    const double end = std::lerp(start, arc.entryInto(boxAt(to)), std::max(0.15, progress));
    context.painter.strokePath(arc.path(start, end - 0.01), pen);
    context.painter.fillPath(arc.arrowheadAt(end, 5 + 2.6 * pen.widthF()), pen.color());
}

void paintVerdictOnFloor(const PaintContext& context, const Scene& scene, const Floors& floors,
                         const Attempt& attempt, QPointF landing)
{
    const Frame& frame = scene.frame.value();
    const auto boxAt = [&](QPointF pixel) {
        return inset({pixel, QSizeF(0, 0)}, -std::min(context.camera.zoom * 0.4, 40.0));
    };
    const State landed = floors.has(attempt.step.to) ? attempt.step.to : frame.lastTaken();
    const Arc leap = leapBetween(floors.pixelOf(frame.lastTaken()), landing, context.camera);
    Surroundings around{context.camera.picture,
                        {boxAt(leap.pointAt(leap.entryInto(boxAt(landing))))}};
    forEachCell(Area::between(landed.cell, landed.cell).grownBy(4), [&](Cell cell) {
        if (const State state{cell, landed.plane}; frame.statusOf(state) != Status::Unseen)
            around.obstacles.push_back(boxAt(floors.pixelOf(state)) | boxAt(floors.footOf(state)));
    });
    const QFont font = interfaceFont(12 * context.theme.typeScale, QFont::DemiBold);
    const QString label = outcomeLabel(frame, attempt);
    drawTag(context.painter, clearestPlaceBeside(boxAt(landing), tagSizeOf(label, font), around),
            label, font, colourOf(attempt.outcome, context.theme), around.room);
}

void paintLeapsOfSearch(const PaintContext& context, const Scene& scene, const Floors& floors)
{
    const Frame& frame = scene.frame.value();
    const double width = 3 * std::sqrt(context.theme.typeScale);
    if (const std::optional<WayBack> way = frame.wayBack();
        way && floors.has(way->from) && floors.has(way->to))
        paintLeap(
            context, floors.pixelOf(way->from), floors.pixelOf(way->to),
            roundPen(frame.backtracks() ? context.theme.accent : context.theme.current, width),
            eased(scene.attemptProgress));
    for (const Attempt& attempt : frame.latestAttempts()) {
        const bool isAlone = frame.event() == Event::Tried;
        if (!attempt.step.isLegal() && !isAlone) // Among the others it would only be clutter.
            continue;
        const QColor colour = colourOf(attempt.outcome, context.theme);
        if (attempt.step.isLegal() && !floors.has(attempt.step.to))
            continue;
        const QPointF to = attempt.step.isLegal()
            ? floors.pixelOf(attempt.step.to)
            : floors.footOf(
                floors.has(attempt.step.to)
                    ? attempt.step.to
                    : State{scene.look().legOf(frame.lastTaken(), attempt.step.to).to.cell,
                            frame.lastTaken().plane});
        paintLeap(context, floors.pixelOf(frame.current().value()), to,
                  attempt.joins() ? roundPen(colour, width) : dashedPen(colour, width * 0.7),
                  eased(scene.attemptProgress));
        if (isAlone && scene.attemptProgress > 0.6)
            paintVerdictOnFloor(context, scene, floors, attempt, to);
    }
}

void paintLeapsOfRoute(const PaintContext& context, const Scene& scene, const Floors& floors)
{
    const auto [first, last] = movesAround(scene, 2);
    const auto footAfter = [&](int moves) {
        return floors.footOf(scene.route->states[static_cast<std::size_t>(moves)]);
    };
    for (int before = first; before < std::min(last, qCeil(scene.routeWalked) + 1); ++before) {
        const std::span leg =
            std::span(scene.route->states).subspan(static_cast<std::size_t>(before), 2);
        if (!floors.has(leg[0]) || !floors.has(leg[1]))
            continue;
        const double walked = scene.routeWalked - before;
        const bool isNow = walked > 0 && walked <= 1;
        const QPen pen = walked > 0
            ? roundPen(isNow ? context.theme.current : context.theme.accent, isNow ? 2.8 : 1.5)
            : dashedPen(context.theme.accent, 1.5);
        paintLeap(context, footAfter(before), footAfter(before + 1), pen,
                  isNow ? eased(walked) : 1);
    }
}

/// One board for each plane, with each move as a leap from one to another.
class FloorsPainter final : public ViewPainter {
public:
    QRectF roomOfBoard(const Scene& scene, const QRectF& picture) const override
    {
        return roomsOfFloors(scene, scene.floors().places, picture).front();
    }

    void paint(const PaintContext& context, const Scene& scene) const override
    {
        const Floors floors(scene, context.camera);
        for (int place = 0; place < floors.boards().count(); ++place)
            paintFloor(context, scene, floors, place);
        paintOtherFloors(context, floors);
        if (context.canvas)
            context.canvas->setClip(context.camera.picture);
        if (scene.frame)
            paintLeapsOfSearch(context, scene, floors);
        else if (scene.route)
            paintLeapsOfRoute(context, scene, floors);
        for (int place = 0; place < floors.boards().count(); ++place)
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
        for (int place = 0; place < floors.boards().count() && scene.frame; ++place) {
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
