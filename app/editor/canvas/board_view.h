#pragma once

#include "app/editor/canvas/drawing_input.h"
#include "app/editor/canvas/figure_input.h"
#include "app/editor/canvas/minimap.h"
#include "app/editor/session/session.h"

namespace gridwave {

/// The board: paints the session's scene, and passes the mouse to the camera or to the mode.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(Session& session, Editor& editor);

    const Camera& camera() const { return navigator_.camera(); }
    Move asSeen(Move move) const { return navigator_.asSeen(move); }

    void zoomBy(double factor);
    void panTowards(Move move);
    void turnBy(double yaw, double pitch);
    void fit();
    /// For what a panel has to show on the map in Draw mode.
    void setOverlay(PaintContext::Paint paint) { overlay_ = std::move(paint); }

    QSize minimumSizeHint() const override { return {320, 260}; }

signals:
    void cameraChanged();

    /// The mouse moved onto another cell, or off the map.
    void hovered(std::optional<gridwave::Cell> cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    /// A press that moves the camera, unless it turns out to be a click.
    struct CameraDrag {
        QPointF last;
        Qt::MouseButton button;
        bool hasMoved = false;
    };

    bool isDrawing() const { return session_.shown().mode == Mode::Draw; }
    bool isMapless() const { return session_.document().current().puzzle->isMapless(); }
    bool drawsTiles() const { return isDrawing() && !isMapless(); }
    bool isForFigure(QEvent& event);
    double heightOfColourKey(const Scene& scene) const;
    void paintBoard(QPainter& painter);
    void adaptCamera();
    void announceCamera();
    void follow();
    void startAfresh();
    void dragCamera(QPointF position);
    void hover(QPointF pixel);
    void setHovered(std::optional<Cell> cell);
    std::optional<State> stateAt(QPointF pixel) const;
    QPointF onFirstBoard(QPointF pixel) const;
    void click(QPointF pixel);
    bool handlePinch(QEvent& event);
    void zoomAt(double factor, QPointF pixel);

    Session& session_;
    Navigator navigator_;
    DrawingInput drawing_;
    FigureInput figureInput_;
    Canvas canvas_;
    Minimap* minimap_;
    PaintContext::Paint overlay_;
    std::optional<Cell> hovered_;
    std::optional<CameraDrag> drag_;
    std::pair<std::optional<QPointF>, Tick> followed_;
    bool wantsCloseUp_ = false;
};

} // namespace gridwave
