#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace gridwave {

/// The queue and the sentence, in type for the back of a room.
class PresenterBar : public QWidget {
    Q_OBJECT

public:
    /// `isCompact` says when a lesson's page needs some of the height.
    PresenterBar(const Session& session, std::function<bool()> isCompact);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double scale() const;
    void refresh();

    const Session& session_;
    std::function<bool()> isCompact_;
};

} // namespace gridwave
