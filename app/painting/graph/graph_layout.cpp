#include "app/painting/graph/graph_layout.h"

#include "app/painting/figure/figure_look.h"

#include <QtMath>

#include <tuple>

namespace gridwave {
namespace {

constexpr double graphMargin = 12;
constexpr double narrowestColumn = 40;
constexpr double widestColumn = 120;

int busyColumnOf(const Scene& scene)
{
    const StateGraph& graph = scene.graph.value();
    std::optional<State> state = busyStateOf(scene);
    if (!state && scene.frame && scene.frame->queueLength() > 0)
        state = scene.frame->queued(0);
    const std::optional<StateGraph::Node> node = state ? graph.nodeOf(*state) : std::nullopt;
    return node ? node->column : graph.columnCount() - 1;
}

} // namespace

std::optional<State> busyStateOf(const Scene& scene)
{
    if (scene.frame)
        return scene.frame->current();
    return scene.actor ? std::optional(scene.actor->destination()) : std::nullopt;
}

GraphLayout::GraphLayout(const Scene& scene, const QRectF& picture)
    : graph_(scene.graph.value()), room_(inset(picture, graphMargin)),
      typeScale_(std::clamp(picture.width() / 1100, 1.0, 1.75)),
      headingHeight_(28 + 14 * typeScale_), busy_(busyColumnOf(scene))
{
    room_.setLeft(cardIn(picture).right() + graphMargin - 2);
    const FigureLook* figure = scene.look().figure();
    hasPictures_ = figure && figure->face() == FigureLook::Face::Picture && fitPictures();
    if (hasPictures_)
        return;
    const double badges = scene.puzzle->memoryCount() > 1 && !figure ? 26 : 0;
    choosePage((narrowestColumn + badges) * (1 + typeScale_) / 2);

    int tallest = 1;
    for (int column = first_; column < end_; ++column)
        tallest = std::max(tallest, graph_.heightOf(column));
    spacing_ = std::min(heightOfNodes() / tallest, std::max(88.0, columnWidth_ * 0.9));

    const double label =
        std::min(12 * typeScale_, std::max(9.0, std::min(spacing_, columnWidth_) * 0.27));
    labelSize_ = spacing_ >= 29 ? qRound(label) : 0;
    const double free = spacing_ - (labelSize_ > 0 ? labelSize_ + 2 : 0);
    nodeSize_ = std::max(1, qFloor(std::min({free * 0.84, columnWidth_ * 0.56, 48.0})));
}

QRectF GraphLayout::cardIn(const QRectF& picture)
{
    QRectF card = inset(picture, graphMargin);
    card.setWidth(std::round(std::clamp(picture.width() * 0.23, 130.0, 420.0)));
    return card;
}

QRectF GraphLayout::boardIn(const QRectF& picture, Area shown)
{
    QRectF board = inset(cardIn(picture), 4);
    const double wanted = 42 + (board.width() - 47) * shown.rows / shown.columns;
    // In a race's low lanes, the key keeps only its first line.
    const double most = board.height() < 300 ? board.height() - 42 : board.height() * 0.5;
    board.setHeight(
        std::round(std::min(std::max(wanted, 90.0), std::max(most, board.height() * 0.5))));
    return board;
}

void GraphLayout::choosePage(double narrowest)
{
    const int all = graph_.columnCount();
    const int count = std::min(all, std::max(5, static_cast<int>(room_.width() / narrowest)));
    if (count < all) {
        // Pages overlap, so that the tree behind the busy column and the two after it always show.
        const int behind = count / 2 - 1;
        const int stride = count - 2 - behind;
        first_ = std::min(std::max(0, busy_ - behind) / stride * stride, all - count);
        pageBar_ = QRectF(room_.left() + 2, room_.bottom() + 4, room_.width() - 4, 4);
    }
    end_ = first_ + count;
    columnWidth_ = std::min(room_.width() / count, widestColumn);
    room_.setLeft(room_.center().x() - columnWidth_ * count / 2);
}

/// Pictures need room, so it takes few columns, and staggers the nodes of a tall one. False if even
/// so they would be too small.
bool GraphLayout::fitPictures()
{
    constexpr int mostColumns = 7;
    constexpr int smallest = 27;
    const int last = graph_.goal() && busy_ <= graph_.goal()->column ? graph_.goal()->column
                                                                     : graph_.columnCount() - 1;
    for (int end = std::min(last + 1, std::max(mostColumns, busy_ + 2));
         end >= std::min(last + 1, busy_ + 2); --end) {
        const int first = std::max(0, end - mostColumns);
        const double width = std::min(room_.width() / (end - first), 200 * typeScale_);
        int tallest = 1;
        for (int column = first; column < end; ++column)
            tallest = std::max(tallest, graph_.heightOf(column));
        for (int size = qRound(60 * typeScale_); size >= smallest; --size) {
            if ((qFloor(heightOfNodes() / (size + 4)) - 1) * qFloor((width - 6) / (size + 4))
                < tallest)
                continue;
            std::tie(first_, end_, columnWidth_, nodeSize_) = std::tuple(first, end, width, size);
            spacing_ = 1.4 * size;
            room_.setLeft(room_.center().x() - width * (end - first) / 2);
            return true;
        }
    }
    return false;
}

QRectF GraphLayout::rectOf(int column) const
{
    const auto edge = [this](int any) {
        return std::round(room_.left() + (any - first_) * columnWidth_);
    };
    return {QPointF(edge(column) + 2, room_.top()), QPointF(edge(column + 1) - 2, room_.bottom())};
}

QPointF GraphLayout::centreOf(Node node) const
{
    const double middle = (room_.top() + headingHeight_ + room_.bottom() - 10 - labelSize_) / 2;
    const int count = graph_.heightOf(node.column);
    const double spacing =
        hasPictures_ ? std::min(spacing_, (heightOfNodes() - nodeSize_ - 4) / count) : spacing_;
    const int lanes = hasPictures_ ? qCeil((nodeSize_ + 3) / spacing) : 1;
    return {rectOf(node.column).center().x()
                + (node.row % lanes - (lanes - 1) / 2.0) * (nodeSize_ + 4),
            middle + (node.row - (count - 1) / 2.0) * spacing};
}

std::optional<GraphLayout::Node> GraphLayout::nodeAt(QPointF pixel) const
{
    const int column = first_ + qFloor((pixel.x() - room_.left()) / columnWidth_);
    if (!shows(column) || !hasNodes())
        return std::nullopt;
    for (Node node{column, 0}; hasPictures_ && node.row < graph_.heightOf(column); ++node.row) {
        if (inset({centreOf(node), QSizeF(0, 0)}, -0.5 * nodeSize_).contains(pixel))
            return node;
    }
    const Node node{column, qRound((pixel.y() - centreOf({column, 0}).y()) / spacing_)};
    const bool isThere = node.row >= 0 && node.row < graph_.heightOf(column)
        && QLineF(pixel, centreOf(node)).length() <= nodeSize_ * 0.5 + 5;
    return isThere ? std::optional(node) : std::nullopt;
}

} // namespace gridwave
