#include "app/board/plane_cards.h"

#include "app/board/markers.h"
#include "app/board/pixel_painter.h"
#include "app/paint/text.h"
#include "app/wording/puzzle_wording.h"

namespace gridwave {
namespace {

constexpr double cardGap = 10;
constexpr double cardHeading = 34;
constexpr double cardPadding = 10;

} // namespace

PlaneCards::PlaneCards(const Frame& frame, Area area, const QRectF& rect)
    : frame_(frame), area_(area)
{
    constexpr double largestCell = 34;
    const int count = frame.puzzle().poseCount();
    const double widestCell =
        std::min((rect.width() - 2 * cardPadding) / area.columns, largestCell);
    const double height =
        std::floor(std::min((rect.height() - cardGap * (count - 1)) / count,
                            cardHeading + widestCell * area.rows + cardPadding + 6));
    double top = std::round(rect.center().y() - (height * count + cardGap * (count - 1)) / 2);
    for (int pose = 0; pose < count; ++pose, top += height + cardGap) {
        const QRectF card(rect.left(), top, rect.width(), height);
        Camera camera{.viewport =
                          card.adjusted(cardPadding, cardHeading, -cardPadding, -cardPadding),
                      .focus = {}};
        camera.fit(area, camera.viewport, 0, largestCell);
        cards_.push_back({card, camera});
    }
}

void PlaneCards::paint(QPainter& painter, const Theme& theme, std::optional<State> pointed,
                       Canvas* canvas) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (canvas)
        canvas->prepare(cardOf(0).camera, theme, &frame_.puzzle());
    for (int pose = 0; pose < frame_.puzzle().poseCount(); ++pose) {
        const PaintContext context{painter, cardOf(pose).camera, theme, canvas};
        paintHeading(context, pose);
        paintBoard(context, pose);
    }
    if (pointed && area_.contains(pointed->cell)) {
        const double reach = std::max(5.0, cardOf(0).camera.zoom / 2);
        painter.strokePath(roundedShape(inset({centreOf(*pointed), QSizeF(0, 0)}, -reach), 4),
                           roundPen(theme.pointer, 3));
    }
}

void PlaneCards::paintHeading(const PaintContext& context, int pose) const
{
    QPainter& painter = context.painter;
    const QRectF& card = cardOf(pose).rect;
    fillCard(painter, card, context.theme.line, 9);
    fillCard(painter, inset(card, 1), context.theme.surface);
    painter.fillPath(lookOf(frame_.puzzle()).glyph(pose, card.topLeft() + QPointF(20, 18), 15),
                     context.theme.faintText);

    const QString name = wordingOf(frame_.puzzle()).planeName(frame_.planeShown(pose));
    drawLineOfText(painter, card.topLeft() + QPointF(35, 18), Qt::AlignLeft,
                   name.isEmpty() ? "visited" : "visited[" + name + "]",
                   interfaceFont(13, QFont::DemiBold), context.theme.text);
}

void PlaneCards::paintBoard(const PaintContext& context, int pose) const
{
    const PainterScope scope(context.painter);
    const QRectF board = inset(context.camera.ground().mapRect(rectOf(area_)), -1);
    context.painter.setClipRect(board, Qt::IntersectClip);
    if (context.canvas)
        context.canvas->setClip(board);
    if (context.camera.zoom < 8)
        return paintPlaneAsPixels(context, frame_, pose, area_);
    const MarkerPainter markers(context, frame_);
    forEachCell(area_, [&](Cell cell) {
        if (frame_.map().at(cell) != Tile::Blocked)
            markers.paintAsCell({cell, frame_.planeShown(pose)});
    });
}

std::optional<State> PlaneCards::stateAt(QPointF pixel) const
{
    for (int pose = 0; pose < frame_.puzzle().poseCount(); ++pose) {
        const Cell cell = cardOf(pose).camera.cellAt(pixel);
        if (area_.contains(cell) && frame_.map().at(cell) != Tile::Blocked)
            return State{cell, frame_.planeShown(pose)};
    }
    return std::nullopt;
}

QPointF PlaneCards::centreOf(State state) const
{
    return cardOf(frame_.puzzle().poseOf(state))
        .camera.ground()
        .map(gridwave::centreOf(state.cell));
}

} // namespace gridwave
