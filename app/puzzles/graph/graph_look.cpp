#include "app/puzzles/graph/graph_parts.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace gridwave {

namespace {

QPointF centreOfVertex(const GraphRules& graph, int vertex)
{
    return cornerOf(graph.drawing().places[static_cast<std::size_t>(vertex)]) / 10;
}

Map laidOutAfresh(const Map& map)
{
    Graph graph = rulesOn<GraphRules>(map).listed();
    graph.drawing = {};
    return mapOfListed(std::move(graph));
}

Map withListsSorted(const Map& map)
{
    Graph graph = rulesOn<GraphRules>(map).listed();
    std::ranges::stable_sort(graph.edges, isNamedEarlier,
                             [&](const Edge& edge) { return graph.nameOf(edge.to); });
    return mapOfListed(std::move(graph));
}

/// Lettered circles, and lines between them.
class OrdinaryGraphLook final : public FigureLook {
    Q_DECLARE_TR_FUNCTIONS(OrdinaryGraphLook)

public:
    bool placesAll(const Map& map) const override { return rulesOn<GraphRules>(map).isDrawn(); }
    Area areaOf(const Map& map, bool isEditable) const override
    {
        const auto& graph = rulesOn<GraphRules>(map);
        QRectF used = isEditable ? QRectF({}, rectOf(graph.drawing().sheet).size() / 10) : QRectF();
        for (int vertex = 0; vertex < graph.stateCount() && !isEditable; ++vertex)
            used |= boundsOfVertex(graph, vertex).adjusted(-0.1, -0.4, 0.1, 0.3);
        const QRect whole = used.toAlignedRect();
        return {whole.top(), whole.left(), whole.height(), whole.width()};
    }
    QRectF boundsOf(const Map& map, State state) const override
    {
        return boundsOfVertex(rulesOn<GraphRules>(map), numberOfState(state));
    }
    double bowBetween(const Map& map, State from, State to) const override
    {
        return bowOfEdge(rulesOn<GraphRules>(map), numberOfState(from), numberOfState(to));
    }

    void paintGround(const PaintContext& context, const Map& map) const override
    {
        const auto& graph = rulesOn<GraphRules>(map);
        const bool isDirected = graph.graph().isDirected;
        const QPen pen = roundPen(mixed(context.theme.floorEdge, context.theme.faintText, 0.4),
                                  context.stroke(0.03, 1, 2));
        for (int from = 0; from < graph.stateCount(); ++from) {
            for (const Move move : graph.listOf(from)) {
                const int to = GraphRules::endOf(move);
                if (!isDirected && to < from)
                    continue;
                const double bow = bowOfEdge(graph, from, to);
                const FigureLine line(context.camera, boundsOfVertex(graph, from),
                                      boundsOfVertex(graph, to), bow);
                line.paint(context.painter, pen, isDirected);
                if (graph.traits().hasCosts)
                    paintNote(context, besideMiddleOf(line, bow, context),
                              QString::number(graph.weightOf(from, to).value()), 0.27,
                              context.theme.text);
            }
        }
    }

    bool hasCard() const override { return true; }
    void paintCard(QPainter& painter, const QRectF& room, const Frame& frame,
                   const Theme& theme) const override
    {
        paintAdjacency(painter, room, frame, theme);
    }
    std::optional<Map> withCardTurned(const Map& map) const override
    {
        if (!placesAll(map))
            return std::nullopt;
        Graph graph = rulesOn<GraphRules>(map).listed();
        graph.showsMatrix = !graph.showsMatrix;
        return mapOfListed(std::move(graph));
    }

    std::vector<SetupField> fieldsOf(const Map& map) const override
    {
        const Graph& graph = rulesOn<GraphRules>(map).graph();
        const auto nameOf = [&](int vertex) {
            return QString::fromStdString(graph.nameOf(vertex));
        };
        std::vector<SetupField> fields{
            {"start", tr("Start"), nameOf(graph.start)},
            {"target", tr("Target"), graph.target ? nameOf(*graph.target) : QString()},
            {"edges",
             tr("Edges"),
             graph.isDirected ? "directed" : "undirected",
             {{tr("Undirected"), "undirected"}, {tr("Directed"), "directed"}}},
            {"card",
             tr("Beside the search"),
             graph.showsMatrix ? "matrix" : "lists",
             {{tr("Adjacency lists"), "lists"}, {tr("Adjacency matrix"), "matrix"}}}};
        for (int vertex = 0; vertex < graph.vertexCount && placesAll(map); ++vertex)
            fields[0].choices.emplace_back(nameOf(vertex).left(40), nameOf(vertex));
        if (placesAll(map))
            fields[1].choices =
                decltype(SetupField::choices){{tr("None: visit all"), {}}} + fields[0].choices;
        return fields;
    }
    std::vector<SetupCommand> commandsOn(const Map& map) const override
    {
        if (!placesAll(map))
            return {};
        return {{tr("Lay Out Afresh"), laidOutAfresh}, {tr("Sort the Lists"), withListsSorted}};
    }
    const Sketching* sketchingOn(const Map& map) const override
    {
        return placesAll(map) ? &graphSketching() : nullptr;
    }

private:
    /// Where the search's own lines will not cover it: outside a bend, and otherwise above.
    static QPointF besideMiddleOf(const FigureLine& line, double bow, const PaintContext& context)
    {
        if (line.pointAt(0.4) == line.pointAt(0.6))
            return line.pointAt(0.5);
        const QLineF normal =
            QLineF(line.pointAt(0.4), line.pointAt(0.6)).normalVector().unitVector();
        const double side = (bow == 0 ? -normal.dy() : bow) < 0 ? -1 : 1;
        return line.pointAt(0.5)
            + QPointF(normal.dx(), normal.dy()) * side * context.stroke(0.24, 10, 17)
            * context.theme.typeScale;
    }
};

} // namespace

QRectF boundsOfVertex(const GraphRules& graph, int vertex)
{
    QRectF bounds({}, sizeOfNamed(QString::fromStdString(graph.graph().nameOf(vertex))));
    bounds.moveCenter(centreOfVertex(graph, vertex));
    return bounds;
}

double bowOfEdge(const GraphRules& graph, int from, int to)
{
    const QPointF start = centreOfVertex(graph, from);
    const QPointF way = centreOfVertex(graph, to) - start;
    const double length = std::hypot(way.x(), way.y());
    const bool hasTwin =
        graph.graph().isDirected && graph.weightOf(from, to) && graph.weightOf(to, from);
    for (int other = 0; other < graph.stateCount() && length > 1; ++other) {
        const QPointF away = centreOfVertex(graph, other) - start;
        const double along = QPointF::dotProduct(away, way) / length;
        const double toTheLeft = (away.x() * way.y() - away.y() * way.x()) / length;
        if (along > 0.4 && along < length - 0.4 && std::abs(toTheLeft) < 0.45)
            return hasTwin || (std::abs(toTheLeft) < 1e-6 ? from < to : toTheLeft < 0) ? 1.5 : -1.5;
    }
    return hasTwin ? 0.45 : 0;
}

Map mapOfListed(Graph graph)
{
    return mapFor(std::make_shared<GraphRules>(std::move(graph), true));
}

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<GraphRules>()
{
    return std::make_unique<OrdinaryGraphLook>();
}

} // namespace gridwave
