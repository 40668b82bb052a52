#include "app/painting/board/route_painter.h"

#include "app/painting/board/arc.h"
#include "app/painting/board/tag_place.h"

namespace gridwave {
namespace {

void drawLeg(const PaintContext& context, const QLineF& leg, bool isWalked)
{
    const double width = context.stroke(0.045, 2, 4.5);
    QPen dotted = roundPen(context.theme.accent, width * 0.8);
    dotted.setDashPattern({0.1, 2.4});
    const QLineF line = context.camera.ground().map(leg);
    // A rim sets it off from tiles of its own colour. It stops short of the legs that it meets.
    if (const double gap = 1.5 * width / line.length(); gap < 0.3) {
        context.painter.setPen(QPen(context.theme.floor, width + 3, Qt::SolidLine, Qt::FlatCap));
        context.painter.drawLine(line.pointAt(gap), line.pointAt(1 - gap));
    }
    context.painter.setPen(isWalked ? roundPen(context.theme.accent, width) : dotted);
    context.painter.drawLine(line);
}

/// Past the middle, so that a leg that is walked both ways shows both.
void drawArrowheadOn(const PaintContext& context, const QLineF& leg)
{
    const QLineF line = context.camera.ground().map(leg);
    const double size = context.stroke(0.2, 7, 15);
    if (line.length() < 1.5 * size)
        return;
    const QPointF tip = line.pointAt(0.56 + size / 2 / line.length());
    QPainterPath head(tip);
    for (const double spread : {-28.0, 28.0})
        head.lineTo(tip - QLineF::fromPolar(size, line.angle() + spread).p2());
    context.painter.fillPath(head, context.theme.accent);
}

/// The leg that ends at a stop. One that sets the actor down elsewhere ends where it took off.
Leg legTo(std::size_t stop, const Scene& scene)
{
    const State from = scene.route->states[std::max<std::size_t>(stop, 1) - 1];
    const State to = scene.route->states[stop];
    if (const std::optional<Cell> crossed = scene.puzzle->cellCrossed(*scene.map, from, to))
        return {from, {*crossed}};
    return stop == 0 ? Leg{to, to} : scene.look().legOf(from, to);
}

/// The route breaks off there until it has been walked, so that a key or a door stays in sight.
bool isOnSign(State state, std::size_t stop, const Scene& scene)
{
    const bool isAhead = scene.isEditable || static_cast<double>(stop) > scene.routeWalked;
    return isAhead && scene.look().hasSign(scene.map->at(state.cell))
        && scene.look().restingPoint(state) == centreOf(state.cell);
}

QLineF shortened(const QLineF& leg, bool atStart, bool atEnd)
{
    const double share = 0.46 / std::max({1.0, std::abs(leg.dx()), std::abs(leg.dy())});
    return {leg.pointAt(atStart ? share : 0), leg.pointAt(atEnd ? 1 - share : 1)};
}

void paintLegs(const PaintContext& context, const Scene& scene,
               const std::vector<std::size_t>& stops)
{
    const PuzzleLook& look = scene.look();
    const QTransform ground = context.camera.ground();
    for (const std::size_t stop : stops) {
        if (stop == 0)
            continue;
        const auto [from, to] = legTo(stop, scene);
        const QLineF leg(look.restingPoint(from), look.restingPoint(to));
        const bool leavesSign = isOnSign(from, stop - 1, scene);
        const bool meetsSign = isOnSign(to, stop, scene);
        const QLineF local = shortened(leg.translated(-leg.p2()), leavesSign, meetsSign);
        const double walked = eased(scene.routeWalked - static_cast<double>(stop - 1));
        const PaintContext on = isLongLeap(from, to) ? context.withoutSprites() : context;
        // In Draw mode nothing moves along the route to show which way it goes.
        const int style =
            int{walked >= 1} + 2 * int{scene.isEditable} + 4 * int{leavesSign} + 8 * int{meetsSign};
        on.stamp(spriteKeyOfMove(SpriteKind::Leg, *scene.puzzle, from, to, style),
                 ground.map(leg.p2()), inset(QRectF(local.p1(), local.p2()).normalized(), -0.16),
                 [&](const PaintContext& sprite) {
                     drawLeg(sprite, local, walked >= 1);
                     if (scene.isEditable)
                         drawArrowheadOn(sprite, local);
                 });
        if (walked > 0 && walked < 1)
            drawLeg(context, {leg.p1(), leg.pointAt(walked)}, true);
        if (const State end = scene.route->states[stop]; scene.puzzle->facts().isTwisted
            && end.cell != to.cell && end.cell != from.cell && !scene.stacksStoreys())
            paintLeapOnBoard(context, centreOf(to.cell), centreOf(end.cell),
                             faded(context.theme.accent, walked >= 1 ? 1 : 0.55));
    }
}

/// A dot for each state, and a ring around one where the route waits.
void paintStops(const PaintContext& context, const Scene& scene,
                const std::vector<std::size_t>& stops)
{
    const PuzzleLook& look = scene.look();
    const QTransform ground = context.camera.ground();
    const double radius = context.stroke(0.065, 2, 6.5);
    const QRectF reach = inset({}, -5 * radius / context.camera.zoom);
    for (const std::size_t stop : stops) {
        // A block that rolls would cut the dot at which it lands in half.
        const double ahead = static_cast<double>(stop) - scene.routeWalked;
        if (isOnSign(legTo(stop, scene).to, stop, scene)
            || (!look.isWalker() && ahead > 0 && ahead < 1))
            continue;
        const bool waits = stop > 0 && scene.route->moves[stop - 1] == Move::Wait;
        const bool isWalked = static_cast<double>(stop) <= scene.routeWalked;
        context.stamp(spriteKey(SpriteKind::Stop, waits, isWalked),
                      ground.map(look.restingPoint(legTo(stop, scene).to)), reach,
                      [&](const PaintContext& sprite) {
                          sprite.painter.setPen(QPen(sprite.theme.accent, radius * 0.36));
                          sprite.painter.setBrush(waits ? QBrush()
                                                        : QBrush(isWalked ? sprite.theme.accent
                                                                          : sprite.theme.surface));
                          sprite.painter.drawEllipse(sprite.camera.project({}),
                                                     radius * (waits ? 2.1 : 1),
                                                     radius * (waits ? 2.1 : 1));
                      });
    }
}

} // namespace

std::uint64_t spriteKeyOfMove(SpriteKind kind, const Puzzle& puzzle, State from, State to,
                              int style)
{
    const Cell way = from.cell - to.cell + Cell{maxMapSide, maxMapSide};
    const int poses = puzzle.poseOf(from) * puzzle.poseCount() + puzzle.poseOf(to);
    return spriteKey(kind, way.row * 2 * maxMapSide + way.column, poses * 16 + style);
}

bool isLongLeap(State from, State to)
{
    return !Area::between(from.cell, from.cell).grownBy(3).contains(to.cell);
}

std::vector<std::size_t> placesInView(std::span<const State> path, const Puzzle& puzzle,
                                      const Camera& camera, std::size_t stride)
{
    const int longestMove = puzzle.longestMove();
    const Area view = camera.visibleArea().grownBy(longestMove);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < path.size(); place += stride) {
        const Cell away = path[place].cell - view.nearestTo(path[place].cell);
        if (away == Cell{})
            places.push_back(place);
        // A path needs at least this many moves to come into view, so a long one is mostly skipped.
        place += static_cast<std::size_t>(std::max(std::abs(away.row), std::abs(away.column))
                                          / longestMove)
            / stride * stride;
    }
    return places;
}

void paintLeapOnBoard(const PaintContext& context, QPointF from, QPointF to, QColor colour)
{
    const QLineF chord = context.camera.ground().map(QLineF(from, to));
    const Arc arc =
        Arc::leap(chord.p1(), chord.p2(), 0.7 * context.camera.zoom + 0.16 * chord.length(),
                  {context.camera.viewport, {}});
    const auto boxAt = [&](QPointF pixel) {
        return inset({pixel, QSizeF(0, 0)}, -0.3 * context.camera.zoom);
    };
    const double end = arc.entryInto(boxAt(chord.p2()));
    const double width = context.stroke(0.032, 1.5, 3);
    context.painter.strokePath(arc.path(arc.exitFrom(boxAt(chord.p1())), end - 0.02),
                               dashedPen(colour, width));
    context.painter.fillPath(arc.arrowheadAt(end, 4 + 2.6 * width), colour);
}

void paintRoute(const PaintContext& context, const Scene& scene)
{
    if (!scene.route)
        return;
    const std::span<const State> states = scene.route->states;
    if (!showsShapes(context.camera, *scene.map)) {
        const std::size_t walked =
            std::min(static_cast<std::size_t>(scene.routeWalked), states.size() - 1);
        paintThinPath(context, *scene.puzzle, states.subspan(walked), context.theme.doneFar);
        return paintThinPath(context, *scene.puzzle, states.first(walked + 1),
                             scene.isEditable ? context.theme.accent : context.theme.current);
    }
    std::vector<std::size_t> stops = placesInView(states, *scene.puzzle, context.camera);
    std::ranges::reverse(
        stops); // Where the route comes back, what is walked shows over what is not.
    paintLegs(context, scene, stops);
    paintStops(context, scene, stops);
}

void paintBoldRoute(const PaintContext& context, const Scene& scene)
{
    if (scene.boldRoute.empty())
        return;
    const PuzzleLook& look = scene.look();
    QPainterPath line;
    for (std::size_t stop = 1; stop < scene.boldRoute.size(); ++stop) {
        const State before = scene.boldRoute[stop - 1];
        const State after = scene.boldRoute[stop];
        const std::optional<Cell> crossed = scene.puzzle->cellCrossed(*scene.map, before, after);
        const auto [from, to] = crossed ? Leg{before, {*crossed}} : look.legOf(before, after);
        if (stop == 1 || line.currentPosition() != look.restingPoint(from))
            line.moveTo(look.restingPoint(from));
        line.lineTo(look.restingPoint(to));
    }
    line = context.camera.ground().map(line);
    const double width = std::max(context.stroke(0.45, 2.5, 7), context.stroke(0.16, 0, 13));
    context.painter.strokePath(line, roundPen(context.theme.surface, 1.5 * width));
    context.painter.strokePath(line, roundPen(context.theme.current, width));
}

void paintHint(const PaintContext& context, const Scene& scene)
{
    if (!scene.hint)
        return;
    const State here = scene.route->states.back();
    const State there = scene.look().legOf(here, scene.hint->to).to;
    const std::optional<Cell> crossed = scene.puzzle->cellCrossed(*scene.map, here, scene.hint->to);
    const QRectF landing =
        inset(rectOf(scene.puzzle->footprint(crossed ? State{*crossed} : there)), 0.07);
    context.drawOnFloor(roundedShape(landing, 0.08), faded(context.theme.target, 0.25),
                        dashedPen(context.theme.target, context.stroke(0.035, 2, 3.5)));
}

void paintThinPath(const PaintContext& context, const Puzzle& puzzle, std::span<const State> path,
                   QColor colour)
{
    constexpr double mostDots = 40'000;
    const double zoom = context.camera.zoom;
    const auto stride = static_cast<std::size_t>(
        std::max({1.0, 1 / zoom, zoom < 2 ? static_cast<double>(path.size()) / mostDots : 0}));
    const std::vector<std::size_t> places = placesInView(path, puzzle, context.camera, stride);
    const PuzzleLook& look = lookOf(puzzle);
    const QTransform ground = context.camera.ground();
    const auto pixelOf = [&](std::size_t place) {
        return ground.map(look.restingPoint(path[place]));
    };
    if (!context.canvas) {
        QPainterPath line(pixelOf(0));
        for (const std::size_t place : places)
            line.lineTo(pixelOf(place));
        return context.painter.strokePath(
            line,
            QPen(colour, places.size() < 5000 ? 2 : 1, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    }
    // Dots in a row, which is many times quicker than a wide line. A crowded path gets small ones.
    const double size = places.size() < 10'000 ? 2 : 1;
    const int dotsToAMove =
        std::clamp(qCeil(zoom * 2 / size), 1,
                   static_cast<int>(1 + 2 * mostDots / static_cast<double>(places.size() + 1)));
    const QRgb rgb = colour.rgb();
    for (const std::size_t place : places) {
        const QLineF leg(pixelOf(place), pixelOf(dotsToAMove > 1 && place > 0 ? place - 1 : place));
        for (int dot = 0; dot < dotsToAMove; ++dot)
            context.canvas->fillSquare(leg.pointAt(1.0 * dot / dotsToAMove), size, rgb);
    }
}

} // namespace gridwave
