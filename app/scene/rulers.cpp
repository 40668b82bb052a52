#include "app/scene/rulers.h"

#include <QPainterPath>

namespace gridwave {
namespace {

void paintNumber(const Easel& easel, QPointF centre, int number, bool isOverMap)
{
    const QFont font = interfaceFont(easel.stroke(0.3, 11, 13));
    if (isOverMap)
        drawTag(easel.painter, centre, QString::number(number), font, easel.theme.backdrop,
                easel.camera.viewport.adjusted(0, -40, 40, 40));
    else
        drawCentredText(easel.painter, centre, QString::number(number), font,
                        easel.theme.faintText);
}

} // namespace

int labelInterval(double pixelsEach, double gap)
{
    int interval = 1;
    for (int step = 0; interval * pixelsEach < gap && interval < 100'000'000; ++step)
        interval = step % 3 == 1 ? interval / 2 * 5 : interval * 2;
    return interval;
}

void paintRulers(const Easel& easel, Area area)
{
    const Camera& camera = easel.camera;
    const Area inView = camera.visibleArea().within(area);
    const double margin = camera.isFlat() ? 17 / camera.zoom : 0.08 + 20 / camera.zoom;
    // In 3D on the near edges, where nothing stands in front of them.
    const double x = camera.towardsViewer().x() > 0 ? area.right() + margin : area.left - margin;
    const double y = camera.towardsViewer().y() > 0 ? area.bottom() + margin : area.top - margin;
    const QTransform ground = camera.ground(-slabThickness);
    const QPointF limit = camera.isFlat()
        ? camera.floorAt(camera.viewport.topLeft() + QPointF(16, 12))
        : QPointF(x, y);

    const int everyColumn = labelInterval(camera.zoom, inView.right() < 100 ? 20 : 42);
    for (int column = inView.left + 1; column <= inView.right(); ++column) {
        if (column % everyColumn == 0)
            paintNumber(easel, ground.map(QPointF(column - 0.5, std::max(y, limit.y()))), column,
                        limit.y() > y);
    }
    const int everyRow = labelInterval(camera.zoom, 20);
    for (int row = inView.top + 1; row <= inView.bottom(); ++row) {
        if (row % everyRow == 0)
            paintNumber(easel, ground.map(QPointF(std::max(x, limit.x()), row - 0.5)), row,
                        limit.x() > x);
    }
}

} // namespace gridwave
