#include "app/exercises/exercise_board.h"

#include "app/wording/puzzle_wording.h"
#include "core/generate/terrain.h"

#include <QKeyEvent>

namespace gridwave {
namespace {

std::optional<Move> moveOfKey(int key)
{
    const std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Space};
    const auto* const found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt
                               : std::optional(static_cast<Move>(found - keys.begin()));
}

} // namespace

ExerciseBoard::ExerciseBoard(const Theme& theme) : SceneView(theme, [this] { return scene(); })
{
    setObjectName("exercise-board");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void ExerciseBoard::show(const Worktop& worktop, ExerciseKind kind, bool takesChoices)
{
    if (!worktop_ || worktop_->level != worktop.level)
        pointed_.reset();
    worktop_ = worktop;
    puzzle_ = worktop.level->puzzle->on(worktop.level->map);
    memory_ = std::min(memory_, puzzle().memoryCount() - 1);
    kind_ = kind;
    takesChoices_ = takesChoices;
    wrong_.reset();
    update();
}

void ExerciseBoard::setMemory(int memory)
{
    memory_ = memory;
    wrong_.reset();
    if (pointed_)
        pointed_->plane = puzzle().planeOf(puzzle().poseOf(*pointed_), memory);
    update();
    emit memoryChanged();
}

void ExerciseBoard::showWrong(State state)
{
    wrong_ = state;
    update();
}

std::optional<Scene> ExerciseBoard::scene() const
{
    if (!worktop_)
        return std::nullopt;
    Scene scene = worktop_->frame
        ? searchScene(worktop_->frame->showingMemory(memory_))
        : mapScene(*worktop_->level, Landmarks::of(*worktop_->level->puzzle, worktop_->level->map));
    if (asksForStates() && takesChoices_)
        scene.offered = offered();
    if (scene.frame)
        return scene;
    scene.landmarks.used = innerArea(puzzle(), scene.map->area());
    scene.actor = Motion{.from = worktop_->actor.value(), .movesBefore = worktop_->actor->plane};
    if (worktop_->route && (kind_ != ExerciseKind::Edit || worktop_->editedCell)) {
        scene.route = &*worktop_->route;
        scene.routeWalked = scene.route->length();
    }
    if (kind_ == ExerciseKind::Route)
        scene.actor->movesBefore = scene.route->length();
    return scene;
}

std::vector<State> ExerciseBoard::candidates() const
{
    const Map& map = worktop_->level->map;
    // Among walls, the puzzle's own tiles are obstacles too, unless a memory can open them.
    const auto bears = [&, hasWalls = lookOf(puzzle()).hasWalls()](Cell cell) {
        return map.at(cell) != Tile::Blocked
            && (!hasWalls || indexOf(map.at(cell)) < commonTileCount || puzzle().memoryCount() > 1);
    };
    std::vector<State> states;
    forEachCell(map.area(), [&](Cell cell) {
        for (int pose = 0; pose < puzzle().poseCount(); ++pose) {
            const State state{cell, puzzle().planeOf(pose, memory_)};
            if (puzzle().hasPlane(state.plane)
                && std::ranges::all_of(puzzle().cellsUnder(state), bears))
                states.push_back(state);
        }
    });
    return states;
}

std::vector<State> ExerciseBoard::offered() const
{
    std::vector<State> states = candidates();
    std::erase_if(states, [this](State state) {
        const bool isUnderActor = worktop_->actor
            && !puzzle().footprint(state).within(puzzle().footprint(*worktop_->actor)).isEmpty();
        return isUnderActor
            || (worktop_->frame && worktop_->frame->statusOf(state) != Status::Unseen);
    });
    return states;
}

State ExerciseBoard::stateNear(QPointF point) const
{
    const Cell cell{qFloor(point.y()), qFloor(point.x())};
    const auto distanceTo = [&](State state) {
        const bool isUnder = puzzle().footprint(state).contains(cell);
        return isUnder ? QLineF(point, lookOf(puzzle()).markerCentre(state)).length() : 9;
    };
    const State nearest = std::ranges::min(candidates(), {}, distanceTo);
    return asksForStates() && distanceTo(nearest) < 1 ? nearest
                                                      : State{cell, puzzle().planeOf(0, memory_)};
}

void ExerciseBoard::paintMarker(const PaintContext& context, State state, const QBrush& fill,
                                const QPen& pen) const
{
    const PuzzleLook& look = lookOf(puzzle());
    context.drawOnFloor(look.markerShape(state.plane).translated(look.markerCentre(state)), fill,
                        pen);
}

void ExerciseBoard::paintOver(const PaintContext& context)
{
    const Theme& theme = context.theme;
    for (const State state : worktop_->found) {
        if (puzzle().memoryOf(state) != memory_)
            continue;
        paintMarker(context, state, theme.target, roundPen(theme.surface, 1.5));
        drawCentredText(
            context.painter, context.camera.ground().map(lookOf(puzzle()).markerCentre(state)),
            QString::number(worktop_->askedNumber),
            interfaceFont(context.stroke(0.2, 10, 22), QFont::DemiBold), inkOn(theme.target));
    }
    paintAskedMove(context);
    const auto frameCell = [&](Cell cell, QColor colour) {
        context.drawOnFloor(roundedShape(inset(rectOf(Area::between(cell, cell)), 0.03), 0.08),
                            Qt::NoBrush, roundPen(colour, 3));
    };
    if (worktop_->editedCell)
        frameCell(*worktop_->editedCell, theme.current);
    if (wrong_)
        paintMarker(context, *wrong_, faded(theme.current, 0.25), dashedPen(theme.current, 3));
    if (pointed_ && takesChoices_ && asksForStates() && pointed_ != wrong_)
        paintMarker(context, *pointed_, Qt::NoBrush, roundPen(theme.pointer, 2.5));
    if (pointed_ && takesChoices_ && kind_ == ExerciseKind::Edit
        && pointed_->cell != worktop_->editedCell)
        frameCell(pointed_->cell, theme.pointer);
}

void ExerciseBoard::paintAskedMove(const PaintContext& context) const
{
    if (!worktop_->askedMove)
        return;
    const QPointF at =
        context.camera.ground().map(lookOf(puzzle()).restingPoint(worktop_->actor.value()));
    const double radius = context.stroke(0.22, 10, 22);
    context.painter.setPen(QPen(context.theme.text, 1.5));
    context.painter.setBrush(context.theme.surface);
    context.painter.drawEllipse(at, radius, radius);
    drawCentredText(context.painter, at, moveSign(*worktop_->askedMove),
                    interfaceFont(radius * 1.3, QFont::Bold), context.theme.text);
}

void ExerciseBoard::choose(State state)
{
    if (!takesChoices_ || !innerArea(puzzle(), worktop_->level->map.area()).contains(state.cell))
        return;
    emit chosen(kind_ == ExerciseKind::Edit ? Response(TileEdit{state.cell, tile_}) : state);
}

void ExerciseBoard::mousePressEvent(QMouseEvent* event)
{
    SceneView::mousePressEvent(event);
    const QPointF point = camera().floorAt(event->position());
    if (!takesChoices_ || event->button() != Qt::LeftButton)
        return;
    if (kind_ == ExerciseKind::Route)
        emit chosen(moveTowards(point, puzzle(), worktop_->actor.value()));
    else
        choose(stateNear(point));
}

void ExerciseBoard::mouseMoveEvent(QMouseEvent* event)
{
    SceneView::mouseMoveEvent(event);
    const State state = stateNear(camera().floorAt(event->position()));
    pointed_ = innerArea(puzzle(), worktop_->level->map.area()).contains(state.cell)
        ? std::optional(state)
        : std::nullopt;
    update();
}

void ExerciseBoard::leaveEvent(QEvent* /*event*/)
{
    pointed_.reset();
    update();
}

/// Arrows walk a route. Otherwise they move a cursor, Space changes its plane, and Enter chooses.
void ExerciseBoard::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Move> move = moveOfKey(event->key());
    const State start = puzzle().startOf(worktop_->level->map).value();
    const State here = pointed_.value_or(State{start.cell, puzzle().planeOf(start.plane, memory_)});
    if (move && kind_ == ExerciseKind::Route)
        emit chosen(*move);
    else if (move)
        pointed_ = {
            innerArea(puzzle(), worktop_->level->map.area()).nearestTo(here.cell + offsetOf(*move)),
            (here.plane + (move == Move::Wait ? 1 : 0)) % puzzle().planeCount()};
    else if (pointed_ && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        choose(*pointed_);
    else
        SceneView::keyPressEvent(event);
    while (pointed_ && !puzzle().hasPlane(pointed_->plane))
        pointed_->plane = (pointed_->plane + 1) % puzzle().planeCount();
    if (move && pointed_ && puzzle().memoryOf(*pointed_) != memory_)
        setMemory(puzzle().memoryOf(*pointed_));
    update();
}

} // namespace gridwave
