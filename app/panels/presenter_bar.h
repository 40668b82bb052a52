#pragma once

#include "app/paint/theme.h"
#include "core/replay/frame.h"

#include <QWidget>

namespace gridwave {

/// The queue and the sentence, in type for the back of a room.
class PresenterBar : public QWidget {
    Q_OBJECT

public:
    PresenterBar();

    /// What it says, and how much room it may take.
    struct Content {
        std::optional<Frame> frame{};
        QString sentence{};
        bool hasRoomForQueue = false;
        bool isCompact = false; ///< A lesson's page needs some of the height.
        const Theme* theme = &Theme::light();
    };

    void display(Content content);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double scale() const;

    Content content_;
};

} // namespace gridwave
