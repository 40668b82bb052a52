#include "app/painting/graph/graph_backdrop.h"

#include "app/base/wording/words.h"
#include "app/painting/board/board_painter.h"
#include "app/painting/board/markers.h"
#include "app/painting/graph/graph_key.h"
#include "app/painting/tools/text.h"

namespace gridwave {
namespace {

/// Another method reaches a column's nodes in any order, so a tall column is only sampled.
constexpr int mostSamplesOfAColumn = 100;

std::pair<int, int> sampledProgressIn(const Scene& scene, int column, int mostSamples)
{
    const int height = scene.graph->heightOf(column);
    const int samples = std::min(height, mostSamples);
    int done = 0;
    int waiting = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const Status status =
            scene.frame->statusOf(scene.graph->stateAt({column, sample * height / samples}));
        done += status == Status::Done || status == Status::Current ? 1 : 0;
        waiting += status == Status::Waiting ? 1 : 0;
    }
    return {done * height / samples, waiting * height / samples};
}

/// How many of a column's nodes are done, and how many wait.
std::pair<int, int> progressIn(const Scene& scene, const GraphLayout& layout, int column)
{
    const StateGraph& graph = scene.graph.value();
    const int height = graph.heightOf(column);
    if (!scene.frame)
        return {!scene.route || column <= layout.busyColumn() ? height : 0, 0};
    if (!hasSetTheColumns(scene) || scene.puzzle->hasCosts()) // Then states join out of order.
        return sampledProgressIn(scene, column, mostSamplesOfAColumn);
    const auto within = [&](int count) {
        return std::clamp(count - graph.nodesBefore(column), 0, height);
    };
    const int done = within(scene.frame->takenCount());
    return {done, within(scene.frame->reachedCount()) - done};
}

void paintBand(const PaintContext& context, const Scene& scene, const GraphLayout& layout,
               int column)
{
    const StateGraph& graph = scene.graph.value();
    const Theme& theme = context.theme;
    const QRectF strip = layout.rectOf(column);
    const double top = layout.centreOf({column, 0}).y() - layout.spacing() / 2;
    const auto fill = [&](int first, int count, QColor colour) {
        if (count > 0)
            context.painter.fillRect(QRectF(strip.left() + strip.width() * 0.2,
                                            top + first * layout.spacing(), strip.width() * 0.6,
                                            std::max(1.5, count * layout.spacing()))
                                         .toRect(),
                                     colour);
    };
    const auto [done, waiting] = progressIn(scene, layout, column);
    const int shown = scene.hidesUnreached ? done + waiting : graph.heightOf(column);
    fill(0, shown, theme.line);
    fill(0, done, fillOf(Status::Done, 1.0 * column / graph.columnCount(), theme));
    fill(done, waiting, theme.waiting);
    if (shown > 0 && (hasSetTheColumns(scene) || !scene.hidesUnreached))
        drawCentredText(context.painter,
                        {strip.center().x(), strip.top() + 24 + 11 * layout.typeScale()},
                        numberText(shown), interfaceFont(9 * layout.typeScale()), theme.faintText);
}

void paintColumn(const PaintContext& context, const Scene& scene, const GraphLayout& layout,
                 int column)
{
    const Theme& theme = context.theme;
    const auto [done, waiting] = progressIn(scene, layout, column);
    const bool isBusy = waiting > 0 || (column == layout.busyColumn() && busyStateOf(scene));
    const bool isReached = isBusy || done > 0;
    if (!isReached && scene.hidesUnreached)
        return;
    const QRectF rect = layout.rectOf(column);
    const QColor plain = isReached ? theme.surface : mixed(theme.backdrop, theme.surface, 0.5);
    fillCard(context.painter, rect, isBusy ? theme.tint(theme.waiting, 0.13) : plain);
    const QString number = QString::number(scene.graph->distanceOf(column));
    const double size =
        std::min(15 * layout.typeScale(), rect.width() * 1.4 / static_cast<double>(number.size()));
    drawCentredText(context.painter, {rect.center().x(), rect.top() + 10 + 7 * layout.typeScale()},
                    number, interfaceFont(size, QFont::DemiBold),
                    isReached ? theme.text : mixed(theme.surface, theme.faintText, 0.65));
    if (!layout.hasNodes())
        paintBand(context, scene, layout, column);
}

/// Which part of a long graph is on the page.
void paintPageBar(const PaintContext& context, const Scene& scene, const GraphLayout& layout)
{
    const QRectF bar = layout.pageBar();
    const double each = bar.width() / scene.graph->columnCount();
    QRectF page = bar;
    page.setWidth(std::max(12.0, each * (layout.endColumn() - layout.firstColumn())));
    page.moveLeft(std::min(bar.left() + each * layout.firstColumn(), bar.right() - page.width()));
    context.painter.fillRect(bar.toRect(), context.theme.line);
    context.painter.fillRect(page.toRect(), context.theme.faintText);
}

void paintSmallBoard(const PaintContext& context, const Scene& scene)
{
    Scene board = mapScene(scene.graph->analysis().level());
    board.actor = scene.actor;
    board.pointed = scene.puzzle->isMapless() ? scene.pointed : std::nullopt;
    if (scene.frame && scene.frame->current())
        board.actor = Motion{.from = *scene.frame->current(), .movesBefore = scene.frame->time()};
    if (!scene.frame) {
        board.route = scene.route;
        board.routeWalked = scene.routeWalked;
        board.dimUnreachableBy = scene.dimUnreachableBy;
    }
    {
        const PainterScope scope(context.painter);
        context.painter.setClipRect(context.camera.viewport, Qt::IntersectClip);
        const PaintContext inner = context.through(context.camera);
        paintBoard(inner, board);
        for (const Area area : scene.pointed && !scene.puzzle->isMapless()
                 ? scene.puzzle->footprints(*scene.pointed)
                 : std::vector<Area>())
            inner.drawOnFloor(roundedShape(inset(rectOf(area), 0.04), 0.1),
                              faded(context.theme.pointer, 0.2),
                              roundPen(context.theme.pointer, 3));
    }
    if (context.canvas)
        context.canvas->setClip(context.camera.picture);
}

} // namespace

void paintGraphBackdrop(const PaintContext& context, const Scene& scene, const GraphLayout& layout)
{
    const QRectF card = GraphLayout::cardIn(context.camera.picture);
    const QRectF board = context.camera.viewport;
    const QRectF lower(QPointF(card.left(), board.bottom() + 4),
                       QPointF(board.right() + 4, card.bottom()));
    fillCard(context.painter, lower, context.theme.surface);
    paintSmallBoard(context, scene);
    paintGraphKey(context, scene, layout, lower.adjusted(12, 10, -6, -4));
    for (int column = layout.firstColumn(); column < layout.endColumn(); ++column)
        paintColumn(context, scene, layout, column);
    if (!layout.pageBar().isEmpty() && !scene.hidesUnreached) // It would tell how far it is.
        paintPageBar(context, scene, layout);
}

} // namespace gridwave
