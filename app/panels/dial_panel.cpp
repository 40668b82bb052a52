#include "app/panels/dial_panel.h"

namespace gridwave {

DialPanel::DialPanel(const Session& session)
    : Panel(Session::tr("Diagram")), session_(session), room_(new QWidget)
{
    room_->setMinimumSize(270, 164);
    addToBody(room_, 1);
    connect(&session, &Session::glided, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::changed, this, [this] {
        setHeading(wordingOf(session_.puzzle()).dialTitle());
        update();
    });
}

void DialPanel::paintEvent(QPaintEvent* /*event*/)
{
    const Scene scene = session_.scene();
    if (!scene.actor)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    scene.look().paintDial(painter, room_->geometry(), *scene.actor, session_.theme());
}

} // namespace gridwave
