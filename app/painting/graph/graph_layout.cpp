#include "app/painting/graph/graph_layout.h"

#include "app/painting/figure/figure_look.h"

#include <QtMath>

#include <tuple>

namespace gridwave {
namespace {

constexpr double graphMargin = 12;
constexpr double narrowestColumn = 40;
constexpr double roomyColumn = 84;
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

bool hasSetTheColumns(const Scene& scene)
{
    return !scene.frame
        || (scene.frame->isByItsMethod()
            && &scene.frame->method() == &scene.graph->analysis().method());
}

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
    room_.setLeft(boardIn(picture, scene.shownArea()).right() + graphMargin + 2);
    const FigureLook* figure = scene.look().figure();
    hasPictures_ = figure && figure->face() == FigureLook::Face::Picture && fitPictures();
    if (hasPictures_)
        return;
    const double scale = (1 + typeScale_) / 2;
    const auto columnsOf = [&](double width) {
        return static_cast<int>(room_.width() / width / scale);
    };
    const bool hasBadges = scene.puzzle->memoryCount() > 1 && !figure;
    const double squeezed = narrowestColumn * 0.85;
    const int most =
        hasBadges ? columnsOf(66) : std::min(std::max(14, columnsOf(66)), columnsOf(squeezed));
    choosePage((graph_.columnCount() <= most && !hasBadges ? squeezed : roomyColumn) * scale, most);
    // Nodes are to be read, and so are few. Bands show the shape of a search, and so are many.
    if (heightOfNodes() / tallestColumn() < leastSpacing)
        choosePage(narrowestColumn * scale, columnsOf(squeezed));
    room_.setLeft(room_.center().x() - columnWidth_ * (end_ - first_) / 2);
    spacing_ = std::min(heightOfNodes() / tallestColumn(), std::max(88.0, columnWidth_ * 1.25));
    isTight_ =
        spacing_ >= 22 && spacing_ < (hasBadges ? 44 : 34) * scale && columnWidth_ >= 72 * scale;
    const double label = std::min(
        2 + 12 * typeScale_,
        std::max(9.0, std::min(spacing_ * (isTight_ ? 0.31 : 0.27), 4 + columnWidth_ * 0.14)));
    labelSize_ = spacing_ >= 29 || isTight_ ? qRound(label) : 0;
    const double free = spacing_ - (labelSize_ > 0 && !isTight_ ? labelSize_ + 2 : 0);
    nodeSize_ =
        std::max(1, qFloor(std::min({free * (isTight_ ? 0.72 : 0.9), columnWidth_ * 0.56, 52.0})));
    widenTightColumns(scale);
}

/// The others give up what they can spare, if that is enough for the names.
void GraphLayout::widenTightColumns(double scale)
{
    int tight = 0;
    for (int column = first_; column < end_; ++column)
        tight += isTight(column) ? 1 : 0;
    const double extra = 4.6 * labelSize_;
    const double width = columnWidth_ - extra * tight / (end_ - first_);
    if (tight > 0 && width >= 60 * scale)
        std::tie(columnWidth_, extraWidth_) = std::pair(width, extra);
}

double GraphLayout::roomOfNames(int column) const
{
    return shows(column) && isTight(column) ? 0.84 * extraWidth_ : 0;
}

double GraphLayout::leftOf(int column) const
{
    double left = room_.left() + (column - first_) * columnWidth_;
    for (int before = first_; extraWidth_ > 0 && before < std::min(column, end_); ++before)
        left += isTight(before) ? extraWidth_ : 0;
    return std::round(left);
}

int GraphLayout::columnAt(double x) const
{
    int column = first_ - 1;
    while (column < end_ && leftOf(column + 1) <= x)
        ++column;
    return column;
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
    if (shown.columns >= 2 * shown.rows && picture.width() >= 1100) // Or its cells would be tiny.
        board.setWidth(std::round(1.1 * board.width()));
    const double wanted = 42 + (board.width() - 47) * shown.rows / shown.columns;
    // In a race's low lanes, the key keeps only its first line.
    const double most = board.height() < 300 ? board.height() - 42 : board.height() * 0.5;
    board.setHeight(std::round(std::min(std::max({wanted, 90.0, board.height() - 376}),
                                        std::max(most, board.height() * 0.5))));
    return board;
}

void GraphLayout::choosePage(double narrowest, int mostToShowTarget)
{
    const int all = graph_.columnCount();
    int count = std::min(all, std::max(5, static_cast<int>(room_.width() / narrowest)));
    // A little squeeze is worth having both the start and the target on the page.
    if (graph_.goal() && graph_.goal()->column < mostToShowTarget)
        count = std::max(count, graph_.goal()->column + 1);
    first_ = 0;
    pageBar_ = {};
    if (count < all) {
        // Pages overlap, so that the tree behind the busy column and the two after it always show.
        const int behind = count / 2 - 1;
        const int stride = count - 2 - behind;
        first_ = std::min(std::max(0, busy_ - behind) / stride * stride, all - count);
        pageBar_ = QRectF(room_.left() + 2, room_.bottom() + 4, room_.width() - 4, 4);
    }
    end_ = first_ + count;
    columnWidth_ = std::min(room_.width() / count, widestColumn);
}

double GraphLayout::spacingIn(int column) const
{
    const int count = graph_.heightOf(column);
    if (hasPictures_)
        return std::min(spacing_, (heightOfNodes() - nodeSize_ - 4) / count);
    return labelSize_ == 0
        ? spacing_
        : std::max(spacing_, std::min({heightOfNodes() / (count + 1), 1.8 * spacing_, 72.0}));
}

int GraphLayout::tallestColumn() const
{
    int tallest = 1;
    for (int column = first_; column < end_; ++column)
        tallest = std::max(tallest, graph_.heightOf(column));
    return tallest;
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
    return {QPointF(leftOf(column) + 2, room_.top()),
            QPointF(leftOf(column + 1) - 2, room_.bottom())};
}

QPointF GraphLayout::centreOf(Node node) const
{
    const double middle = (room_.top() + headingHeight_ + room_.bottom() - 10 - labelSize_) / 2;
    const int count = graph_.heightOf(node.column);
    const double spacing = spacingIn(node.column);
    const int lanes = hasPictures_ ? qCeil((nodeSize_ + 3) / spacing) : 1;
    return {rectOf(node.column).center().x() - roomOfNames(node.column) / 2
                + (node.row % lanes - (lanes - 1) / 2.0) * (nodeSize_ + 4),
            middle + (node.row - (count - 1) / 2.0) * spacing};
}

std::optional<GraphLayout::Node> GraphLayout::nodeAt(QPointF pixel) const
{
    const int column = columnAt(pixel.x());
    if (!shows(column) || !hasNodes())
        return std::nullopt;
    for (Node node{column, 0}; hasPictures_ && node.row < graph_.heightOf(column); ++node.row) {
        if (inset({centreOf(node), QSizeF(0, 0)}, -0.5 * nodeSize_).contains(pixel))
            return node;
    }
    const Node node{column, qRound((pixel.y() - centreOf({column, 0}).y()) / spacingIn(column))};
    const bool isThere = node.row >= 0 && node.row < graph_.heightOf(column)
        && QLineF(pixel, centreOf(node)).length() <= nodeSize_ * 0.5 + 5;
    return isThere ? std::optional(node) : std::nullopt;
}

} // namespace gridwave
