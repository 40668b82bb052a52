#pragma once

#include "core/puzzles/mapless.h"

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace gridwave {

/// Where a graph's vertices are drawn, in tenths of about a vertex's width.
struct GraphDrawing {
    static constexpr int longestSide = 2000;

    Area sheet{0, 0, 80, 130};
    std::vector<Cell> places{}; ///< By vertex.
};

/// A graph as plain data, to be read, edited and then made into rules.
struct Graph : EdgeList {
    int start = 0;
    std::optional<int> target{};
    bool showsMatrix = false; ///< In place of its lists.
    GraphDrawing drawing{};   ///< Without places, it is laid out when it is first looked at.

    std::string nameOf(int vertex) const
    {
        return names.empty() ? std::to_string(origin + vertex)
                             : names[static_cast<std::size_t>(vertex)];
    }
    std::optional<int> vertexCalled(const std::string& name) const;
    /// Unless it is directed, the way back is the same edge.
    bool areSame(const Edge& one, const Edge& other) const
    {
        return (one.from == other.from && one.to == other.to)
            || (!isDirected && one.from == other.to && one.to == other.from);
    }
};

/// A name as a document can keep it: one line, with no quotes and no blanks at its ends.
std::string vertexNameIn(std::string_view text);
/// Numbers by their size, and words as in a dictionary.
bool isNamedEarlier(const std::string& one, const std::string& other);

/// An ordinary graph. A state is a vertex, and a move is the vertex that it leads to.
class GraphRules final : public MaplessRules {
public:
    static constexpr std::array<Move, 1> moves{ownMove(0)};
    static constexpr Verdict noEdge = ownVerdict(0);
    static const SetupForms forms;
    static constexpr PuzzleFacts facts{
        .name = "graph", .tiles = tiles, .moves = moves, .reach = reach, .forms = &forms};

    /// Each vertex lists its neighbours in the order of the edges. Of equal edges the lightest
    /// counts.
    explicit GraphRules(Graph graph) : GraphRules(std::move(graph), false) {}
    /// With `isListed`, an undirected graph has each edge once from each end.
    GraphRules(Graph graph, bool isListed);

    static Move moveTo(int vertex) { return ownMove(static_cast<std::size_t>(vertex)); }
    static int endOf(Move move) { return static_cast<int>(ownNumberOf(move)); }

    /// As it was given.
    const Graph& graph() const { return graph_; }
    /// With its places, and with each edge once from each end that lists it.
    Graph listed() const;
    std::span<const Move> listOf(int vertex) const;
    int edgeCount() const { return edgeCount_; }
    std::optional<int> weightOf(int from, int to) const;
    /// A larger graph would be a blot, and has no drawing.
    bool isDrawn() const { return stateCount() <= 200 && heads_.size() <= 4000; }
    const GraphDrawing& drawing() const;

    Settings settings() const override;
    int stateCount() const override { return graph_.vertexCount; }
    std::string nameOf(State state) const override { return graph_.nameOf(numberOfState(state)); }
    State start() const override { return stateNumbered(graph_.start); }
    std::optional<State> target() const override
    {
        return graph_.target ? std::optional(stateNumbered(*graph_.target)) : std::nullopt;
    }
    bool hasGoal() const override { return graph_.target.has_value(); }
    bool isGoal(State state) const override { return numberOfState(state) == graph_.target; }
    std::span<const Move> allMoves() const override { return allMoves_; }
    std::span<const Move> movesFrom(State state) const override
    {
        return listOf(numberOfState(state));
    }
    std::size_t mostMovesOfAState() const override { return longestList_; }
    std::string wordFor(Move move) const override { return graph_.nameOf(endOf(move)); }
    Step step(State from, Move move) const override;
    std::size_t legalStepsFrom(State from, std::span<State> room) const override;
    Traits traits() const override { return traits_; }
    int costOf(State from, State to) const override
    {
        return weightOf(numberOfState(from), numberOfState(to)).value_or(1);
    }
    EdgeList edgeList() const override;
    SharedRules withEdgeToggled(int from, int to) const override;

private:
    void fillLists(bool isListed);
    void dropRepeats();

    Graph graph_;
    bool isListed_;
    Traits traits_;
    std::vector<Move> allMoves_;
    // The lists, one after another.
    std::vector<std::uint32_t> firstOf_; ///< By vertex, and then the end.
    std::vector<Move> heads_;
    std::vector<int> weights_; ///< Empty if all are 1.
    std::size_t longestList_ = 0;
    int edgeCount_ = 0;
    std::unordered_map<std::int64_t, int>
        weightsInLongLists_; ///< Those would be slow to go through.
    mutable std::once_flag isLaidOut_;
    mutable GraphDrawing layout_;
};

} // namespace gridwave
