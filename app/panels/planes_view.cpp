#include "app/panels/planes_view.h"

#include <QMouseEvent>

namespace gridwave {

PlanesView::PlanesView(Session& session) : session_(session)
{
    setObjectName("planes");
    setAccessibleName(tr("Visited array"));
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&session, &Session::changed, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::pointedChanged, this, qOverload<>(&QWidget::update));
}

void PlanesView::setVisibleArea(Area area)
{
    if (std::exchange(visible_, area) != area)
        update();
}

std::optional<PlaneCards> PlanesView::cards() const
{
    const std::optional<Frame>& frame = session_.frame();
    if (!frame)
        return std::nullopt;
    const Area whole = session_.scene().shownArea();
    const Area area = whole.within(visible_);
    return PlaneCards(*frame, area.isEmpty() ? whole : area,
                      QRectF(rect()).adjusted(6, 12, -12, -12));
}

void PlanesView::paintEvent(QPaintEvent* /*event*/)
{
    QImage& image = canvas_.imageFor(size(), devicePixelRatioF());
    image.fill(session_.theme().backdrop);
    if (const std::optional<PlaneCards> shown = cards()) {
        QPainter painter(&image);
        shown->paint(painter, session_.theme(), session_.pointed(), &canvas_);
    }
    QPainter(this).drawImage(0, 0, image);
}

std::optional<State> PlanesView::stateAt(QPointF pixel) const
{
    const std::optional<PlaneCards> shown = cards();
    return shown ? shown->stateAt(pixel) : std::nullopt;
}

void PlanesView::mouseMoveEvent(QMouseEvent* event)
{
    session_.setPointed(stateAt(event->position()));
}

void PlanesView::mousePressEvent(QMouseEvent* event)
{
    const std::optional<State> state = stateAt(event->position());
    session_.setInspected(state ? std::optional(state->cell) : std::nullopt);
}

void PlanesView::leaveEvent(QEvent* /*event*/)
{
    session_.setPointed(std::nullopt);
}

} // namespace gridwave
