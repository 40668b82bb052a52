#include "app/editor/presenting/overlay.h"

#include "app/painting/tools/paint_context.h"

#include <QEvent>
#include <QPainterPath>

namespace gridwave {

Overlay::Overlay(QWidget& window) : QWidget(&window)
{
    setObjectName("overlay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    window.installEventFilter(this);
    hintEnd_.setSingleShot(true);
    // By the clock, because most widgets hear of the mouse only while a button is down.
    connect(&follower_, &QTimer::timeout, this, &Overlay::follow);
    connect(&hintEnd_, &QTimer::timeout, this, [this] { showHint({}); });
    hide();
}

void Overlay::setSpotlight(bool isOn)
{
    isOn ? follower_.start(16) : follower_.stop();
    showIfNeeded();
    follow();
}

void Overlay::showHint(const QString& hint)
{
    hint_ = hint;
    if (!hint.isEmpty())
        hintEnd_.start(4000);
    showIfNeeded();
}

void Overlay::showIfNeeded()
{
    setGeometry(parentWidget()->rect());
    setVisible(hasSpotlight() || !hint_.isEmpty());
    raise();
    update();
}

QRect Overlay::spot() const
{
    const int radius = height() / 7;
    return {pointer_ - QPoint(radius, radius), QSize(2 * radius, 2 * radius)};
}

void Overlay::follow()
{
    const QRect before = spot();
    pointer_ = mapFromGlobal(QCursor::pos());
    if (spot() != before)
        update((before | spot()).adjusted(-2, -2, 2, 2));
}

bool Overlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Overlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasSpotlight()) {
        QPainterPath shade;
        shade.addRect(rect());
        shade.addEllipse(spot());
        painter.fillPath(shade, faded(Qt::black, 0.55));
    }
    if (hint_.isEmpty())
        return;
    const double size = std::max(14.0, width() / 76.0);
    drawTag(painter, {width() * 0.3, size * 1.5}, hint_, interfaceFont(size, QFont::Medium),
            0x1C2733, rect());
}

} // namespace gridwave
