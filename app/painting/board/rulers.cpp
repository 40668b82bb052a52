#include "app/painting/board/rulers.h"

#include "app/painting/tools/numbers.h"

#include <QtMath>

namespace gridwave {
namespace {

/// Over the map, the numbers need a strip of backdrop to be read on.
void paintStrips(const PaintContext& context, bool atTop, bool atLeft)
{
    const QRectF& viewport = context.camera.viewport;
    const QColor colour = context.theme.backdrop;
    if (atTop)
        context.painter.fillRect(QRectF(viewport.topLeft(), QSizeF(viewport.width(), 22)), colour);
    if (atLeft)
        context.painter.fillRect(QRectF(viewport.topLeft(), QSizeF(34, viewport.height())), colour);
}

/// Where on the floor the numbers run, and whether that is along the viewport's own edges.
struct RulerLines {
    double x;
    double y;
    bool isAtLeft;
    bool isAtTop;
};

RulerLines rulerLinesOf(const Camera& camera, Area area)
{
    const double margin = camera.isFlat() ? 18 / camera.zoom : 0.02 + 15 / camera.zoom;
    // In 3D on the near edges, where nothing stands in front of them.
    const double x = camera.towardsViewer().x() > 0 ? area.right() + margin : area.left - margin;
    const double y = camera.towardsViewer().y() > 0 ? area.bottom() + margin : area.top - margin;
    const QPointF limit = camera.isFlat()
        ? camera.floorAt(camera.viewport.topLeft() + QPointF(16, 12))
        : QPointF(x, y);
    return {std::max(x, limit.x()), std::max(y, limit.y()), limit.x() > x, limit.y() > y};
}

/// A point beside the area, moved in over the holes. None if its line has no tile.
std::optional<QPointF> atShore(QPointF point, Cell inwards, Area area, const Map& island)
{
    Cell cell{std::clamp(qFloor(point.y()), area.top, area.bottom() - 1),
              std::clamp(qFloor(point.x()), area.left, area.right() - 1)};
    for (; area.contains(cell); cell = cell + inwards, point += cornerOf(inwards)) {
        if (island.at(cell) != Tile::Blocked)
            return point;
    }
    return std::nullopt;
}

/// In a notch of the shore, a row's number and a column's would read as one pair.
void dropThoseThatMeet(std::vector<RulerLabel>& labels, std::size_t firstOfRows, double reach)
{
    const std::vector<RulerLabel> all = std::exchange(labels, {});
    const std::span ofColumns = std::span(all).first(firstOfRows);
    const std::span ofRows = std::span(all).subspan(firstOfRows);
    for (const auto& [own, others] : {std::pair(ofColumns, ofRows), std::pair(ofRows, ofColumns)}) {
        for (const RulerLabel& label : own) {
            const auto meets = [&](const RulerLabel& other) {
                return QLineF(label.centre, other.centre).length() < reach;
            };
            if (std::ranges::none_of(others, meets))
                labels.push_back(label);
        }
    }
}

} // namespace

int labelInterval(double pixelsEach, double gap)
{
    int interval = 1;
    for (int step = 0; interval * pixelsEach < gap && interval < 100'000'000; ++step)
        interval = step % 3 == 1 ? interval / 2 * 5 : interval * 2;
    return interval;
}

std::vector<RulerLabel> rulerLabels(const Camera& camera, Area area, const Notation& notation,
                                    const Map* island)
{
    const Area inView = camera.visibleArea().within(area);
    const RulerLines lines = rulerLinesOf(camera, area);
    const QRectF crossing(camera.viewport.topLeft() - QPointF(200, 200), QSizeF(242, 226));
    std::vector<RulerLabel> labels;
    const auto label = [&](int number, QPointF beside, Cell inwards) {
        // Below the tiles' sides, as far as those face the viewer.
        const QPointF facing = camera.towardsViewer().toVector2D().normalized().toPointF();
        const QTransform ground =
            camera.ground(slabThickness * QPointF::dotProduct(facing, cornerOf(inwards)));
        const std::optional<QPointF> point =
            island ? atShore(beside, inwards, area, *island) : beside;
        if (point && !(lines.isAtLeft && lines.isAtTop && crossing.contains(ground.map(*point))))
            labels.push_back({number, ground.map(*point)});
    };
    const auto isGap = [&](Cell cell) {
        return notation.storeys.areMany() && notation.storeys.isGap(cell);
    };
    const int everyColumn = labelInterval(camera.zoom, inView.right() < 100 ? 20 : 42);
    for (int column = inView.left; column < inView.right(); ++column) {
        if (const int number = notation.numberOfColumn(column);
            number % everyColumn == 0 && !isGap({0, column}))
            label(number, {column + 0.5, lines.y}, {lines.y < area.top ? 1 : -1, 0});
    }
    const std::size_t firstOfRows = labels.size();
    const int everyRow = labelInterval(camera.zoom, camera.isFlat() ? 20 : 30);
    for (int row = inView.top; row < inView.bottom(); ++row) {
        if (const int number = notation.numberOfRow(row);
            number % everyRow == 0 && !isGap({row, 0}))
            label(number, {lines.x, row + 0.5}, {0, lines.x < area.left ? 1 : -1});
    }
    if (island)
        dropThoseThatMeet(labels, firstOfRows, 0.6 * camera.zoom);
    return labels;
}

QRectF RulerLabel::bounds() const
{
    const double width = 9.0 * NumberPainter::digitCountOf(number) + 2;
    return {centre - QPointF(width / 2, 6), QSizeF(width, 12)};
}

void paintRulers(const PaintContext& context, Area area, const Notation& notation,
                 const Map* island)
{
    const RulerLines lines = rulerLinesOf(context.camera, area);
    paintStrips(context, lines.isAtTop, lines.isAtLeft);
    const NumberPainter numbers(context, QFont::Normal);
    const int size = qRound(context.stroke(0.3, 11, 13 * context.theme.typeScale));
    for (const auto& [number, centre] : rulerLabels(context.camera, area, notation, island))
        numbers.paint(number, centre, size, context.theme.faintText);
}

} // namespace gridwave
