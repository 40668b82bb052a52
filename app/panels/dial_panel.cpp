#include "app/panels/dial_panel.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

namespace gridwave {

DialPanel::DialPanel() : Panel(Words::tr("Diagram")), room_(new QWidget)
{
    room_->setMinimumSize(270, 164);
    addToBody(room_, 1);
}

void DialPanel::display(const Puzzle& puzzle, std::optional<Motion> motion, const Theme& theme)
{
    if (std::exchange(puzzle_, &puzzle) != &puzzle)
        setHeading(wordingOf(puzzle).dialTitle());
    motion_ = motion;
    theme_ = &theme;
    update();
}

void DialPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (!motion_)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    lookOf(*puzzle_).paintDial(painter, room_->geometry(), *motion_, *theme_);
}

} // namespace gridwave
