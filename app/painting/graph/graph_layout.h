#pragma once

#include "app/painting/scene/scene.h"

namespace gridwave {

/// Where everything stands in one picture of a scene's graph.
///
/// A graph that is too long is shown a page of columns at a time, so that a node stays where it is
/// until the page turns. Columns that are too tall for nodes become bands.
class GraphLayout {
public:
    using Node = StateGraph::Node;

    /// The scene must have a graph.
    GraphLayout(const Scene& scene, const QRectF& picture);

    /// The card beside the graph, and in it the small board.
    static QRectF cardIn(const QRectF& picture);
    static QRectF boardIn(const QRectF& picture, Area shown);

    int firstColumn() const { return first_; }
    int endColumn() const { return end_; }
    bool shows(int column) const { return column >= first_ && column < end_; }
    /// The one that the search or the walk has got to.
    int busyColumn() const { return busy_; }
    QRectF rectOf(int column) const;
    /// Of one that has not been widened.
    double columnWidth() const { return columnWidth_; }
    /// The line that stands for all the columns; empty if they all fit on the page.
    QRectF pageBar() const { return pageBar_; }

    /// Type grows with the picture, so that a full screen can be read from afar.
    double typeScale() const { return typeScale_; }
    bool hasNodes() const { return hasPictures_ || spacing_ >= leastSpacing; }
    /// Its nodes are small pictures of their states.
    bool hasPictures() const { return hasPictures_; }
    /// From one node to the next below it, in the tallest column.
    double spacing() const { return spacing_; }
    int nodeSize() const { return nodeSize_; }
    /// The size of the cells' names under the nodes; 0 if there is no room for them.
    int labelSize() const { return labelSize_; }
    /// Whether the nodes have taken the names' room in the tallest columns, and whether they have
    /// in this one.
    bool isTight() const { return isTight_; }
    bool isTight(int column) const
    {
        return isTight_ && spacingIn(column) < nodeSize_ + labelSize_ + 5;
    }
    /// The room for a name between a node of a tight column and its arrows, or 0 if there is none.
    double roomOfNames(int column) const;
    int columnAt(double x) const;
    /// Also for a column off the page.
    QPointF centreOf(Node node) const;
    std::optional<Node> nodeAt(QPointF pixel) const;

    template <typename Visit>
    void forEachNode(Visit visit) const
    {
        for (int column = first_; column < end_ && hasNodes(); ++column) {
            for (int row = 0, height = graph_.heightOf(column); row < height; ++row)
                visit(Node{column, row});
        }
    }

private:
    void choosePage(double narrowest, int mostToShowTarget);
    /// A short column spreads out a little.
    double spacingIn(int column) const;
    int tallestColumn() const;
    void widenTightColumns(double scale);
    double leftOf(int column) const;
    bool fitPictures();
    double heightOfNodes() const { return room_.height() - headingHeight_ - 10; }

    static constexpr double leastSpacing = 11;

    const StateGraph& graph_;
    QRectF room_;
    QRectF pageBar_;
    double typeScale_;
    double headingHeight_;
    int busy_;
    int first_ = 0;
    int end_ = 0;
    double columnWidth_ = 0;
    double extraWidth_ = 0; ///< Of a tight column.
    double spacing_ = 0;
    int nodeSize_ = 0;
    int labelSize_ = 0;
    bool hasPictures_ = false;
    bool isTight_ = false;
};

/// Whether the search that is shown takes the states in the columns' own order.
bool hasSetTheColumns(const Scene& scene);

/// The state that a search is at, or that a walk is at or heading for.
std::optional<State> busyStateOf(const Scene& scene);

} // namespace gridwave
