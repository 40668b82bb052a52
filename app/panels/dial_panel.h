#pragma once

#include "app/board/puzzle_look.h"
#include "app/controls/widgets.h"

namespace gridwave {

/// The puzzle's own diagram of the current move: the orientations, the clock or the compass.
class DialPanel : public Panel {
public:
    DialPanel();

    void display(const Puzzle& puzzle, std::optional<Motion> motion, const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* room_;
    const Puzzle* puzzle_ = nullptr;
    std::optional<Motion> motion_;
    const Theme* theme_ = nullptr;
};

} // namespace gridwave
