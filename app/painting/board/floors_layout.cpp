#include "app/painting/board/floors_layout.h"

#include <algorithm>
#include <cmath>

#include <QMarginsF>

namespace gridwave {

namespace {

/// Names face outwards, since the leaps cross the middle of the picture.
bool isNamedAbove(const QRectF& room, const QRectF& picture)
{
    return room.center().y() < picture.center().y() - roomOfFloorName(picture) / 2 - 1;
}

/// One above two, so that no leap passes over a third. The rooms share the corners that a turned
/// board leaves empty.
std::vector<QRectF> triangleIn(const QRectF& whole, QSizeF board)
{
    const QSizeF wide =
        board.scaled(whole.width() * 0.48, whole.height() * 0.5, Qt::KeepAspectRatio);
    const QSizeF tall =
        board.scaled(whole.width() * 0.42, whole.height() * 0.62, Qt::KeepAspectRatio);
    std::vector rooms(3, QRectF(whole.topLeft(), wide.width() > tall.width() ? wide : tall));
    const double side = std::max(0.0, (whole.width() - 2.8 * rooms[0].width()) / 2);
    const double end = std::max(0.0, (whole.height() - 2.2 * rooms[0].height()) / 2);
    rooms[0].translate((whole.width() - rooms[0].width()) / 2, end);
    rooms[1].moveBottomLeft(whole.bottomLeft() + QPointF(side, -end));
    rooms[2].moveBottomRight(whole.bottomRight() - QPointF(side, end));
    return rooms;
}

/// Their names need the room beside the top one.
bool standInTriangle(int count, const QRectF& picture)
{
    return count == 3 && picture.width() > std::max(700.0, 1.4 * picture.height());
}

/// Where each memory has three floors, six alike would all be too small.
bool sketchesSome(const Scene& scene, int count, const QRectF& picture)
{
    int floorsOfAMemory = 0;
    for (int pose = 0; pose < scene.puzzle->poseCount(); ++pose)
        floorsOfAMemory += scene.puzzle->hasPlane(pose) ? 1 : 0;
    return floorsOfAMemory == 3 && count > 3 && standInTriangle(3, picture);
}

/// In the corner to the right of the triangle's top.
QRectF cardBeside(const QRectF& top, const QRectF& below, const QRectF& picture)
{
    const double left = std::max(top.right() + 4, picture.right() - 0.25 * picture.width());
    return QRectF(QPointF(left, picture.top() + 10), QPointF(picture.right() - 12, below.top() - 6))
        .toRect();
}

void addRoomsOfSketches(std::vector<QRectF>& rooms, int count, const QRectF& picture)
{
    const double name = roomOfFloorName(picture);
    const QRectF card = cardBeside(rooms[0], rooms[2], picture);
    QRectF room = card.adjusted(0.4 * card.width(), name, -4, -4);
    room.setHeight(room.height() / 3);
    for (; std::ssize(rooms) < count; room.translate(0, room.height()))
        rooms.push_back(room);
}

} // namespace

double roomOfFloorName(const QRectF& picture)
{
    return std::round(std::clamp(picture.height() / 19, 20.0, 48.0));
}

std::vector<QRectF> roomsOfFloors(const Scene& scene, int count, const QRectF& picture)
{
    Camera usual{.viewport = picture, .focus = {}};
    aimAsSeenFrom({}, scene, usual);
    const QSizeF board = usual.ground().mapRect(rectOf(scene.shownArea())).size();
    const double name = roomOfFloorName(picture);
    const QRectF whole = picture.marginsRemoved(QMarginsF(0.5, 0.2, 0.5, 0.2) * name);
    if (standInTriangle(count, picture) || sketchesSome(scene, count, picture)) {
        std::vector<QRectF> rooms =
            triangleIn(whole.adjusted(name / 2, 0, -name / 2, 0), board + QSizeF(0.3, 0.6));
        addRoomsOfSketches(rooms, count, picture);
        return rooms;
    }
    const auto sizeWith = [&](int across) {
        const int rows = (count + across - 1) / across;
        return QSizeF(whole.width() / across, std::max(8.0, whole.height() / rows - name));
    };
    const auto widthWith = [&](int across) {
        return board.scaled(sizeWith(across), Qt::KeepAspectRatio).width();
    };
    int across = 1;
    for (int more = 2; more <= count; ++more)
        across = widthWith(more) > widthWith(across) ? more : across;

    const QSizeF size = sizeWith(across);
    const int missing = (across - count % across) % across;
    const bool hasThreePoses = scene.puzzle->poseCount() > 2 && count % 3 == 0;
    const bool isByColumns = hasThreePoses && across == 2 && count == 6; // A memory each.
    std::vector<QRectF> rooms;
    for (int place = missing; place < count + missing; ++place) {
        const int row = isByColumns ? place % 3 : place / across;
        const int column = isByColumns ? place / 3 : place % across;
        const double left = (column - (row == 0 ? missing / 2.0 : 0)) * size.width();
        const QRectF room(whole.topLeft() + QPointF(left, row * (size.height() + name) + name),
                          size);
        rooms.push_back(isNamedAbove(room, picture) ? room : room.translated(0, -name));
    }
    // The first pose leads to both the others, so it stands between them.
    for (std::size_t first = 0; hasThreePoses && missing == 0 && first < rooms.size(); first += 3)
        std::swap(rooms[first], rooms[first + 1]);
    return rooms;
}

Floors::Floors(const Scene& scene, const Camera& camera)
    : scene_(scene), look_(scene.look()), boards_(scene.floors()),
      hasSketches_(sketchesSome(scene, boards_.places, camera.picture))
{
    for (const QRectF& room : roomsOfFloors(scene, boards_.places, camera.picture)) {
        Camera& own = cameras_.emplace_back(camera);
        own.viewport = room;
        own.zoom *= std::min(room.width() / cameraAt(0).viewport.width(),
                             room.height() / cameraAt(0).viewport.height());
    }
    if (!hasSketches_ || scene.fixedFloors)
        return;
    // The floors in use come first, and then any that a move has led to.
    for (const Attempt& attempt :
         scene.frame ? scene.frame->latestAttempts() : std::span<const Attempt>()) {
        if (attempt.step.isLegal() && scene.puzzle->secondCellOf(attempt.step.to))
            std::stable_partition(boards_.planes.begin(), boards_.planes.end(),
                                  [&](int plane) { return plane == attempt.step.to.plane; });
    }
    const bool hasArrived = !scene.frame && scene.actor && scene.actor->progress >= 0.5;
    const int shown = scene.puzzle->memoryOf(hasArrived ? scene.actor->destination()
                                                        : State{{}, scene.planeShown(0)});
    std::stable_partition(boards_.planes.begin(), boards_.planes.end(), [&](int plane) {
        return scene.puzzle->memoryOf({{}, plane}) == shown;
    });
}

QRectF Floors::cardOfSketches() const
{
    return cardBeside(cameraAt(0).viewport, cameraAt(2).viewport, cameraAt(0).picture);
}

bool Floors::touch() const
{
    if (!hasSketches_ && !standInTriangle(boards_.places, cameraAt(0).picture))
        return false;
    const QPolygonF board(inset(rectOf(scene_.shownArea()), -0.15));
    const QPolygonF top = cameraAt(0).ground(-slabThickness).map(board);
    return top.intersects(cameraAt(1).ground().map(board))
        || top.intersects(cameraAt(2).ground().map(board));
}

QRectF Floors::roomOfName(int place, double width) const
{
    const Camera& camera = cameraAt(place);
    const QRectF& room = camera.viewport;
    QRectF name(room.center().x() - width / 2, 0, width, roomOfFloorName(camera.picture));
    const QRectF board = camera.ground().mapRect(rectOf(scene_.shownArea()));
    const double above = std::clamp(board.top() - 0.4 * camera.zoom, room.top(), room.bottom());
    if (isSketch(place)) {
        name.moveLeft(cardOfSketches().left());
        name.moveTop(room.center().y() - name.height() / 2);
        name.setRight(room.left());
    } else if (hasSketches_ || standInTriangle(boards_.places, camera.picture)) {
        // In an outer corner of its room, and beyond it if the board is turned to fill that.
        if (place == 2)
            name.moveBottomRight(board.bottomRight());
        else
            name.moveTopLeft(board.topLeft() - QPointF(place == 0 ? width / 2 : 0, 0));
        const bool isInTheWay =
            camera.ground().map(QPolygonF(rectOf(scene_.shownArea()))).intersects(name);
        if (place == 0 && (isInTheWay || scene_.route)) // An actor stands tall.
            name.moveTopLeft(board.topLeft() - QPointF(width + 8, 0));
        else if (isInTheWay)
            name.moveTop(place == 2 && hasSketches_
                             ? std::min(board.bottom() + 0.2 * camera.zoom,
                                        camera.picture.bottom() - name.height())
                             : above - name.height());
        name.moveTopLeft(
            {std::clamp(name.left(), camera.picture.left(),
                        std::max(camera.picture.left(), camera.picture.right() - width)),
             std::clamp(name.top(), camera.picture.top(), room.bottom())});
    } else if (isNamedAbove(room, camera.picture)) {
        name.moveBottom(above);
    } else {
        name.moveTop(std::clamp(board.bottom() + 0.2 * camera.zoom, room.top(), room.bottom()));
    }
    return name;
}

bool Floors::showShapes() const
{
    const Camera& camera = cameraAt(0);
    const double inView =
        camera.viewport.width() * camera.viewport.height() / camera.ground().determinant();
    const double cells = std::min<double>(inView, scene_.map->rows() * scene_.map->columns());
    return camera.zoom >= 8 && cells * static_cast<double>(cameras_.size()) <= 1500;
}

Miniature Floors::solidOf(int pose) const
{
    if (look_.isWalker())
        return {inset(look_.glyph(pose, {}, 0.74).boundingRect(), 0.04),
                0.27 * look_.actorHeight()};
    Miniature solid = Miniature::of(*scene_.puzzle, pose, 0.42);
    solid.height = std::min(solid.height, 0.56); // Or it would hide the state behind.
    return solid;
}

QPointF Floors::footOf(State state) const
{
    return cameraOf(state).ground().map(look_.restingPoint(state));
}

QPointF Floors::pixelOf(State state) const
{
    const Status status = scene_.frame ? scene_.frame->statusOf(state) : Status::Done;
    const bool isSolid = (status == Status::Waiting || status == Status::Current)
        && !isSketch(boards_.placeOf(state.plane).value_or(0));
    return cameraOf(state).project(raised(
        look_.restingPoint(state), isSolid ? solidOf(scene_.puzzle->poseOf(state)).height : 0));
}

} // namespace gridwave
