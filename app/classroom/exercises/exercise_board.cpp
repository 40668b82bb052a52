#include "app/classroom/exercises/exercise_board.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/painting/figure/figure.h"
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

void ExerciseBoard::show(const Exercise& exercise, bool takesChoices)
{
    const Situation situation = exercise.situation();
    if (!situation_ || situation_->level != situation.level) {
        pointed_.reset();
        picked_.reset();
    }
    situation_ = situation;
    puzzle_ = situation.level->puzzle->on(situation.level->map);
    memories_ = exercise.memories();
    if (std::ranges::count(memories_, memory_) == 0)
        memory_ = 0;
    if (!situation.joined
             .empty()) // The last turn's moves are drawn, so its board is the one to show.
        memory_ = puzzle().memoryOf(situation.frame.value().lastTaken());
    answering_ = typeOf(exercise.kind()).answering;
    paintsFreely_ = answering_ == Answering::Tiles && exercise.kind() != ExerciseKind::Edit;
    takesChoices_ = takesChoices;
    wrong_.reset();
    pickNextBlank();
    update();
}

/// In reading order, since the search's own would give the numbers away.
void ExerciseBoard::pickNextBlank()
{
    const auto placeOf = [this](State state) {
        const auto readingPlace = [](State any) {
            return std::tuple(any.cell.row, any.cell.column, any.plane);
        };
        return std::tuple(puzzle().memoryOf(state) != memory_,
                          picked_ && readingPlace(state) < readingPlace(*picked_),
                          readingPlace(state));
    };
    std::vector<State> blanks;
    for (const StateLabel& label : situation_->labels) {
        if (!label.number && takesChoices_)
            blanks.push_back(label.state);
    }
    picked_ = blanks.empty() ? std::nullopt : std::optional(std::ranges::min(blanks, {}, placeOf));
    memory_ = picked_ ? puzzle().memoryOf(*picked_) : memory_;
}

void ExerciseBoard::setMemory(int memory)
{
    memory_ = memory;
    wrong_.reset();
    if (pointed_)
        pointed_->plane = puzzle().planeOf(puzzle().poseOf(*pointed_), memory);
    if (picked_ && puzzle().memoryOf(*picked_) != memory)
        picked_.reset();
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
    if (!situation_)
        return std::nullopt;
    Scene scene = situation_->frame
        ? searchScene(situation_->frame->showingMemory(memory_))
        : mapScene(*situation_->level,
                   Landmarks::of(*situation_->level->puzzle, situation_->level->map));
    if (answering_ == Answering::States && takesChoices_ && situation_->joined.empty()
        && !puzzle().isMapless())
        scene.offered = offered();
    if (scene.frame)
        return scene;
    scene.landmarks.used = innerArea(puzzle(), scene.map->area());
    scene.actor =
        Motion{.from = situation_->actor.value(), .movesBefore = situation_->actor->plane};
    if (situation_->route) {
        scene.route = &*situation_->route;
        scene.routeWalked = scene.route->length();
    }
    if (answering_ == Answering::Moves)
        scene.actor->movesBefore = scene.route->length();
    return scene;
}

std::vector<State> ExerciseBoard::candidates() const
{
    const Map& map = situation_->level->map;
    // Among walls, the puzzle's own tiles are obstacles too, unless a memory can open them.
    const auto bears = [&, hasWalls = lookOf(puzzle()).hasWalls()](Cell cell) {
        return map.at(cell) != Tile::Blocked
            && (!hasWalls || indexOf(map.at(cell)) < commonTileCount || puzzle().memoryCount() > 1
                || puzzle().hasCosts());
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
        const bool isUnderActor = situation_->actor
            && !puzzle().footprint(state).within(puzzle().footprint(*situation_->actor)).isEmpty();
        return isUnderActor
            || (situation_->frame && situation_->frame->statusOf(state) != Status::Unseen);
    });
    return states;
}

State ExerciseBoard::stateNear(QPointF point) const
{
    if (puzzle().isMapless())
        return figureStateAt(point);
    const Cell cell{qFloor(point.y()), qFloor(point.x())};
    const auto distanceTo = [&](State state) {
        const bool isUnder = puzzle().footprint(state).contains(cell);
        return isUnder ? QLineF(point, lookOf(puzzle()).markerCentre(state)).length() : 9;
    };
    const State nearest = std::ranges::min(candidates(), {}, distanceTo);
    return asksForStates() && distanceTo(nearest) < 1 ? nearest
                                                      : State{cell, puzzle().planeOf(0, memory_)};
}

QPainterPath ExerciseBoard::outlineOf(State state) const
{
    return Scene{.puzzle = &puzzle(), .map = &situation_->level->map}.outlineOf(state);
}

/// With no map it is the state that is drawn there, and otherwise one off the board.
State ExerciseBoard::figureStateAt(QPointF point) const
{
    const Scene shown = scene().value();
    return Figure(shown).stateAt(point).value_or(State{{-1, -1}});
}

void ExerciseBoard::paintMarker(const PaintContext& context, State state, const QBrush& fill,
                                const QPen& pen) const
{
    context.drawOnFloor(outlineOf(state), fill, pen);
}

void ExerciseBoard::paintLabel(const PaintContext& context, const StateLabel& label) const
{
    const Theme& theme = context.theme;
    const QColor fill = label.number ? theme.target
        : label.state == picked_     ? theme.accent
                                     : theme.surface;
    const QString text = label.number ? QString::number(*label.number) : "?";
    if (const QRectF shape = context.camera.ground().mapRect(outlineOf(label.state).boundingRect());
        puzzle().isMapless()) {
        // It stands where the search's numbers do, clear of the state's name.
        const bool isInside = lookOf(puzzle()).figure()->face() == FigureLook::Face::Distance;
        return drawTag(context.painter,
                       isInside
                           ? shape.center()
                           : QPointF(shape.center().x(), shape.top() - 0.26 * context.camera.zoom),
                       text, interfaceFont(context.stroke(0.26, 10, 20), QFont::DemiBold), fill,
                       context.camera.viewport);
    }
    paintMarker(context, label.state, fill,
                roundPen(label.number ? theme.surface : theme.accent, 1.5));
    const double size = puzzle().poseCount() > 1 ? 0.2 : 0.3;
    drawCentredText(context.painter,
                    context.camera.ground().map(lookOf(puzzle()).markerCentre(label.state)), text,
                    interfaceFont(context.stroke(size, 10, 28), QFont::DemiBold), inkOn(fill));
}

void ExerciseBoard::paintOver(const PaintContext& context)
{
    const Theme& theme = context.theme;
    for (const StateLabel& label : situation_->labels) {
        if (puzzle().memoryOf(label.state) == memory_)
            paintLabel(context, label);
    }
    paintAskedMove(context);
    const auto frameCell = [&](Cell cell, QColor colour) {
        context.drawOnFloor(roundedShape(inset(rectOf(Area::between(cell, cell)), 0.03), 0.08),
                            Qt::NoBrush, roundPen(colour, 3));
    };
    if (situation_->editedCell)
        frameCell(*situation_->editedCell, theme.current);
    paintWrong(context);
    if (pointed_ && takesChoices_ && (asksForStates() || puzzle().isMapless())
        && pointed_ != wrong_)
        paintMarker(context, *pointed_, Qt::NoBrush, roundPen(theme.pointer, 2.5));
    if (pointed_ && takesChoices_ && answering_ == Answering::Tiles
        && pointed_->cell != situation_->editedCell)
        frameCell(pointed_->cell, theme.pointer);
}

/// With a cross, which still shows on a state that has a colour of its own.
void ExerciseBoard::paintWrong(const PaintContext& context) const
{
    if (!wrong_)
        return;
    const QColor colour = context.theme.current;
    paintMarker(context, *wrong_, faded(colour, 0.25), dashedPen(colour, 3));
    const QPointF corner =
        context.camera.ground().map(outlineOf(*wrong_).boundingRect().topRight());
    context.painter.fillPath(discShape(corner, 10), colour);
    drawCentredText(context.painter, corner, "✕", interfaceFont(12, QFont::Bold), inkOn(colour));
}

void ExerciseBoard::paintAskedMove(const PaintContext& context) const
{
    if (!situation_->askedMove)
        return;
    const QPointF at =
        context.camera.ground().map(lookOf(puzzle()).restingPoint(situation_->actor.value()));
    const double radius = context.stroke(0.22, 10, 22);
    context.painter.setPen(QPen(context.theme.text, 1.5));
    context.painter.setBrush(context.theme.surface);
    context.painter.drawEllipse(at, radius, radius);
    drawCentredText(
        context.painter, at, directionSign(*situation_->askedMove),
        interfaceFont(radius * (isLeap(*situation_->askedMove) ? 0.7 : 1.3), QFont::Bold),
        context.theme.text);
}

/// One that has just joined is drawn even if its move took it to another board.
State ExerciseBoard::waitingStateDrawnAt(State place) const
{
    if (situation_->joined.empty())
        return place;
    for (const Attempt& attempt : situation_->frame.value().latestAttempts()) {
        const State joiner = attempt.step.to;
        if (attempt.joins() && joiner.cell == place.cell
            && puzzle().poseOf(joiner) == puzzle().poseOf(place)
            && std::ranges::count(situation_->joined, place) == 0)
            return joiner;
    }
    return place;
}

void ExerciseBoard::choose(State state)
{
    if (!takesChoices_ || !innerArea(puzzle(), situation_->level->map.area()).contains(state.cell))
        return;
    if (answering_ == Answering::Moves && puzzle().isMapless()) {
        if (const auto move =
                moveFromTo(puzzle(), situation_->level->map, situation_->actor.value(), state))
            emit chosen(*move);
        return;
    }
    if (answering_ != Answering::Numbers)
        return emit chosen(answering_ == Answering::Tiles ? Response(TileEdit{state.cell, tile_})
                                                          : waitingStateDrawnAt(state));
    if (const auto label = std::ranges::find(situation_->labels, state, &StateLabel::state);
        label != situation_->labels.end() && !label->number) {
        picked_ = state;
        wrong_.reset();
        update();
        emit blankPicked();
    }
}

void ExerciseBoard::mousePressEvent(QMouseEvent* event)
{
    SceneView::mousePressEvent(event);
    const QPointF point = camera().floorAt(event->position());
    if (!takesChoices_ || event->button() != Qt::LeftButton)
        return;
    if (answering_ == Answering::Moves && !puzzle().isMapless())
        emit chosen(moveTowards(point, puzzle(), situation_->actor.value()));
    else
        choose(stateNear(point));
}

void ExerciseBoard::mouseMoveEvent(QMouseEvent* event)
{
    SceneView::mouseMoveEvent(event);
    const State state = stateNear(camera().floorAt(event->position()));
    if (paintsFreely_ && event->buttons() == Qt::LeftButton && pointed_ != state)
        choose(state);
    pointed_ = innerArea(puzzle(), situation_->level->map.area()).contains(state.cell)
        ? std::optional(state)
        : std::nullopt;
    update();
}

void ExerciseBoard::leaveEvent(QEvent* /*event*/)
{
    pointed_.reset();
    update();
}

/// A wait goes through the poses, and then on to the next board.
void ExerciseBoard::moveCursor(Move move)
{
    const State start = puzzle().startOf(situation_->level->map).value();
    const State here = pointed_.value_or(start);
    int pose = puzzle().poseOf(here);
    auto board =
        static_cast<std::size_t>(std::ranges::find(memories_, memory_) - memories_.begin());
    for (bool goesOn = move == Move::Wait; goesOn;
         goesOn = !puzzle().hasPlane(puzzle().planeOf(pose, memories_[board]))) {
        pose = (pose + 1) % puzzle().poseCount();
        board = (board + (pose == 0 ? 1U : 0U)) % memories_.size();
    }
    const Area inner = innerArea(puzzle(), situation_->level->map.area());
    pointed_ = {inner.nearestTo(here.cell
                                + (puzzle().isMapless()
                                       ? Cell{0, offsetOf(move).row + offsetOf(move).column}
                                       : offsetOf(move))),
                puzzle().planeOf(pose, memories_[board])};
    setMemory(memories_[board]);
}

/// Arrows walk a route. Otherwise they move a cursor, Space changes its plane, and Enter chooses.
void ExerciseBoard::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Move> move = moveOfKey(event->key());
    if (move && answering_ == Answering::Moves && takesChoices_ && !puzzle().isMapless())
        emit chosen(*move);
    else if (move)
        moveCursor(*move);
    else if (pointed_ && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        choose(*pointed_);
    else
        SceneView::keyPressEvent(event);
}

} // namespace gridwave
