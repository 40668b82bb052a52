#pragma once

#include "app/board/plane_cards.h"
#include "app/session/session.h"

#include <QWidget>

namespace gridwave {

/// The visited array, one card a plane, for the part of the map that the board shows.
class PlanesView : public QWidget {
    Q_OBJECT

public:
    explicit PlanesView(Session& session);

    void setVisibleArea(Area area);

    /// Nothing outside Search mode.
    std::optional<PlaneCards> cards() const;

    QSize sizeHint() const override { return {230, 400}; }
    QSize minimumSizeHint() const override { return {196, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<State> stateAt(QPointF pixel) const;

    Session& session_;
    Area visible_;
    Canvas canvas_;
};

} // namespace gridwave
