#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace gridwave {

/// The whole track from left to right, to be dragged. For a search the bars are the queue's length
/// and the numbers its layers; for a solution each segment is a move.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Session& session);

    QSize sizeHint() const override { return {400, 62}; }
    QSize minimumSizeHint() const override { return {140, 62}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void updateAroundPlayhead();
    QRectF plot() const;
    double xOf(double tick) const;
    void paintQueueLengths(QPainter& painter, const Replay& replay) const;
    void paintLayers(QPainter& painter, const Replay& replay) const;
    void paintMoves(QPainter& painter, const Route& route) const;
    void paintBar(QPainter& painter, const QRectF& bar, bool isAlternate) const;

    Session& session_;
    int playhead_ = 0; ///< Where it was last painted.
    QRectF dirty_;     ///< What is being painted.
};

} // namespace gridwave
