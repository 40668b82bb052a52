#include "app/painting/graph/graph_nodes.h"

#include "app/base/wording/narration.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/tag_place.h"
#include "app/painting/figure/figure_look.h"
#include "app/painting/tools/numbers.h"
#include "app/painting/tools/text.h"

#include <cmath>
#include <utility>
#include <vector>

namespace gridwave {

namespace {

/// Whether there is little room between the nodes for all that they bear.
bool isClose(const GraphLayout& layout, const Scene& scene)
{
    return layout.isTight() || (scene.puzzle->memoryCount() > 1 && layout.spacing() < 48);
}

} // namespace

GraphNodes::GraphNodes(const PaintContext& context, const Scene& scene, const GraphLayout& layout,
                       Placing placing)
    : context_(context), scene_(scene), graph_(scene.graph.value()), layout_(layout),
      placing_(std::move(placing))
{
    if (!scene.route)
        return;
    const std::span<const State> states = scene.route->states;
    const auto walked = static_cast<std::size_t>(std::ceil(scene.routeWalked));
    const std::size_t first = walked - std::min(walked, mostOfAPath());
    routeNearby_ = states.subspan(first, std::min(states.size() - first, 2 * mostOfAPath() + 1));
    walkedNearby_ = static_cast<std::ptrdiff_t>(walked - first);
    for (std::ptrdiff_t place = 0; const State state : routeNearby_)
        placesOnRoute_.emplace(keyOf(state), place++);
}

/// A shortest path crosses the page once. Any other may wander back and forth.
std::size_t GraphNodes::mostOfAPath() const
{
    const bool isShortest = scene_.frame ? scene_.frame->method().isExactFor(*scene_.puzzle)
                                         : scene_.route->length() < graph_.columnCount();
    return static_cast<std::size_t>(layout_.endColumn() - layout_.firstColumn() + 1)
        * (isShortest ? 2 : 12);
}

std::size_t GraphNodes::keyOf(State state) const
{
    return StateSpace(scene_.map->area(), scene_.puzzle->planeCount()).numberOf(state);
}

std::optional<State> GraphNodes::parentOf(Node node) const
{
    const State state = graph_.stateAt(node);
    if (statusOf(state) == Status::Unseen)
        return std::nullopt;
    return scene_.frame ? scene_.frame->parentOf(state) : graph_.parentOf(node);
}

Status GraphNodes::statusOf(State state) const
{
    if (scene_.frame)
        return scene_.frame->statusOf(state);
    if (!scene_.route)
        return Status::Done; // There is no route, and this is how far the search got.
    const auto found = placesOnRoute_.find(keyOf(state));
    if (found == placesOnRoute_.end())
        return Status::Unseen;
    if (found->second == walkedNearby_)
        return Status::Current;
    return found->second < walkedNearby_ ? Status::Done : Status::Waiting;
}

std::optional<GraphNodes::Node> GraphNodes::shownNodeOf(State state) const
{
    const std::optional<Node> node = graph_.nodeOf(state);
    return node && layout_.shows(node->column) && !isHidden(state) ? node : std::nullopt;
}

void GraphNodes::paintArrow(QPainter& painter, QLineF line, double clearance, QPen pen)
{
    if (line.length() < 2 * clearance + 2)
        return;
    const double share = clearance / line.length();
    line = {line.pointAt(share), line.pointAt(1 - share)};
    const double head = std::min(3 + 2.2 * pen.widthF(), line.length() * 0.7);
    pen.setCapStyle(Qt::FlatCap); // Qt is many times slower with round ends.
    painter.setPen(pen);
    painter.drawLine(line.p1(), line.pointAt(1 - head * 0.7 / line.length()));
    const std::array corners{line.p2(),
                             line.p2() + QLineF::fromPolar(head, line.angle() + 153).p2(),
                             line.p2() + QLineF::fromPolar(head, line.angle() - 153).p2()};
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawConvexPolygon(corners.data(), 3);
}

/// Its left end moves past the name, if that stands beside the node.
QLineF GraphNodes::pastName(QLineF centres) const
{
    const int column = layout_.columnAt(std::min(centres.x1(), centres.x2()));
    const QPointF name(layout_.roomOfNames(column), 0);
    if (std::abs(centres.dx()) < name.x() + layout_.nodeSize())
        return centres;
    return centres.dx() > 0 ? QLineF(centres.p1() + name, centres.p2())
                            : QLineF(centres.p1(), centres.p2() + name);
}

/// From the side of one node to the side of the next, so that a steep one misses the names.
void GraphNodes::paintEdge(QLineF centres, const QPen& pen) const
{
    centres = pastName(centres);
    const double clearance = layout_.hasNodes() ? layout_.nodeSize() * 0.58 : 0;
    if (std::abs(centres.dx()) < 2 * clearance + 8)
        return paintArrow(context_.painter, centres, clearance, pen);
    const QPointF side(std::copysign(clearance, centres.dx()),
                       std::clamp(0.15 * centres.dy(), -0.4 * clearance, 0.4 * clearance));
    paintArrow(context_.painter, {centres.p1() + side, centres.p2() - side}, 0, pen);
}

/// Straight between neighbouring columns, and otherwise bent clear of the nodes on the way.
QPainterPath GraphNodes::curveBetween(Node from, Node to) const
{
    QLineF line = pastName({placing_(from), placing_(to)});
    const bool isStraight = std::abs(from.column - to.column) == 1;
    const QPointF side(isStraight ? std::copysign(layout_.nodeSize() * 0.45, line.dx()) : 0, 0);
    line = {line.p1() + side, line.p2() - side};
    const double bend = isStraight ? 0 : layout_.nodeSize() * 1.4;
    QPainterPath curve(line.p1());
    curve.quadTo(line.center()
                     + (from.column == to.column
                            ? QPointF(std::max(bend, layout_.rectOf(from.column).width() * 1.05), 0)
                            : QPointF(0, -bend)),
                 line.p2());
    return curve;
}

void GraphNodes::paintHeadOn(const QPainterPath& curve, QColor colour) const
{
    const double length = curve.length() - layout_.nodeSize() * 0.62;
    const auto pointAt = [&](double along) {
        return curve.pointAtPercent(curve.percentAtLength(std::max(0.0, along)));
    };
    paintArrow(context_.painter, {pointAt(length - 11), pointAt(length)}, 0, QPen(colour, 1.8));
}

void GraphNodes::paintOtherMoves() const
{
    // Where nodes are close, all these would be a hairball, so only a state of interest has them.
    const auto isOfInterest = [this](State state) {
        return state == scene_.pointed || state == busyStateOf(scene_);
    };
    layout_.forEachNode([&](Node node) {
        const State from = graph_.stateAt(node);
        if (isHidden(from) || (isCrowded() && !isOfInterest(from)))
            return;
        for (const auto& [move, to] : graph_.movesFrom(from)) {
            const std::optional<Node> end = shownNodeOf(to);
            if (!end || parentOf(node) == to || parentOf(*end) == from
                || (end->column == node.column && !isOfInterest(from)
                    && std::abs(end->row - node.row) > 1))
                continue;
            // A move that can be undone is drawn once, from the end that comes first.
            const auto leadsBack = [from](const auto& back) { return back.second == from; };
            const bool isOneWay = std::ranges::none_of(graph_.movesFrom(to), leadsBack);
            if (std::pair(end->column, end->row) < std::pair(node.column, node.row)
                && !isOfInterest(from) && !isOneWay)
                continue;
            paintOtherMove(node, *end, isOneWay);
        }
    });
}

void GraphNodes::paintOtherMove(Node start, Node end, bool isOneWay) const
{
    const Theme& theme = context_.theme;
    const State from = graph_.stateAt(start);
    const State to = graph_.stateAt(end);
    const bool isKnown = statusOf(from) != Status::Unseen && statusOf(to) != Status::Unseen;
    // Ahead of the search, a close graph has only the moves that will find a state.
    if (isClose(layout_, scene_) && !isKnown && graph_.parentOf(end) != from
        && from != scene_.pointed && to != scene_.pointed)
        return;
    const QColor faint = mixed(theme.surface, theme.faintText, isKnown ? 0.55 : 0.27);
    QPen pen = dashedPen(from == scene_.pointed || to == scene_.pointed ? theme.pointer : faint, 1);
    pen.setDashPattern({3, 3});
    pen.setCosmetic(context_.canvas != nullptr); // Qt draws those many times faster.
    context_.painter.strokePath(curveBetween(start, end), pen);
    if (isOneWay && scene_.puzzle->memoryCount() > 1)
        paintHeadOn(curveBetween(start, end), pen.color());
}

void GraphNodes::paintTree() const
{
    const Theme& theme = context_.theme;
    QPen pen = roundPen(theme.accent, isCrowded() ? 1 : 1.5 * std::sqrt(layout_.typeScale()));
    pen.setCosmetic(isCrowded() && context_.canvas);
    pen.setCapStyle(Qt::FlatCap);
    layout_.forEachNode([&](Node node) {
        const std::optional<State> parent = scene_.route ? std::nullopt : parentOf(node);
        const std::optional<Node> from = parent ? shownNodeOf(*parent) : std::nullopt;
        if (!from)
            return;
        const bool isBackwards =
            scene_.frame && scene_.frame->sideOf(graph_.stateAt(node)) == Side::Target;
        const QLineF line(placing_(isBackwards ? node : *from),
                          placing_(isBackwards ? *from : node));
        if (!isCrowded())
            return paintEdge(line, pen);
        context_.painter.setPen(pen);
        context_.painter.drawLine(line);
    });
}

void GraphNodes::paintPath(std::span<const State> path, const QPen& pen) const
{
    for (std::size_t place = 1; place < path.size(); ++place) {
        const std::optional<Node> from = shownNodeOf(path[place - 1]);
        const std::optional<Node> to = shownNodeOf(path[place]);
        if (from && to)
            paintEdge({placing_(*from), placing_(*to)}, pen);
    }
}

void GraphNodes::paintPaths() const
{
    const Theme& theme = context_.theme;
    const double width = (isCrowded() ? 2 : 2.8) * std::sqrt(layout_.typeScale());
    const auto walked = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(walkedNearby_ + 1, 0, std::ssize(routeNearby_)));
    paintPath(routeNearby_.subspan(std::max<std::size_t>(walked, 1) - 1),
              roundPen(theme.accent, width * 0.6));
    paintPath(routeNearby_.first(walked), roundPen(theme.current, width));
    if (!scene_.frame)
        return;

    const Frame& frame = *scene_.frame;
    if (!frame.traced().empty())
        paintPath(frame.pathTo(frame.stateOfArrival(frame.traced().front()),
                               std::min<std::size_t>(frame.traced().size(), mostOfAPath())),
                  roundPen(theme.current, width));
    for (const auto& [state, colour] :
         {std::pair(frame.traced().empty() ? frame.current() : std::nullopt, theme.current),
          {scene_.pointed, theme.pointer}}) {
        const bool isSecret = state && scene_.hidesRoute && scene_.frame->endsRoute(*state);
        if (state && statusOf(*state) != Status::Unseen && !isSecret)
            paintPath(scene_.frame->pathTo(*state, mostOfAPath()), roundPen(colour, width));
    }
}

void GraphNodes::paintAttempts() const
{
    const std::optional<Node> from = scene_.frame && scene_.frame->current()
        ? shownNodeOf(*scene_.frame->current())
        : std::nullopt;
    if (!from)
        return;
    const Theme& theme = context_.theme;

    if (const std::optional<WayBack> way = scene_.frame->wayBack();
        way && shownNodeOf(way->from) && shownNodeOf(way->to))
        paintEdge({placing_(*shownNodeOf(way->from)), placing_(*shownNodeOf(way->to))},
                  roundPen(scene_.frame->backtracks() ? theme.accent : theme.current, 3));
    for (const Attempt& attempt : scene_.frame->latestAttempts()) {
        const std::optional<Node> to =
            attempt.step.isLegal() ? shownNodeOf(attempt.step.to) : std::nullopt;
        if (to && attempt.joins()) {
            const QLineF line(placing_(*from), placing_(*to));
            paintEdge({line.p1(), line.pointAt(std::max(0.6, eased(scene_.attemptProgress)))},
                      roundPen(theme.target, 3));
        } else if (to && parentOf(*from) != attempt.step.to) { // That one has its arrow.
            context_.painter.strokePath(curveBetween(*from, *to), dashedPen(theme.faintText, 2.2));
        }
    }
}

/// The frame round it has the state's colour.
void GraphNodes::paintPicture(State state, QPointF centre, QColor fill) const
{
    const QRectF frame = inset({centre, QSizeF(0, 0)}, -0.5 * layout_.nodeSize());
    const bool isUnseen = statusOf(state) == Status::Unseen;
    const PainterScope scope(context_.painter);
    context_.painter.setPen(isUnseen ? QPen(context_.theme.floorEdge, 1)
                                     : outlineOf(statusOf(state), 1.3, context_.theme));
    context_.painter.setBrush(isUnseen ? context_.theme.surface : fill);
    context_.painter.drawRoundedRect(frame, 4, 4);
    Theme ink = context_.theme;
    ink.text = isUnseen ? mixed(ink.surface, ink.faintText, 0.7) : ink.text;
    scene_.look().figure()->paintPicture(context_.painter, inset(frame, 0.07 * frame.width()),
                                         *scene_.map, {state}, ink);
}

void GraphNodes::paintNode(Node node) const
{
    constexpr int shadeCount = 12;
    const State state = graph_.stateAt(node);
    const Status status = statusOf(state);
    const int pose = scene_.puzzle->poseOf(state);
    const int size = layout_.nodeSize();
    const int shade = status == Status::Done ? shadeCount * node.column / graph_.columnCount() : 0;
    const Side side =
        scene_.frame && status == Status::Done ? scene_.frame->sideOf(state) : Side::Start;
    const QPointF centre = placing_(node);
    if (layout_.hasPictures())
        return paintPicture(state, centre,
                            fillOf(status, 1.0 * shade / shadeCount, context_.theme, side));
    context_.stampUpright(
        spriteKey(SpriteKind::Node, pose * 256 + size, spriteStyleOf(status, shade, side)), centre,
        inset({}, -0.6 * size - 2), [&](const PaintContext& local) {
            const Theme& theme = local.theme;
            const bool isUnseen = status == Status::Unseen;
            local.painter.setPen(isUnseen ? QPen(mixed(theme.surface, theme.faintText, 0.42), 1.2)
                                          : outlineOf(status, 1.3, theme));
            local.painter.setBrush(
                isUnseen ? theme.surface : fillOf(status, 1.0 * shade / shadeCount, theme, side));
            local.painter.drawPath(scene_.look().glyph(pose, {}, size));
        });
    const std::optional<int> number = size >= 15 ? numberOf(state) : std::nullopt;
    if (number && *number < 100)
        NumberPainter(context_, QFont::DemiBold)
            .paint(*number, centre, qRound(size * (*number < 10 ? 0.54 : 0.46)),
                   status == Status::Unseen ? context_.theme.faintText
                                            : inkOn(fillOf(status, 0, context_.theme)));
}

/// A queue is one column's rest and the next one's start, which the places in it bear out.
std::optional<int> GraphNodes::numberOf(State state) const
{
    if (!scene_.frame)
        return std::nullopt;
    const Frame& frame = *scene_.frame;
    if (scene_.showsEstimates)
        return frame.analysis().estimateOf(state);
    const std::optional<int> place = frame.placeInQueue(state);
    if (!place)
        return std::nullopt;
    return 1 + *place - (frame.sideOf(state) == Side::Target ? frame.firstPlaceOfTargetSide() : 0);
}

void GraphNodes::paintNodes() const
{
    const std::optional<State> busy = layout_.hasPictures() ? std::nullopt : busyStateOf(scene_);
    if (const std::optional<Node> node = busy ? shownNodeOf(*busy) : std::nullopt)
        context_.painter.fillPath(scene_.look().glyph(scene_.puzzle->poseOf(*busy), placing_(*node),
                                                      layout_.nodeSize() + 10),
                                  faded(context_.theme.current, 0.25));
    layout_.forEachNode([this](Node node) {
        if (!isHidden(graph_.stateAt(node)))
            paintNode(node);
    });
}

void GraphNodes::paintRings() const
{
    const Theme& theme = context_.theme;
    const double size = std::max(10.0, layout_.nodeSize() * 1.24);
    const auto ring = [&](std::optional<State> state, QColor colour) {
        if (const std::optional<Node> node = state ? shownNodeOf(*state) : std::nullopt)
            context_.painter.strokePath(
                scene_.look().glyph(scene_.puzzle->poseOf(*state), placing_(*node), size),
                QPen(colour, isCrowded() ? 2 : 3));
    };
    if (graph_.goal() && !scene_.hidesRoute) {
        const State goal = graph_.stateAt(*graph_.goal());
        ring(goal, theme.target);
        if (shownNodeOf(goal) && statusOf(goal) == Status::Unseen) // As on the board.
            context_.painter.fillPath(discShape(placing_(*graph_.goal()), 0.13 * size),
                                      theme.target);
    }
    ring(scene_.pointed, theme.pointer);
    if (!layout_.hasNodes())
        ring(busyStateOf(scene_), theme.current);
    paintVerdict();
}

void GraphNodes::paintVerdict() const
{
    const std::optional<Node> busy = scene_.frame && scene_.frame->event() == Event::Tried
        ? shownNodeOf(scene_.frame->current().value())
        : std::nullopt;
    if (!busy)
        return;
    // A refused move is no edge, so its verdict stands at the state that tried it.
    const Attempt& attempt = scene_.frame->attempts().back();
    const Node at = attempt.step.isLegal() ? shownNodeOf(attempt.step.to).value_or(*busy) : *busy;
    const QFont font = interfaceFont(12 * layout_.typeScale(), QFont::DemiBold);
    const QString label = wordingOf(scene_.frame->puzzle()).moveSign(attempt.move) + u' '
        + outcomeLabel(scene_.frame.value(), attempt);
    const auto boxOf = [this](Node node) { // With the cell's name under it.
        return inset({placing_(node), QSizeF(0, 0)}, -0.6 * layout_.nodeSize())
            .adjusted(0, 0, 0, layout_.labelSize());
    };
    Surroundings around{context_.camera.picture};
    layout_.forEachNode([&](Node node) {
        if (std::abs(node.column - at.column) <= 2
            && statusOf(graph_.stateAt(node)) != Status::Unseen)
            around.obstacles.push_back(boxOf(node));
    });
    const QColor colour = colourOf(attempt.outcome, context_.theme);
    // In a crowd, the tag may stand as near to another node. A ring would cut through the names.
    context_.painter.strokePath(scene_.look().glyph(scene_.puzzle->poseOf(graph_.stateAt(at)),
                                                    placing_(at),
                                                    std::max(8, layout_.nodeSize() + 2)),
                                QPen(colour, isCrowded() ? 2 : 3));
    drawTag(context_.painter, clearestPlaceBeside(boxOf(at), tagSizeOf(label, font), around), label,
            font, colour, around.room);
}

} // namespace gridwave
