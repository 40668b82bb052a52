#pragma once

#include "app/compare/compare_track.h"
#include "app/paint/theme.h"
#include "app/playback/player.h"

#include <QWidget>

namespace gridwave {

/// The lengths of both queues over time, and where the searches part, to be dragged.
class CompareTimeline : public QWidget {
    Q_OBJECT

public:
    CompareTimeline(const CompareTrack& track, Player& player, const Theme& theme);

    QSize minimumSizeHint() const override { return {160, 60}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const { return QRectF(rect()).adjusted(8, 16, -8, -12); }
    double xOf(Tick tick) const;
    void paintKey(QPainter& painter) const;
    void paintQueueLengths(QPainter& painter, const Comparison& comparison) const;

    const CompareTrack& track_;
    Player& player_;
    const Theme& theme_;
};

} // namespace gridwave
