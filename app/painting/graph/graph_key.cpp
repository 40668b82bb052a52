#include "app/painting/graph/graph_key.h"

#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/markers.h"
#include "app/painting/cards/colour_key.h"
#include "app/painting/graph/graph_nodes.h"
#include "app/painting/tools/text.h"

namespace gridwave {
namespace {

/// Writes the key line by line, for as long as there is room.
class GraphKey {
public:
    GraphKey(const PaintContext& context, const QRectF& room, double typeScale)
        : painter_(context.painter), theme_(context.theme), room_(room),
          size_(std::clamp(room.width() / 15.5, 9.0, std::max(13.0, 11.7 * typeScale))),
          lineHeight_(size_ * (room.height() > 28 * size_ ? 2.15 : 1.8))
    {
    }

    void addHeading(const QString& text)
    {
        const double height = size_ * 1.5;
        drawFittedText(painter_, {room_.topLeft(), QSizeF(room_.width(), height)}, text,
                       interfaceFont(size_ * 1.12, QFont::DemiBold), theme_.text);
        room_.setTop(room_.top() + height + size_ * 0.3);
    }

    void addText(const QString& text)
    {
        QRectF used;
        painter_.setFont(interfaceFont(size_));
        painter_.setPen(theme_.faintText);
        if (painter_.boundingRect(room_, Qt::TextWordWrap, text).height() <= room_.height())
            painter_.drawText(room_, Qt::TextWordWrap, text, &used);
        room_.setTop(room_.top() + used.height() + size_ * 0.45);
    }

    void addState(Status status, const QString& text, Side side = Side::Start)
    {
        addEntry(text, [&](QPointF centre) {
            const bool isUnseen = status == Status::Unseen;
            painter_.setPen(isUnseen ? QPen(mixed(theme_.surface, theme_.faintText, 0.42), 1.2)
                                     : outlineOf(status, 1.3, theme_));
            painter_.setBrush(isUnseen ? theme_.surface : fillOf(status, 0.5, theme_, side));
            painter_.drawRoundedRect(inset({centre, QSizeF(0, 0)}, -size_ * 0.58), 3, 3);
        });
    }

    void addEdge(const QPen& pen, const QString& text, bool hasHead)
    {
        addEntry(text, [&](QPointF centre) {
            const QLineF line(centre - QPointF(size_ * 0.85, 0), centre + QPointF(size_ * 0.85, 0));
            if (hasHead)
                return GraphNodes::paintArrow(painter_, line, 0, pen);
            painter_.setPen(pen);
            painter_.drawLine(line);
        });
    }

    void addBadge(const BadgedText& memory)
    {
        const BadgedText badge{memory.puzzle, {}, memory.letters.left(1)};
        addEntry(memory.text, [&](QPointF centre) {
            const QFont font = interfaceFont(size_);
            badge.paint(painter_, centre - QPointF(badge.width(font) / 2, 0), font, theme_.text);
        });
    }

    /// All on one line, if they fit.
    void addPoses(const Puzzle& puzzle)
    {
        const QFont font = interfaceFont(size_ * 0.94);
        QPointF place(room_.left(), room_.top() + lineHeight_ / 2);
        for (int pose = 0; pose < puzzle.poseCount() && room_.height() >= lineHeight_; ++pose) {
            const QString name = poseName(puzzle, pose);
            const double width = size_ * 1.65 + widthOf(name, font);
            if (!puzzle.hasPlane(pose) || place.x() + width > room_.right())
                continue;
            painter_.fillPath(lookOf(puzzle).glyph(pose, place + QPointF(size_ * 0.85, 0), size_),
                              theme_.faintText);
            drawLineOfText(painter_, place + QPointF(size_ * 1.65, 0), Qt::AlignLeft, name, font,
                           theme_.faintText);
            place.rx() += width + size_ * 0.3;
        }
        room_.setTop(room_.top() + lineHeight_);
    }

private:
    void addEntry(const QString& text, const std::function<void(QPointF)>& paintSign)
    {
        if (room_.height() < lineHeight_)
            return;
        const QPointF centre(room_.left() + size_ * 0.85, room_.top() + lineHeight_ / 2);
        paintSign(centre);
        drawLineOfText(painter_, centre + QPointF(size_ * 1.4, 0), Qt::AlignLeft, text,
                       interfaceFont(size_), theme_.faintText);
        room_.setTop(room_.top() + lineHeight_);
    }

    QPainter& painter_;
    const Theme& theme_;
    QRectF room_;
    double size_;
    double lineHeight_;
};

/// A search stops at the target, so its count is set apart from the whole graph's.
void addSizeOfGraph(GraphKey& key, const Scene& scene)
{
    const StateGraph& graph = scene.graph.value();
    if (scene.hidesUnreached && scene.frame)
        return key.addHeading(
            Words::tr("%1 reached so far").arg(statesText(scene.frame->reachedCount())));
    const std::optional<StateGraph::Node> goal = graph.goal();
    const int searched = goal ? graph.nodesBefore(goal->column) + goal->row + 1 : graph.nodeCount();
    if (!scene.frame || !hasSetTheColumns(scene) || searched == graph.nodeCount())
        return key.addHeading(Words::tr("%1 on the whole map").arg(statesText(graph.nodeCount())));
    key.addHeading(Words::tr("%1 to the target").arg(statesText(searched)));
    key.addText(
        Words::tr("The whole map has %1 more.").arg(numberText(graph.nodeCount() - searched)));
}

void addMemoryToKey(GraphKey& key, const Scene& scene)
{
    const std::vector<int> memories =
        scene.frame ? scene.frame->memoriesReached() : std::vector<int>();
    if (memories.size() < 2)
        return;
    if (const BadgedText memory =
            BadgedText::ofMemory(*scene.puzzle, scene.puzzle->planeOf(0, memories[1]));
        !memory.letters.isEmpty())
        key.addBadge(memory);
}

void addEdgesToKey(GraphKey& key, const Scene& scene, const Theme& theme)
{
    key.addEdge(roundPen(theme.accent, 1.5),
                scene.route ? Words::tr("the route") : Words::tr("the move that found it"), true);
    if (scene.frame) {
        key.addEdge(roundPen(theme.target, 2.4), Words::tr("new"), true);
        key.addEdge(roundPen(theme.current, 2.4), Words::tr("way from start"), true);
    }
    key.addEdge(dashedPen(theme.faintText, 1.2), Words::tr("any other move"), false);
    if (scene.puzzle->memoryCount() > 1)
        key.addEdge(dashedPen(theme.faintText, 1.2), Words::tr("a move with no way back"), true);
}

} // namespace

void paintGraphKey(const PaintContext& context, const Scene& scene, const GraphLayout& layout,
                   const QRectF& room)
{
    const Theme& theme = context.theme;
    GraphKey key(context, room, layout.typeScale());
    addSizeOfGraph(key, scene);
    key.addText(layout.hasNodes()
                    ? Words::tr("A column is one distance from the start.")
                    : Words::tr("A band is all the states at one distance from the start."));
    if (scene.frame) {
        if (scene.showsEstimates)
            key.addText(Words::tr("number = estimate to target"));
        key.addState(Status::Done, Words::tr("done"));
        if (scene.frame->frontier() == Frontier::TwoQueues)
            key.addState(Status::Done, Words::tr("done, from the target"), Side::Target);
        key.addState(Status::Waiting,
                     layout.nodeSize() >= 15 && !scene.showsEstimates && !layout.hasPictures()
                         ? Words::tr("%1, with its place").arg(waitingLabel(scene))
                         : waitingLabel(scene));
        key.addState(Status::Current, Words::tr("being expanded"));
        key.addState(Status::Unseen, Words::tr("not reached yet"));
    } else if (scene.route) {
        key.addState(Status::Done, Words::tr("passed"));
        key.addState(Status::Current, Words::tr("here now"));
        key.addState(Status::Waiting, Words::tr("still to come"));
        key.addState(Status::Unseen, Words::tr("off the route"));
    }
    if (!layout.hasNodes())
        return;
    if (scene.puzzle->poseCount() > 1)
        key.addPoses(*scene.puzzle);
    addMemoryToKey(key, scene);
    addEdgesToKey(key, scene, theme);
}

} // namespace gridwave
