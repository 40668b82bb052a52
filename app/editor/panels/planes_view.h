#pragma once

#include "app/painting/cards/plane_cards.h"
#include "app/painting/scene/scene.h"

#include <QWidget>

namespace gridwave {

/// The visited array, one card a pose, for the part of the map that the board shows.
class PlanesView : public QWidget {
    Q_OBJECT

public:
    PlanesView();

    void display(std::optional<Frame> frame, std::optional<State> pointed, const Theme& theme);

    void setVisibleArea(Area area);

    /// Nothing outside Search mode.
    std::optional<PlaneCards> cards() const;

    QSize sizeHint() const override { return {230, 400}; }
    QSize minimumSizeHint() const override { return {196, 130}; }

signals:
    void pointedAt(std::optional<gridwave::State> state);
    void cellChosen(std::optional<gridwave::Cell> cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<State> stateAt(QPointF pixel) const;

    std::optional<Frame> frame_;
    std::optional<State> pointed_;
    const Theme* theme_ = &Theme::light();
    Area visible_;
    Canvas canvas_;
};

} // namespace gridwave
