#pragma once

#include "app/controls/widgets.h"
#include "app/session/session.h"

namespace gridwave {

/// The puzzle's own diagram of the current move: the orientations, the clock or the compass.
class DialPanel : public Panel {
public:
    explicit DialPanel(const Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Session& session_;
    QWidget* room_;
};

} // namespace gridwave
