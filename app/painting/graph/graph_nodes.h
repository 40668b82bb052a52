#pragma once

#include "app/painting/graph/graph_layout.h"

#include <unordered_map>

namespace gridwave {

struct BadgedText;

/// Paints the nodes and the edges of a page of the graph, wherever they are to stand: in their
/// columns, or on their way there.
class GraphNodes {
public:
    using Node = StateGraph::Node;
    using Placing = std::function<QPointF(Node)>;

    GraphNodes(const PaintContext& context, const Scene& scene, const GraphLayout& layout,
               Placing placing);

    /// How a node is drawn. On a walk, the states passed are done and those to come are waiting.
    Status statusOf(State state) const;
    bool isHidden(State state) const
    {
        return scene_.hidesUnreached && statusOf(state) == Status::Unseen;
    }

    void paintOtherMoves() const;
    void paintTree() const;
    /// The way to the busy state, and to the one that is pointed at.
    void paintPaths() const;
    void paintAttempts() const;
    void paintNodes() const;
    void paintLabels() const;
    void paintRings() const;

    /// An arrow between two nodes' centres that stops short of both.
    static void paintArrow(QPainter& painter, QLineF line, double clearance, QPen pen);

private:
    void paintVerdict() const;
    std::optional<Node> shownNodeOf(State state) const;
    std::size_t mostOfAPath() const;
    std::size_t keyOf(State state) const;
    /// In the tree that is shown, which may be another method's than the one that set the columns.
    std::optional<State> parentOf(Node node) const;
    std::optional<int> numberOf(State state) const;
    bool isCrowded() const { return layout_.spacing() < 22; }
    QLineF pastName(QLineF centres) const;
    QPainterPath curveBetween(Node from, Node to) const;
    void paintEdge(QLineF centres, const QPen& pen) const;
    void paintLabel(const BadgedText& label, QPointF centre, bool isUnseen, double scale = 1) const;
    void paintLabelBeside(const BadgedText& label, Node node) const;
    void paintOtherMove(Node start, Node end, bool isOneWay) const;
    void paintHeadOn(const QPainterPath& curve, QColor colour) const;
    void paintPath(std::span<const State> path, const QPen& pen) const;
    void paintNode(Node node) const;
    void paintPicture(State state, QPointF centre, QColor fill) const;

    const PaintContext& context_;
    const Scene& scene_;
    const StateGraph& graph_;
    const GraphLayout& layout_;
    Placing placing_;
    std::span<const State> routeNearby_;
    std::unordered_map<std::size_t, std::ptrdiff_t> placesOnRoute_; ///< In that, by `keyOf`.
    std::ptrdiff_t walkedNearby_ = 0; ///< The place in it of the busy state.
};

} // namespace gridwave
