#pragma once

#include "app/editor/playback/track.h"
#include "app/painting/tools/theme.h"
#include "core/mistakes/race.h"

#include <QWidget>

namespace gridwave {

/// A whole track from left to right, to be dragged. For one search the bars are the queue's length
/// and the numbers its layers. In a race, each search's is a line. For a route,
/// each segment is a move.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// Either searches or a route.
    struct Content {
        std::vector<Recording> recordings{};
        const Route* route = nullptr;       ///< It must last until the next `display`.
        std::shared_ptr<const Race> race{}; ///< If the recordings are its lanes'.
        bool hidesLayers = false;           ///< The last one's number is the answer.
        const Theme* theme = &Theme::light();
        const Puzzle* puzzle = nullptr; ///< The route's.
        Tick tracingSteps = 0;          ///< After the search.
    };

    Timeline();

    void display(Content content);
    void setPlayhead(double clock);

    QSize sizeHint() const override { return {400, 62}; }
    QSize minimumSizeHint() const override { return {140, 60}; }

signals:
    void dragged(gridwave::Tick tick);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    bool isRace() const { return content_.race != nullptr; }
    QRectF plot() const;
    double xOf(double tick) const;
    double xOf(Tick tick) const { return xOf(static_cast<double>(tick)); }

    void paintBar(QPainter& painter, const QRectF& bar, bool isAlternate) const;
    void paintQueueLengths(QPainter& painter, const Recording& recording) const;
    void paintLayers(QPainter& painter, const Recording& recording) const;
    void paintTracing(QPainter& painter) const;
    void paintMoves(QPainter& painter, const Route& route) const;
    void paintRace(QPainter& painter) const;
    void paintFirstDifference(QPainter& painter, Tick tick) const;
    QPolygonF queueLengthsOf(const Recording& recording) const;

    Content content_;
    std::vector<QPolygonF> lengths_; ///< In a race, each lane's: by tick, how many wait.
    Tick lastTick_ = 0;
    double clock_ = 0;
    int playhead_ = 0; ///< Where it was last painted.
    QRectF dirty_;     ///< What is being painted.
};

} // namespace gridwave
