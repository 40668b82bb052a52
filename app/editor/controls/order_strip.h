#pragma once

#include "app/painting/tools/theme.h"
#include "core/search/state.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace gridwave {

/// Directions as a row of arrows, which are put in order by dragging or with Shift and an arrow
/// key.
class OrderStrip : public QWidget {
    Q_OBJECT

public:
    explicit OrderStrip(const Theme& theme);

    const std::vector<Move>& order() const { return order_; }
    void setOrder(std::vector<Move> order);
    QRectF rectOfPlace(int place) const;

    QSize sizeHint() const override;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(order_.size()); }
    /// Makes that place the chosen one, with or without the arrow that was chosen.
    void goTo(int place, bool carries);
    void paintArrow(QPainter& painter, int place) const;

    const Theme& theme_;
    std::vector<Move> order_;
    int chosen_ = 0;
    std::optional<double> grip_; ///< While an arrow is dragged: how far from its left it is held.
    double draggedLeft_ = 0;
};

} // namespace gridwave
