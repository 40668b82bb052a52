#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace gridwave {

/// The whole map in a corner of the board, with the part in view outlined. It shows itself only
/// when the map does not fit, and a click or a drag in it moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const Session& session, QWidget* board);

    void track(const Camera& board, Area shown);

signals:
    void pointChosen(QPointF floorPoint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Session& session_;
    Camera board_;
    Camera camera_;
    QPixmap picture_;
    std::tuple<Revision, const Theme*, Area, double> pictured_;
};

} // namespace gridwave
