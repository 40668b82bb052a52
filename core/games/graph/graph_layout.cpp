#include "core/games/graph/graph_layout.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numeric>
#include <utility>
#include <vector>

namespace gridwave {

namespace {

using Point = std::complex<double>; ///< In lengths of an edge.
using Points = std::vector<Point>;
using Lists = std::vector<std::vector<std::size_t>>;

/// An edge's direction does not matter to where it is drawn.
Lists neighboursIn(const GraphRules& graph)
{
    Lists lists(static_cast<std::size_t>(graph.stateCount()));
    const auto add = [&](std::size_t from, std::size_t to) {
        if (from != to && std::ranges::count(lists[from], to) == 0)
            lists[from].push_back(to);
    };
    for (const bool isBack : {false, true}) {
        for (std::size_t vertex = 0; vertex < lists.size(); ++vertex) {
            for (const Move move : graph.listOf(static_cast<int>(vertex)))
                isBack ? add(ownNumberOf(move), vertex) : add(vertex, ownNumberOf(move));
        }
    }
    return lists;
}

/// Fills in the depths that are still negative, and gives those vertices in the order of visits.
std::vector<std::size_t> spreadFrom(std::size_t start, int first, const Lists& lists,
                                    std::vector<int>& depths)
{
    std::vector order{start};
    depths[start] = first;
    for (std::size_t front = 0; front < order.size(); ++front) {
        for (const std::size_t next : lists[order[front]]) {
            if (depths[next] < 0)
                depths[order.emplace_back(next)] = depths[order[front]] + 1;
        }
    }
    return order;
}

/// What the start is not joined to follows in further columns.
Points inColumns(const Lists& lists, std::size_t start)
{
    std::vector depths(lists.size(), -1);
    Lists columns;
    for (std::size_t tried = 0; tried <= lists.size(); ++tried) {
        const std::size_t root = tried == 0 ? start : tried - 1;
        if (depths[root] >= 0)
            continue;
        for (const std::size_t vertex :
             spreadFrom(root, static_cast<int>(columns.size()), lists, depths)) {
            columns.resize(std::max(columns.size(), static_cast<std::size_t>(depths[vertex]) + 1));
            columns.back().push_back(vertex);
        }
    }
    Points points(lists.size());
    for (const std::vector<std::size_t>& column : columns) {
        for (double row = (1 - static_cast<double>(column.size())) / 2;
             const std::size_t vertex : column)
            points[vertex] = {1.0 * depths[vertex], 0.85 * row++};
    }
    return points;
}

bool crossEachOther(Point a, Point b, Point c, Point d)
{
    const auto turn = [](Point from, Point to, Point other) {
        return (std::conj(to - from) * (other - from)).imag();
    };
    return turn(a, b, c) * turn(a, b, d) < -1e-9 && turn(c, d, a) * turn(c, d, b) < -1e-9;
}

/// No edges cross or pass over a vertex, and it is neither a tower nor a ribbon.
bool isClean(const Points& points, const Lists& lists)
{
    std::vector<std::pair<Point, Point>> edges;
    for (std::size_t from = 0; from < lists.size(); ++from) {
        if (std::abs(points[from].imag()) > 3.5 || points[from].real() > 8)
            return false;
        for (const std::size_t to : lists[from]) {
            const auto crossesIt = [&](const auto& edge) {
                return crossEachOther(points[from], points[to], edge.first, edge.second);
            };
            const Point way = points[to] - points[from];
            if ((way.real() == 0 && std::abs(way) > 0.9) || std::ranges::any_of(edges, crossesIt))
                return false;
            edges.emplace_back(points[from], points[to]);
        }
    }
    return true;
}

/// Stress majorisation: each vertex moves to where its distances to the others are most like their
/// distances in the graph.
void relax(Points& points, const Lists& lists)
{
    std::vector distances(lists.size(), std::vector(lists.size(), -1));
    int longest = 1;
    for (std::size_t vertex = 0; vertex < lists.size(); ++vertex) {
        longest = std::max(
            longest, distances[vertex][spreadFrom(vertex, 0, lists, distances[vertex]).back()]);
        points[vertex] +=
            std::polar(0.2, 2.4 * static_cast<double>(vertex)); // Or a line would stay one.
    }
    const double apart = 1 + 0.6 * longest;
    for (int round = 0; round < 100; ++round) {
        for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
            Point sum;
            double weights = 1e-9;
            for (std::size_t other = 0; other < points.size(); ++other) {
                const double wanted =
                    distances[vertex][other] < 0 ? apart : distances[vertex][other];
                const Point away = points[vertex] - points[other];
                const double weight = other == vertex ? 0 : 1 / (wanted * wanted);
                sum +=
                    weight * (points[other] + away * (wanted / std::sqrt(std::norm(away) + 1e-12)));
                weights += weight;
            }
            points[vertex] = sum / weights;
        }
    }
}

/// Lengthwise, since screens are wide, and with the start on the left.
void turnToFit(Points& points, std::size_t start)
{
    const Point middle =
        std::accumulate(points.begin(), points.end(), Point()) / static_cast<double>(points.size());
    Point squares;
    for (const Point point : points)
        squares += (point - middle) * (point - middle);
    Point turn = std::polar(1.0, -std::arg(squares) / 2);
    turn *= ((points[start] - middle) * turn).real() > 0 ? -1 : 1;
    for (Point& point : points)
        point = (point - middle) * turn;
}

/// Pushes those apart that would touch.
void keepApart(Points& points)
{
    constexpr double least = 0.62;
    for (int round = 0; round < 40; ++round) {
        for (Point& one : points) {
            for (Point& other : points) {
                const Point away = one - other;
                if (&one == &other || std::norm(away) >= least * least)
                    continue;
                const Point push = std::polar((least - std::abs(away)) / 2, std::arg(away));
                one += push;
                other -= push;
            }
        }
    }
}

GraphDrawing onASheet(const Points& points, double tenthsToAnEdge)
{
    GraphDrawing drawing;
    Area used{};
    for (const Point point : points) {
        const Cell place = drawing.places.emplace_back(
            Cell{static_cast<int>(std::lround(point.imag() * tenthsToAnEdge)),
                 static_cast<int>(std::lround(point.real() * tenthsToAnEdge))});
        used = used.isEmpty()
            ? Area::between(place, place)
            : Area::between(
                {std::min(used.top, place.row), std::min(used.left, place.column)},
                {std::max(used.bottom() - 1, place.row), std::max(used.right() - 1, place.column)});
    }
    const auto sideFor = [](int needed, int usual) {
        return std::clamp((needed + 39) / 10 * 10, usual, GraphDrawing::longestSide);
    };
    drawing.sheet = {0, 0, sideFor(used.rows, drawing.sheet.rows),
                     sideFor(used.columns, drawing.sheet.columns)};
    const Cell shift{(drawing.sheet.rows - used.rows) / 2,
                     (drawing.sheet.columns - used.columns) / 2};
    for (Cell& place : drawing.places)
        place = drawing.sheet.nearestTo(place - used.corner() + shift);
    return drawing;
}

} // namespace

GraphDrawing layoutOf(const GraphRules& graph)
{
    const Lists lists = neighboursIn(graph);
    const auto start = static_cast<std::size_t>(graph.graph().start);
    Points points = inColumns(lists, start);
    if (!isClean(points, lists)) {
        relax(points, lists);
        turnToFit(points, start);
        keepApart(points);
    }
    std::size_t longestName = 3;
    for (const std::string& name : graph.graph().names)
        longestName = std::clamp<std::size_t>(name.size(), longestName, 12);
    return onASheet(points, 16 + 1.6 * static_cast<double>(longestName));
}

} // namespace gridwave
