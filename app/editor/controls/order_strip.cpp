#include "app/editor/controls/order_strip.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/painting/tools/text.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace gridwave {
namespace {

constexpr int arrowSide = 44;
constexpr int arrowPitch = 50;
constexpr int arrowNumberRoom = 20;

} // namespace

OrderStrip::OrderStrip(const Theme& theme) : theme_(theme)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::OpenHandCursor);
}

void OrderStrip::setOrder(std::vector<Move> order)
{
    order_ = std::move(order);
    updateGeometry();
    goTo(0, false);
}

QRectF OrderStrip::rectOfPlace(int place) const
{
    return {1.0 + place * arrowPitch, 1, arrowSide, arrowSide};
}

QSize OrderStrip::sizeHint() const
{
    return {count() * arrowPitch, arrowSide + arrowNumberRoom};
}

void OrderStrip::goTo(int place, bool carries)
{
    place = std::clamp(place, 0, count() - 1);
    const Move move = order_.at(static_cast<std::size_t>(carries ? chosen_ : place));
    std::erase(order_, move);
    order_.insert(order_.begin() + place, move);
    chosen_ = place;
    setAccessibleDescription(
        tr("%1, place %2 of %3").arg(directionSign(move)).arg(place + 1).arg(count()));
    update();
    emit changed();
}

void OrderStrip::paintArrow(QPainter& painter, int place) const
{
    const bool isChosen = place == chosen_ && hasFocus();
    QRectF rect = rectOfPlace(place);
    if (grip_ && place == chosen_)
        rect.moveLeft(draggedLeft_);
    painter.setPen(isChosen ? QPen(theme_.accent, 2) : QPen(theme_.line, 1));
    painter.setBrush(isChosen ? theme_.tint(theme_.accent) : theme_.backdrop);
    painter.drawRoundedRect(rect, 9, 9);

    const Move move = order_.at(static_cast<std::size_t>(place));
    if (move == Move::Wait)
        return drawCentredText(painter, rect.center(), directionSign(move),
                               interfaceFont(18, QFont::DemiBold), theme_.text);
    painter.save();
    painter.translate(rect.center());
    painter.rotate(qRadiansToDegrees(qAtan2(offsetOf(move).row, offsetOf(move).column)));
    painter.setPen(QPen(theme_.text, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(-10, 0, 10, 0);
    painter.drawPolyline(QPolygon({{3, -7}, {10, 0}, {3, 7}}));
    painter.restore();
}

void OrderStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; place < count(); ++place) {
        drawCentredText(painter, {rectOfPlace(place).center().x(), arrowSide + 12},
                        QString::number(place + 1), interfaceFont(12), theme_.faintText);
        if (place != chosen_)
            paintArrow(painter, place);
    }
    paintArrow(painter, chosen_); // Over those that it is dragged across.
}

void OrderStrip::mousePressEvent(QMouseEvent* event)
{
    goTo(qFloor(event->position().x() / arrowPitch), false);
    draggedLeft_ = rectOfPlace(chosen_).left();
    grip_ = event->position().x() - draggedLeft_;
}

void OrderStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!grip_)
        return;
    draggedLeft_ = std::clamp(event->position().x() - *grip_, rectOfPlace(0).left(),
                              rectOfPlace(count() - 1).left());
    goTo(qRound(draggedLeft_ / arrowPitch), true);
}

void OrderStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    grip_.reset();
    update();
}

void OrderStrip::keyPressEvent(QKeyEvent* event)
{
    const bool carries = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    switch (event->key()) {
    case Qt::Key_Left: return goTo(chosen_ - 1, carries);
    case Qt::Key_Right: return goTo(chosen_ + 1, carries);
    case Qt::Key_Home: return goTo(0, carries);
    case Qt::Key_End: return goTo(count() - 1, carries);
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace gridwave
