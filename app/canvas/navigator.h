#pragma once

#include "app/board/scene.h"

class QWheelEvent;

namespace gridwave {

/// Steers the board's camera. It keeps the whole map in view until the user moves it.
class Navigator {
public:
    const Camera& camera() const { return camera_; }

    /// Brings the camera up to date with what is shown, and where.
    void adapt(const Scene& scene, const QRectF& viewport, bool is3d);

    /// Goes back to keeping the whole map in view, from the usual angle.
    void fit();
    bool isFitted() const { return isFitted_; }

    void zoomBy(double factor, QPointF pixel);
    /// False if the wheel only turned sideways.
    bool zoomByWheel(const QWheelEvent& event);
    void panBy(QPointF pixels);
    void turnBy(double yaw, double pitch);

    /// Looks closely at one point of the floor.
    void closeIn(QPointF point);

    /// Undoes `closeIn`, but leaves a camera that the user has moved where it is.
    void leaveCloseUp() { isFitted_ = std::exchange(isCloseUp_, false) || isFitted_; }

    /// Pans just enough to keep a point of the floor clear of the edges.
    void keepInView(QPointF point, double marginShare);

    /// The move that heads the way that `move` points on the screen.
    Move asSeen(Move move) const;

private:
    void keepMapInSight();

    Camera camera_;
    Area area_;
    double fittedZoom_ = 1;
    double solidYaw_ = Camera::usualYaw;
    double solidPitch_ = Camera::usualPitch;
    bool isFitted_ = true;
    bool isCloseUp_ = false;
};

} // namespace gridwave
