#include "app/base/wording/narration.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/painting/board/badges.h"
#include "app/painting/graph/graph_nodes.h"
#include "app/painting/tools/text.h"

#include <vector>

namespace gridwave {

void GraphNodes::paintLabel(const BadgedText& label, QPointF centre, bool isUnseen,
                            double scale) const
{
    const int size = qRound(scale * layout_.labelSize());
    const double halfWidth = layout_.columnWidth() / 2 - 1;
    const std::size_t hash = qHash(label.text + label.letters);
    const std::uint64_t key = spriteKey(SpriteKind::Label, hash & 0xFFFF'FFFFU,
                                        static_cast<int>(hash >> 16U >> 16U & 0xFFFFU) * 128
                                            + size * 2 + (isUnseen ? 1 : 0));
    context_.stampUpright(key, centre, QRectF(-halfWidth, -0.7 * size, 2 * halfWidth, 1.4 * size),
                          [&](const PaintContext& local) {
                              const QFont fitted = label.fitted(interfaceFont(size), 2 * halfWidth);
                              const PainterScope scope(local.painter);
                              local.painter.setOpacity(isUnseen ? 0.65 : 1);
                              label.paint(local.painter, {-label.width(fitted) / 2, 0}, fitted,
                                          local.theme.faintText);
                          });
}

/// Each keeps close to its own node, or it would seem to belong to the one below.
void GraphNodes::paintLabels() const
{
    const int size = layout_.labelSize();
    if (size == 0)
        return;
    const Puzzle& puzzle = *scene_.puzzle;
    std::vector<QRectF> glyphs(static_cast<std::size_t>(puzzle.poseCount()));
    for (int pose = 0; QRectF & glyph : glyphs)
        glyph = scene_.look().glyph(pose++, {}, layout_.nodeSize()).boundingRect();
    layout_.forEachNode([&](Node node) {
        const State state = graph_.stateAt(node);
        if (isHidden(state))
            return;
        const bool isUnseen = statusOf(state) == Status::Unseen;
        const QRectF& glyph = glyphs[static_cast<std::size_t>(puzzle.poseOf(state))];
        const double underside =
            glyph.bottom() * (node == graph_.goal() && !scene_.hidesRoute ? 1.3 : 1);
        const QPointF centre = placing_(node) + QPointF(0, underside + size * 0.5 + 2);
        const BadgedText label{puzzle, briefPlaceOf(puzzle, state),
                               isUnseen ? QString() : wordingOf(puzzle).memoryTag(state.plane)};
        if (layout_.isTight(node.column))
            return paintLabelBeside(label, node);
        if (label.letters.isEmpty() || puzzle.memoryCount() > 4 || layout_.nodeSize() < 1.8 * size)
            return paintLabel(label, centre, isUnseen);
        // A badge or two are pinned to the node's corner, which keeps the name narrow.
        paintLabel({puzzle, label.text, {}}, centre, isUnseen);
        paintLabel({puzzle, {}, label.letters}, placing_(node) + glyph.topRight() + QPointF(-2, 2),
                   false, 0.75);
    });
}

/// In a narrow column only a waiting state has room for its name, since no arrow leaves it yet. A
/// node with no number takes its badges inside.
void GraphNodes::paintLabelBeside(const BadgedText& label, Node node) const
{
    const State state = graph_.stateAt(node);
    const QFont font = interfaceFont(layout_.labelSize());
    const double side = scene_.look()
                            .glyph(scene_.puzzle->poseOf(state), {}, layout_.nodeSize())
                            .boundingRect()
                            .right();
    const auto paintAt = [&](const BadgedText& part, double gap, double down) {
        paintLabel(part,
                   placing_(node)
                       + QPointF(side + gap + part.width(font) / 2, down * layout_.labelSize()),
                   false);
    };
    if (const double room = layout_.roomOfNames(node.column); room > 0) {
        const double width = std::min(label.width(font), layout_.columnWidth());
        return paintLabel(label,
                          placing_(node) + QPointF(0.6 * layout_.nodeSize() + 3 + width / 2, 0),
                          statusOf(state) == Status::Unseen);
    }
    const bool isNamed = scene_.frame && statusOf(state) == Status::Waiting;
    if (!isNamed && !numberOf(state) && !label.letters.isEmpty())
        return paintLabel({label.puzzle, {}, label.letters}, placing_(node), false);
    if (isNamed)
        paintAt({label.puzzle, label.text, {}}, 4, label.letters.isEmpty() ? 0 : -0.6);
    if (!label.letters.isEmpty())
        paintAt({label.puzzle, {}, label.letters}, isNamed ? 3 : -4, isNamed ? 0.65 : 1);
}

} // namespace gridwave
