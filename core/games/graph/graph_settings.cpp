#include "core/games/graph/graph_text.h"

#include <algorithm>
#include <memory>
#include <unordered_map>
#include <utility>

namespace gridwave {

namespace {

/// Builds a graph from a document's lines. "to" and "weights" belong to the vertex before them.
class GraphSettings {
public:
    explicit GraphSettings(const EdgeList& given) : graph_{given} {}

    Graph read(const Settings& settings) &&
    {
        for (const Setting& setting : settings) {
            if (setting.name == "vertex")
                addVertex(setting);
        }
        if (graph_.vertexCount == 0)
            throw ReadError({Code::ExpectedLine,
                             settings.empty() ? 1 : settings.front().line,
                             1,
                             {"vertex A"}});
        for (const Setting& setting : settings)
            take(setting);
        fitSheet();
        return std::move(graph_);
    }

private:
    [[noreturn]] static void refuse(const Setting& setting, const char* example)
    {
        throw ReadError({Code::BadSetting, setting.line, 1, {setting.name, example}});
    }

    void addVertex(const Setting& setting)
    {
        const std::string name = setting.words.empty() ? "" : vertexNameIn(setting.words.front());
        const bool isPlaced =
            setting.words.size() == 3 && numberIn(setting.words[1]) && numberIn(setting.words[2]);
        if (name.empty() || (setting.words.size() > 1 && !isPlaced)
            || std::ssize(graph_.names) != graph_.vertexCount)
            refuse(setting, "A 30 40");
        if (!vertices_.emplace(name, graph_.vertexCount).second)
            throw ReadError({Code::SaidTwice, setting.line, 1, {"vertex " + name}});
        if (++graph_.vertexCount > EdgeList::mostVertices)
            throw ReadError({Code::TooManyVertices, setting.line});
        graph_.names.push_back(name);
        if (isPlaced)
            graph_.drawing.places.push_back(
                {*numberIn(setting.words[2]), *numberIn(setting.words[1])});
    }

    int vertexIn(const Setting& setting, const std::string& name) const
    {
        const auto found = vertices_.find(name);
        if (const std::optional<int> vertex =
                found == vertices_.end() ? graph_.vertexCalled(name) : found->second)
            return *vertex;
        throw ReadError({Code::NoSuchVertex, setting.line, 1, {Line(name, 0, 0).quoted()}});
    }

    void take(const Setting& setting)
    {
        const std::vector<std::string>& words = setting.words;
        if (setting.name == "vertex") {
            ++vertex_;
            listBegins_ = graph_.edges.size();
        } else if (setting.name == "to" && vertex_ >= 0) {
            listBegins_ = graph_.edges.size();
            for (const std::string& name : words)
                graph_.edges.push_back({vertex_, vertexIn(setting, name)});
        } else if (setting.name == "weights" && vertex_ >= 0) {
            if (words.size() != graph_.edges.size() - listBegins_)
                refuse(setting, "7 1 2");
            for (const std::string& word : words)
                graph_.edges[listBegins_++].weight = weightIn(word, {{}, setting.line}, weightSum_);
        } else {
            takeChoice(setting);
        }
    }

    void takeChoice(const Setting& setting)
    {
        const std::vector<std::string>& words = setting.words;
        const auto isSecond = [&](const char* first, const char* second) {
            if (words.size() != 1 || (words[0] != first && words[0] != second))
                refuse(setting, second);
            return words[0] == second;
        };
        if (setting.name == "edges") {
            graph_.isDirected = isSecond("undirected", "directed");
        } else if (setting.name == "card") {
            graph_.showsMatrix = isSecond("lists", "matrix");
        } else if (setting.name == "sheet") {
            const std::vector<int> sides =
                numbersLike({setting}, "sheet 130 80", 10, GraphDrawing::longestSide);
            graph_.drawing.sheet = {0, 0, sides[1], sides[0]};
        } else if (setting.name == "target" && words.size() <= 1) {
            graph_.target =
                words.empty() ? std::nullopt : std::optional(vertexIn(setting, words[0]));
        } else if (setting.name == "start" && words.size() == 1) {
            graph_.start = vertexIn(setting, words[0]);
        } else if (setting.name == "start" || setting.name == "target") {
            refuse(setting, "A");
        } else {
            throw ReadError({Code::ExpectedLine, setting.line, 1, {"vertex A"}});
        }
    }

    /// Places count only if every vertex has one.
    void fitSheet()
    {
        GraphDrawing& drawing = graph_.drawing;
        if (std::ssize(drawing.places) != graph_.vertexCount)
            drawing = {};
        for (Cell& place : drawing.places) {
            place =
                Area{0, 0, GraphDrawing::longestSide, GraphDrawing::longestSide}.nearestTo(place);
            drawing.sheet.rows = std::max(drawing.sheet.rows, place.row + 1);
            drawing.sheet.columns = std::max(drawing.sheet.columns, place.column + 1);
        }
    }

    Graph graph_;
    std::unordered_map<std::string, int> vertices_;
    int vertex_ = -1;
    std::size_t listBegins_ = 0;
    /// An undirected graph lists each weight twice.
    std::int64_t weightSum_ = -EdgeList::heaviest;
};

/// In lines that a reader will take, however many neighbours it has.
void addListTo(Settings& settings, std::span<const Edge> edges, const Graph& graph)
{
    constexpr std::size_t mostInALine = 500;
    for (std::size_t first = 0; first < edges.size(); first += mostInALine) {
        Setting to{"to"};
        Setting weights{"weights"};
        for (const Edge& edge : edges.subspan(first, std::min(mostInALine, edges.size() - first))) {
            to.words.push_back(graph.nameOf(edge.to));
            weights.words.push_back(std::to_string(edge.weight));
        }
        settings.push_back(std::move(to));
        if (std::ranges::count(weights.words, "1") < std::ssize(weights.words))
            settings.push_back(std::move(weights));
    }
}

} // namespace

int weightIn(std::string_view word, Diagnostic place, std::int64_t& sum)
{
    const std::optional<int> weight = word.size() <= 8 ? numberIn(word) : std::nullopt;
    sum += weight.value_or(0);
    place.code = Code::BadWeight;
    if (!weight || sum > EdgeList::heaviest)
        throw ReadError(std::move(place));
    return *weight;
}

SharedRules graphSetTo(const Settings& settings, const EdgeList& edges)
{
    return std::make_shared<GraphRules>(GraphSettings(edges).read(settings),
                                        edges.vertexCount == 0);
}

Settings settingsOf(const Graph& graph)
{
    Settings settings{{"edges", {graph.isDirected ? "directed" : "undirected"}},
                      {"start", {graph.nameOf(graph.start)}}};
    if (graph.target)
        settings.push_back({"target", {graph.nameOf(*graph.target)}});
    if (graph.showsMatrix)
        settings.push_back({"card", {"matrix"}});
    const auto& [sheet, places] = graph.drawing;
    if (sheet != GraphDrawing().sheet)
        settings.push_back({"sheet", {std::to_string(sheet.columns), std::to_string(sheet.rows)}});
    auto edge = graph.edges.begin();
    for (int vertex = 0; vertex < graph.vertexCount; ++vertex) {
        settings.push_back({"vertex", {graph.nameOf(vertex)}});
        if (!places.empty()) {
            const Cell place = places[static_cast<std::size_t>(vertex)];
            settings.back().words.push_back(std::to_string(place.column));
            settings.back().words.push_back(std::to_string(place.row));
        }
        const auto first = edge;
        edge = std::find_if(first, graph.edges.end(),
                            [&](const Edge& any) { return any.from != vertex; });
        addListTo(settings, {first, edge}, graph);
    }
    return settings;
}

} // namespace gridwave
