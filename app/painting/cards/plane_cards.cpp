#include "app/painting/cards/plane_cards.h"

#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/pixel_painter.h"
#include "app/painting/figure/figure_look.h"
#include "app/painting/tools/text.h"

namespace gridwave {
namespace {

constexpr double cardGap = 10;
constexpr double cardHeading = 34;
constexpr double cardPadding = 10;

} // namespace

PlaneCards::PlaneCards(const Frame& frame, Area area, const QRectF& rect)
    : frame_(frame), rect_(rect), area_(area),
      boards_(Boards::of(frame, std::max(rect.width(), rect.height()) < 440 ? 3 : 4))
{
    constexpr double largestCell = 34;
    const int count = boards_.places;
    const bool isRow = rect.width() > 2 * rect.height();
    const auto shareOf = [count](double length) {
        return std::floor((length - cardGap * (count - 1)) / count);
    };
    const double width = isRow ? std::min(shareOf(rect.width()), 300.0) : rect.width();
    const double widestCell = std::min((width - 2 * cardPadding) / area.columns, largestCell);
    const double height =
        std::floor(std::min(isRow ? rect.height() : shareOf(rect.height()),
                            cardHeading + widestCell * area.rows + cardPadding + 6));
    const QPointF step = isRow ? QPointF(width + cardGap, 0) : QPointF(0, height + cardGap);
    const QPointF first = rect.center() - (step * (count - 1) + QPointF(width, height)) / 2;
    for (int place = 0; place < count; ++place) {
        const QRectF card((first + step * place).toPoint(), QSizeF(width, height));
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
    if (const FigureLook* figure = lookOf(frame_.puzzle()).figure())
        return figure->paintCard(painter, rect_, frame_, theme);
    if (canvas)
        canvas->prepare(cardOf(0).camera, theme, &frame_.puzzle());
    for (int place = 0; place < boards_.count(); ++place) {
        const PaintContext context{painter, cardOf(place).camera, theme, canvas};
        paintHeading(context, place);
        paintBoard(context, place);
    }
    for (int place = boards_.count(); place < boards_.places; ++place) {
        painter.strokePath(roundedShape(inset(cardOf(place).rect, 1), 9),
                           dashedPen(theme.floorEdge, 1.2));
        drawCentredText(painter, cardOf(place).rect.center(), Words::tr("not reached yet"),
                        interfaceFont(12), theme.faintText);
    }
    if (boards_.leftOut > 0)
        drawLineOfText(painter, cards_.back().rect.bottomRight() + QPointF(-4, 6), Qt::AlignRight,
                       Words::tr("and %1 more").arg(boards_.leftOut), interfaceFont(10),
                       theme.faintText);
    if (pointed && area_.contains(pointed->cell) && boards_.placeOf(pointed->plane)) {
        const double reach = std::max(5.0, cardOf(0).camera.zoom / 2);
        painter.strokePath(roundedShape(inset({centreOf(*pointed), QSizeF(0, 0)}, -reach), 4),
                           roundPen(theme.pointer, 3));
    }
}

void PlaneCards::paintHeading(const PaintContext& context, int place) const
{
    const int plane = boards_.planeAt(place);
    const bool isOnBoard = boards_.count() > frame_.puzzle().poseCount()
        && frame_.puzzle().memoryOf({{}, plane}) == frame_.memoryShown();
    QPainter& painter = context.painter;
    const QRectF& card = cardOf(place).rect;
    fillCard(painter, card, isOnBoard ? context.theme.accent : context.theme.line, 9);
    fillCard(painter, inset(card, isOnBoard ? 2 : 1), context.theme.surface);
    painter.fillPath(lookOf(frame_.puzzle()).glyph(plane, card.topLeft() + QPointF(20, 18), 15),
                     context.theme.faintText);

    BadgedText name = BadgedText::ofPlane(frame_.puzzle(), plane);
    name.ending = name.text.isEmpty() ? "" : "]";
    name.text = name.text.isEmpty() ? "visited" : "visited[" + name.text;
    name.paint(painter, card.topLeft() + QPointF(35, 18),
               name.fitted(interfaceFont(13, QFont::DemiBold), card.width() - 41),
               context.theme.text);
}

void PlaneCards::paintBoard(const PaintContext& context, int place) const
{
    const State corner{{}, boards_.planeAt(place)};
    const PainterScope scope(context.painter);
    const QRectF board = inset(context.camera.ground().mapRect(rectOf(area_)), -1);
    context.painter.setClipRect(board, Qt::IntersectClip);
    if (context.canvas)
        context.canvas->setClip(board);
    if (context.camera.zoom < 8)
        return paintPlaneAsPixels(context, frame_.showingMemory(frame_.puzzle().memoryOf(corner)),
                                  frame_.puzzle().poseOf(corner), area_);
    const MarkerPainter markers(context, frame_);
    forEachCell(area_, [&](Cell cell) {
        if (frame_.map().at(cell) != Tile::Blocked)
            markers.paintAsCell({cell, corner.plane});
    });
}

std::optional<State> PlaneCards::stateAt(QPointF pixel) const
{
    if (frame_.puzzle().isMapless())
        return std::nullopt;
    for (int place = 0; place < boards_.count(); ++place) {
        const Cell cell = cardOf(place).camera.cellAt(pixel);
        if (area_.contains(cell) && frame_.map().at(cell) != Tile::Blocked)
            return State{cell, boards_.planeAt(place)};
    }
    return std::nullopt;
}

QPointF PlaneCards::centreOf(State state) const
{
    return cardOf(boards_.placeOf(state.plane).value())
        .camera.ground()
        .map(gridwave::centreOf(state.cell));
}

} // namespace gridwave
