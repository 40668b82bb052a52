#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/games/graph/graph.h"

#include <algorithm>
#include <memory>

namespace gridwave {

namespace {

/// A graph's words. Its states are vertices, and its moves edges.
class GraphWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(GraphWording)

public:
    QString name() const override { return tr("Ordinary graph"); }
    QString rules() const override { return tr("Go from vertex to vertex along the edges."); }
    QString rulesInFull() const override
    {
        return joined(
            {rules(), tr("An arrow goes only one way, and a number on an edge is its cost.")});
    }
    QString furtherRules() const override
    {
        return joined({tr("With no target, the search visits all that it can reach."), drawingTip(),
                       tr("You can also paste lists of neighbours, a Python dictionary, edges, a "
                          "matrix or DOT.")});
    }
    /// The tip fills the line.
    QString rulesOn(const Map& map) const override
    {
        return gridwave::rulesOn<GraphRules>(map).isDrawn()
            ? QString()
            : tr("This graph is too large to draw, so one vertex is shown with its neighbours.");
    }
    QString sizeOf(const Map& map) const override
    {
        const auto& graph = gridwave::rulesOn<GraphRules>(map);
        return tr("vertices: %1, edges: %2")
            .arg(numberText(graph.stateCount()), numberText(graph.edgeCount()));
    }
    QString drawingTip() const override
    {
        if (mapless() && !graph().isDrawn())
            return {};
        return tr(
            "Click to add a vertex. Drag one to move it, or onto another to join them. Click a "
            "vertex or an edge, and type its name or weight; the right button erases.");
    }
    QString mapTip() const override { return {}; }
    QString stateTip() const override
    {
        return tr("A state is a vertex, and by it stand the moves from the start.");
    }
    QString landingTip() const override { return tr("A move follows one edge."); }

    QString moveOrder() const override
    {
        if (!mapless() || !graph().isDrawn())
            return tr("Neighbours are tried in the order of each vertex's list.");
        QStringList lists;
        bool areSorted = true;
        for (int vertex = 0; vertex < graph().stateCount(); ++vertex) {
            QStringList names;
            for (const Move move : graph().listOf(vertex))
                names << moveName(move);
            lists << Words::tr("%1: %2").arg(stateName(stateNumbered(vertex)),
                                             names.isEmpty() ? "–" : names.join(u' '));
            areSorted = areSorted
                && std::ranges::is_sorted(graph().listOf(vertex), isNamedEarlier,
                                          [this](Move move) { return graph().wordFor(move); });
        }
        return areSorted
            ? tr("Neighbours are tried in the order of their names.")
            : tr("Neighbours are tried in this order: %1.").arg(lists.join(Words::tr("; ")));
    }

    QString action(const TriedMove& tried) const override
    {
        return tr("Follow the edge from %1 to %2.")
            .arg(stateName(tried.from), stateName(tried.step.to));
    }
    QString actionAndResult(const TriedMove& tried) const override { return action(tried); }
    QString account(const TriedMove& tried) const override { return action(tried); }
    QString refusal(const TriedMove& tried) const override
    {
        return tr("No edge leads from %1 to %2.")
            .arg(stateName(tried.from), stateName(tried.step.to));
    }
    QString verdictLabel(Verdict /*verdict*/) const override { return tr("no edge"); }

private:
    const GraphRules& graph() const { return static_cast<const GraphRules&>(*mapless()); }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<GraphRules>()
{
    return std::make_unique<GraphWording>();
}

} // namespace gridwave
