#include "app/editor/canvas/minimap.h"

#include "app/painting/board/pixel_painter.h"

#include <QMouseEvent>

namespace gridwave {

Minimap::Minimap(QWidget* board) : QWidget(board)
{
    setObjectName("minimap");
    setAccessibleName(tr("Overview of the map"));
    setToolTip(tr("The whole map. Click to look there, or pan with Ctrl and the arrows."));
    setAttribute(Qt::WA_NoMousePropagation);
    // Not marked as opaque: Qt would cut it out of the board, which is then much slower to copy.
    setCursor(Qt::PointingHandCursor);
    hide();
}

void Minimap::track(const Camera& board, const SharedLevel& level, const Scene& scene,
                    const Theme& theme)
{
    const Area shown = scene.shownArea();
    if (!level.isSameAs(level_) || shown != area_ || &theme != theme_)
        picture_ = {};
    level_ = level;
    area_ = shown;
    action_ = scene.centreOfAction();
    theme_ = &theme;
    board_ = board;
    setVisible(!kindOf(scene.view).spreadsStates && !scene.puzzle->isMapless()
               && !inset(board.viewport, -2).contains(board.ground().mapRect(rectOf(shown))));
    const QSizeF fitted = rectOf(shown).size().scaled(116, 116, Qt::KeepAspectRatio);
    resize(fitted.toSize().expandedTo({16, 16}) + QSize(10, 10));
    move(board.viewport.topRight().toPoint() + QPoint(-width() - 8, 28));
    camera_ = {.viewport = rect(),
               .focus = rectOf(shown).center(),
               .zoom = fitted.width() / shown.columns};
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = *theme_;
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatioF()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(theme.surface);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMapAsPixels({painter, camera_, theme}, mapScene(level_), area_);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.setPen(theme.faintText);
    painter.drawRect(inset(rect(), 0.5));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolygon(
        (board_.ground().inverted() * camera_.ground()).map(QPolygonF(board_.viewport)));
    if (action_)
        painter.fillPath(discShape(camera_.ground().map(*action_), 3), theme.current);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        emit pointChosen(camera_.floorAt(event->position()));
}

} // namespace gridwave
