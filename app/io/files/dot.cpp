#include "app/io/files/dot.h"

#include "core/formats/diagnostic.h"
#include "core/formats/text/line.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

#ifdef GRIDWAVE_HAS_CGRAPH
#include <graphviz/cgraph.h>
#endif

namespace gridwave {

#ifdef GRIDWAVE_HAS_CGRAPH
namespace {

/// Graphviz tells its faults piece by piece, to a plain function.
std::string& graphvizComplaint()
{
    static std::string complaint;
    return complaint;
}

int noteGraphvizComplaint(char* piece)
{
    graphvizComplaint() += piece;
    return 0;
}

std::string attributeOf(void* object, std::string name)
{
    const char* value = agget(object, name.data());
    return value ? value : "";
}

/// A number in "weight", or else in "label", as exercises have it.
int weightInDot(Agedge_t* edge)
{
    return numberIn(attributeOf(edge, "weight"))
        .value_or(numberIn(attributeOf(edge, "label")).value_or(1));
}

EdgeList edgesOf(Agraph_t* graph)
{
    EdgeList list{.isDirected = agisdirected(graph) != 0};
    std::map<Agnode_t*, int> numbers;
    for (Agnode_t* node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        const std::string label = attributeOf(node, "label");
        numbers[node] = list.vertexCount++;
        list.names.push_back(label.empty() || label == "\\N" ? agnameof(node) : label);
    }
    std::map<unsigned, Edge> inOrder;
    std::int64_t sum = 0;
    for (const auto& [node, number] : numbers) {
        for (Agedge_t* edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge)) {
            inOrder[AGSEQ(edge)] = {number, numbers.at(aghead(edge)), weightInDot(edge)};
            sum += weightInDot(edge);
            if (sum > EdgeList::heaviest || weightInDot(edge) >= 100'000'000)
                throw ReadError({Code::BadWeight});
        }
    }
    for (const auto& [place, edge] : inOrder)
        list.edges.push_back(edge);
    return list;
}

} // namespace

EdgeList edgesInDot(const std::string& text)
{
    static std::mutex reading; // Its parser is all in global variables.
    const std::lock_guard lock(reading);
    graphvizComplaint().clear();
    agseterrf(noteGraphvizComplaint);
    agreadline(1);
    const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agmemread(text.c_str()), agclose);
    const QString complaint =
        QString::fromStdString(graphvizComplaint()).section("Error: ", -1).simplified().left(200);
    // What follows the graph would otherwise be read before the next text.
    while (Agraph_t* further = agmemread(""))
        agclose(further);
    if (graph)
        return edgesOf(graph.get());
    const int line = QRegularExpression("line (\\d+)").match(complaint).captured(1).toInt();
    throw ReadError({Code::BadDot, std::max(1, line), 1, {complaint.toStdString()}});
}
#else
EdgeList edgesInDot(const std::string& /*text*/)
{
    throw ReadError({Code::IsDot});
}
#endif

} // namespace gridwave
