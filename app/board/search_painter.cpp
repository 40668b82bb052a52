#include "app/board/search_painter.h"

#include "app/board/arc.h"
#include "app/board/markers.h"
#include "app/board/route_painter.h"
#include "app/wording/narration.h"

namespace gridwave {
namespace {

template <typename Visit>
void forEachStateInView(const PaintContext& context, const Frame& frame, Visit visit)
{
    const QTransform ground = context.camera.ground();
    const QRectF inView = inset(context.camera.viewport, -2 * context.camera.zoom);
    forEachCell(context.camera.visibleArea().grownBy(1).within(frame.map().area()), [&](Cell cell) {
        if (!inView.contains(ground.map(cornerOf(cell))))
            return;
        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose)
            visit(State{cell, frame.planeShown(pose)});
    });
}

/// A puzzle has only a handful of kinds of arc, so they are stamped like markers.
void stampArc(const PaintContext& context, const Puzzle& puzzle, const PuzzleLook& look, State from,
              State to, const QPen& pen, int style)
{
    if (context.camera.zoom > 100
        || isLongLeap(from, to)) // Then an arc is too large to be worth keeping.
        return context.painter.strokePath(Arc(context.camera, look, from, to).path(), pen);
    const State localFrom{from.cell - to.cell, from.plane};
    const QRectF reach =
        inset(QRectF(look.markerCentre(localFrom), look.markerOffset(to.plane)).normalized(), -0.6);
    context.stamp(spriteKeyOfMove(SpriteKind::Arc, puzzle, from, to, style),
                  context.camera.ground().map(cornerOf(to.cell)), reach,
                  [&](const PaintContext& local) {
                      local.painter.strokePath(
                          Arc(local.camera, look, localFrom, {{}, to.plane}).path(), pen);
                  });
}

void paintTree(const PaintContext& context, const Frame& frame)
{
    const PuzzleLook& look = lookOf(frame.puzzle());
    const QPen pen = roundPen(faded(context.theme.accent, 0.75),
                              context.stroke(0.018, 1.1, 2) * context.theme.typeScale);
    forEachStateInView(context, frame, [&](State state) {
        if (const std::optional<State> parent =
                frame.statusOf(state) == Status::Unseen ? std::nullopt : frame.parentOf(state))
            stampArc(context, frame.puzzle(), look, *parent, state, pen, 0);
    });
}

void paintPathTo(const PaintContext& context, const Frame& frame, State state, QColor colour)
{
    constexpr std::size_t longestShown = 100'000;
    const PuzzleLook& look = lookOf(frame.puzzle());
    const std::vector<State> path = frame.pathTo(state, longestShown);
    if (!showsShapes(context.camera, frame.map()))
        return paintThinPath(context, frame.puzzle(), path, colour);
    const QPen pen = roundPen(colour, context.stroke(0.03, 2.4, 3.2) * context.theme.typeScale);
    const int style = colour == context.theme.current ? 1 : 2;
    const bool isCrowded = context.camera.zoom < 48; // Then the markers hide most of each arc.
    for (const std::size_t place : placesInView(path, frame.puzzle(), context.camera)) {
        const State to = path[place];
        if (place > 0)
            stampArc(context, frame.puzzle(), look, path[place - 1], to, pen, style);
        if (!isCrowded)
            continue;
        context.stamp(spriteKey(SpriteKind::Ring, frame.puzzle().poseOf(to), style),
                      context.camera.ground().map(look.markerCentre(to)), {-0.5, -0.5, 1, 1},
                      [&](const PaintContext& local) {
                          local.drawOnFloor(look.markerShape(to.plane), Qt::NoBrush,
                                            roundPen(colour, 4));
                      });
    }
}

void paintFootprint(const PaintContext& context, const Puzzle& puzzle, State state, QColor colour)
{
    const QRectF cells = rectOf(puzzle.footprint({{}, state.plane}));
    context.stamp(spriteKey(SpriteKind::Footprint, puzzle.poseOf(state), colour.rgb() & 0xFFFFFFU),
                  context.camera.ground().map(cornerOf(state.cell)), cells,
                  [&](const PaintContext& local) {
                      local.drawOnFloor(roundedShape(inset(cells, 0.06), 0.09), faded(colour, 0.12),
                                        QPen(colour, 2.2));
                  });
}

/// A marker's outline in pixels, with a margin, and large enough to see from any distance.
QPainterPath haloOf(const PaintContext& context, const PuzzleLook& look, State state, double margin)
{
    const QPointF centre = look.markerCentre(state);
    if (context.camera.zoom < smallestShapeZoom)
        return discShape(context.camera.ground().map(centre), 6);
    const QPainterPath shape = look.markerShape(state.plane);
    const QSizeF size = shape.boundingRect().size();
    const QTransform grow =
        QTransform::fromScale(1 + 2 * margin / size.width(), 1 + 2 * margin / size.height());
    return context.camera.ground().map(grow.map(shape).translated(centre));
}

void paintCross(const PaintContext& context, QPointF centre, QColor colour)
{
    const double arm = context.stroke(0.06, 2, 7);
    context.painter.setPen(roundPen(colour, context.stroke(0.028, 1.3, 3)));
    context.painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    context.painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

QColor colourOf(Outcome outcome, const Theme& theme)
{
    const std::array colours{theme.current, theme.faintText, theme.target, theme.target};
    return colours.at(static_cast<std::size_t>(outcome));
}

/// How far to pull a refused move's mark in, where it would land outside the picture.
QPointF pullIntoView(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const QTransform ground = context.camera.ground();
    const QRectF room = inset(context.camera.viewport, std::min(0.24 * context.camera.zoom, 40.0));
    if (attempt.step.isLegal()
        || !room.contains(ground.map(scene.look().markerCentre(scene.frame->current().value()))))
        return {};
    const QPointF end = ground.map(scene.look().markerCentre(attempt.step.to));
    return QPointF(std::clamp(end.x(), room.left(), room.right()),
                   std::clamp(end.y(), room.top(), room.bottom()))
        - end;
}

/// An arrow to where the move leads: solid if the state is queued, and dashed if it is not.
void paintAttempt(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const PuzzleLook& look = scene.look();
    const State from = scene.frame->current().value();
    const QColor colour = colourOf(attempt.outcome, context.theme);
    const double width = context.stroke(0.032, 1.5, 3.6);
    const QPen pen = attempt.joins() ? roundPen(colour, width) : dashedPen(colour, width);
    const bool isRefused = attempt.outcome == Outcome::Refused;
    const QPointF pull = pullIntoView(context, scene, attempt);
    const QPainterPath halo =
        haloOf(context, look, attempt.step.to, isRefused ? 0 : 0.045).translated(pull);

    Arc arc(context.camera, look, from, attempt.step.to);
    arc.shiftEnd(pull);
    const double end =
        arc.entryInto(halo.boundingRect()) * std::max(0.25, eased(scene.attemptProgress));
    context.painter.strokePath(arc.path(0, end - 0.04), pen);
    context.painter.fillPath(arc.arrowheadAt(end, width * 3.8), colour);
    if (isRefused) {
        context.painter.fillPath(halo, context.theme.surface);
        paintCross(context, halo.boundingRect().center(), colour);
    }
    context.painter.strokePath(
        halo, isRefused ? dashedPen(colour, width * 0.7) : roundPen(colour, width * 0.8));
}

/// The place around `halo` where a tag of this size hides the least: no marker, and not the arrow.
QPointF clearestPlaceBeside(const PaintContext& context, const Scene& scene, State state,
                            const QRectF& halo, QSizeF size)
{
    const Frame& frame = scene.frame.value();
    const QPointF arrow =
        Arc(context.camera, scene.look(), frame.current().value(), state).pointAt(0.6);
    std::vector<QRectF> obstacles{halo, inset({arrow, QSizeF(0, 0)}, -12)};
    if (context.camera.isFlat()) { // The numbers of the columns and the rows.
        const QRectF board = context.camera.ground().mapRect(rectOf(scene.shownArea()));
        obstacles.emplace_back(board.left(), board.top() - 28, board.width(), 22);
        obstacles.emplace_back(board.left() - 28, board.top(), 22, board.height());
    }
    forEachCell(Area::between(state.cell, state.cell).grownBy(3), [&](Cell cell) {
        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose) {
            if (frame.statusOf({cell, frame.planeShown(pose)}) != Status::Unseen)
                obstacles.push_back(haloOf(context, scene.look(), {cell, pose}, 0).boundingRect());
        }
    });
    const auto placeAt = [&](QPointF side) {
        return halo.center()
            + QPointF(side.x() * (halo.width() + size.width() + 4),
                      side.y() * (halo.height() + size.height() + 4))
            / 2;
    };
    const auto hiddenAt = [&](QPointF side) {
        const QRectF tag(placeAt(side) - QPointF(size.width(), size.height()) / 2, size);
        double hidden = context.camera.viewport.contains(tag) ? 0 : 1000;
        for (const QRectF& obstacle : obstacles)
            hidden += (tag & obstacle).width() * (tag & obstacle).height();
        return hidden;
    };
    constexpr std::array<QPointF, 12> sides{{{0, -1},
                                             {0, 1},
                                             {1, 0},
                                             {-1, 0},
                                             {0.85, -1},
                                             {0.85, 1},
                                             {-0.85, -1},
                                             {-0.85, 1},
                                             {1, -1.4},
                                             {1, 1.4},
                                             {-1, -1.4},
                                             {-1, 1.4}}};
    return placeAt(*std::ranges::min_element(sides, {}, hiddenAt));
}

void paintVerdict(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const QRectF halo = haloOf(context, scene.look(), attempt.step.to, 0.045)
                            .boundingRect()
                            .translated(pullIntoView(context, scene, attempt));
    if (!inset(context.camera.viewport, -2 * context.camera.zoom).intersects(halo))
        return;
    const QFont font =
        interfaceFont(context.stroke(0.15, 11, 16) * context.theme.typeScale, QFont::DemiBold);
    const QString label = outcomeLabel(*scene.puzzle, attempt);
    drawTag(context.painter,
            clearestPlaceBeside(context, scene, attempt.step.to, halo, tagSizeOf(label, font)),
            label, font, colourOf(attempt.outcome, context.theme), context.camera.viewport);
}

} // namespace

void paintReachedStates(const PaintContext& context, const Scene& scene)
{
    const Frame& frame = scene.frame.value();
    const bool hasShapes = showsShapes(context.camera, frame.map());
    if (scene.inspected)
        context.drawOnFloor(
            roundedShape(rectOf(Area::between(*scene.inspected, *scene.inspected)), 0.07),
            Qt::NoBrush, roundPen(context.theme.accent, 3));
    if (scene.showsTree && hasShapes)
        paintTree(context, frame);
    for (const auto& [state, colour] : {std::pair(frame.current(), context.theme.current),
                                        std::pair(scene.pointed, context.theme.pointer)}) {
        if (!state || frame.statusOf(*state) == Status::Unseen)
            continue;
        paintFootprint(context, frame.puzzle(), *state, colour);
        if (!scene.hidesRoute || !frame.puzzle().isGoal(frame.map(), *state))
            paintPathTo(context, frame, *state, colour);
    }
    if (hasShapes) {
        const MarkerPainter markers(context, frame);
        forEachStateInView(context, frame, [&](State state) { markers.paint(state); });
    }
}

void paintOffered(const PaintContext& context, const Scene& scene)
{
    const PuzzleLook& look = scene.look();
    for (const State state : scene.offered) {
        const bool isOnAnEdge = scene.puzzle->cellsUnder(state).size() > 1;
        context.drawOnFloor(look.markerShape(state.plane).translated(look.markerCentre(state)),
                            faded(context.theme.floor, isOnAnEdge ? 0.7 : 0),
                            dashedPen(faded(context.theme.faintText, 0.65), 1.1));
    }
}

void paintExpansion(const PaintContext& context, const Scene& scene)
{
    const Frame& frame = scene.frame.value();
    const std::optional<State> current = frame.current();
    if (current && context.camera.zoom < smallestShapeZoom) {
        context.painter.fillPath(haloOf(context, scene.look(), *current, 0), context.theme.current);
    } else if (current) {
        const MarkerPainter markers(context, frame);
        for (const Attempt& attempt : frame.latestAttempts()) {
            if (attempt.step.isLegal())
                markers.paint(attempt.step.to);
            paintAttempt(context, scene, attempt);
        }
        markers.paint(*current);
        if (frame.event() == Event::Tried)
            paintVerdict(context, scene, frame.attempts().back());
    }
    if (scene.pointed)
        context.painter.strokePath(haloOf(context, scene.look(), *scene.pointed, 0.05),
                                   roundPen(context.theme.pointer, 3));
}

} // namespace gridwave
