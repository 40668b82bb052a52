#pragma once

#include "app/paint/camera.h"
#include "app/paint/theme.h"

#include <QImage>

#include <unordered_map>

namespace gridwave {

/// A small picture that a board repeats many times.
class Sprite {
public:
    /// `offset` leads from the point that it is stamped at to its corner, in device pixels.
    Sprite(QImage image, QPoint offset);

    qsizetype bytes() const { return image_.sizeInBytes(); }

private:
    friend class Canvas;

    /// Pixels in a row that are all opaque or all translucent. Clear ones are in no span.
    struct Span {
        int y;
        int first;
        int end;
        bool isOpaque;
    };

    QImage image_;
    QPoint offset_;
    std::vector<Span> spans_;
};

/// The image that a view paints into, with its sprites. They are copied straight into the pixels,
/// because QPainter takes longer to get ready for a small image than to draw it.
class Canvas {
public:
    /// The image to paint on, for a view of this size.
    QImage& imageFor(QSize size, double pixelRatio);

    /// Forgets every sprite if they would now look different. `owner` stands for their style.
    void prepare(const Camera& camera, const Theme& theme, const void* owner);
    void setClip(const QRectF& rect);
    double pixelRatio() const { return ratio_; }

    const Sprite* find(std::uint64_t key) const
    {
        const auto found = sprites_.find(key);
        return found == sprites_.end() ? nullptr : &found->second;
    }

    const Sprite& add(std::uint64_t key, Sprite sprite);

    /// On whole device pixels, so that nothing blurs.
    void copy(const Sprite& sprite, QPointF point);
    void fillSquare(QPointF centre, double side, QRgb colour);

    /// What has been painted there so far. The image's offset is its place, in device pixels.
    QImage copyOf(const QRectF& rect) const;

private:
    using Style = std::tuple<double, double, double, double, const Theme*, const void*>;

    QPoint devicePixelAt(QPointF point) const;
    QRgb* line(int y) const { return pixels_ + static_cast<std::ptrdiff_t>(y) * width_; }

    QImage image_;
    QRgb* pixels_ = nullptr;
    int width_ = 0;
    double ratio_ = 1;
    QRect clip_;
    std::unordered_map<std::uint64_t, Sprite> sprites_;
    Style style_;
    qsizetype bytes_ = 0;
};

} // namespace gridwave
