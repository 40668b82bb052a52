#include "app/board/rulers.h"

#include "app/paint/numbers.h"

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

} // namespace

int labelInterval(double pixelsEach, double gap)
{
    int interval = 1;
    for (int step = 0; interval * pixelsEach < gap && interval < 100'000'000; ++step)
        interval = step % 3 == 1 ? interval / 2 * 5 : interval * 2;
    return interval;
}

void paintRulers(const PaintContext& context, Area area)
{
    const Camera& camera = context.camera;
    const Area inView = camera.visibleArea().within(area);
    const double margin = camera.isFlat() ? 17 / camera.zoom : 0.08 + 20 / camera.zoom;
    // In 3D on the near edges, where nothing stands in front of them.
    const double x = camera.towardsViewer().x() > 0 ? area.right() + margin : area.left - margin;
    const double y = camera.towardsViewer().y() > 0 ? area.bottom() + margin : area.top - margin;
    const QTransform ground = camera.ground(-slabThickness);
    const QPointF limit = camera.isFlat()
        ? camera.floorAt(camera.viewport.topLeft() + QPointF(16, 12))
        : QPointF(x, y);

    paintStrips(context, limit.y() > y, limit.x() > x);
    const NumberPainter numbers(context, QFont::Normal);
    const auto label = [&](int number, QPointF point) {
        const QRectF corner(camera.viewport.topLeft() - QPointF(200, 200), QSizeF(242, 226));
        if (limit.x() > x && limit.y() > y && corner.contains(ground.map(point)))
            return; // Where the two strips cross.
        numbers.paint(number, ground.map(point),
                      qRound(context.stroke(0.3, 11, 13 * context.theme.typeScale)),
                      context.theme.faintText);
    };
    const int everyColumn = labelInterval(camera.zoom, inView.right() < 100 ? 20 : 42);
    for (int column = (inView.left / everyColumn + 1) * everyColumn; column <= inView.right();
         column += everyColumn)
        label(column, {column - 0.5, std::max(y, limit.y())});
    const int everyRow = labelInterval(camera.zoom, camera.isFlat() ? 20 : 30);
    for (int row = (inView.top / everyRow + 1) * everyRow; row <= inView.bottom(); row += everyRow)
        label(row, {std::max(x, limit.x()), row - 0.5});
}

} // namespace gridwave
