#include "app/paint/canvas.h"

#include <algorithm>

namespace gridwave {
namespace {

/// Premultiplied "source over", two channels to a multiplication.
void blend(QRgb* target, const QRgb* source, int count)
{
    for (int x = 0; x < count; ++x) {
        const std::uint32_t rest = 256 - (source[x] >> 24U);
        const std::uint32_t redBlue = ((target[x] & 0xFF00FFU) * rest >> 8U) & 0xFF00FFU;
        const std::uint32_t green = ((target[x] & 0xFF00U) * rest >> 8U) & 0xFF00U;
        target[x] = 0xFF000000U | (source[x] + redBlue + green);
    }
}

} // namespace

Sprite::Sprite(QImage image, QPoint offset) : image_(std::move(image)), offset_(offset)
{
    for (int y = 0; y < image_.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image_.constScanLine(y));
        const QRgb* const end = pixels + image_.width();
        const auto isShown = [](QRgb pixel) { return pixel != 0; };
        for (const QRgb* first = std::find_if(pixels, end, isShown); first != end;) {
            const bool isOpaque = qAlpha(*first) == 255;
            const QRgb* last = std::find_if(first, end, [=](QRgb pixel) {
                return pixel == 0 || (qAlpha(pixel) == 255) != isOpaque;
            });
            spans_.push_back(
                {y, static_cast<int>(first - pixels), static_cast<int>(last - pixels), isOpaque});
            first = std::find_if(last, end, isShown);
        }
    }
}

QImage& Canvas::imageFor(QSize size, double pixelRatio)
{
    const QSize pixels(qCeil(size.width() * pixelRatio), qCeil(size.height() * pixelRatio));
    if (image_.size() != pixels)
        image_ = QImage(pixels, QImage::Format_RGB32);
    image_.setDevicePixelRatio(ratio_ = pixelRatio);
    pixels_ = reinterpret_cast<QRgb*>(image_.bits());
    width_ = image_.width();
    return image_;
}

void Canvas::prepare(const Camera& camera, const Theme& theme, const void* owner)
{
    constexpr qsizetype maxBytes = 48 << 20;
    setClip(camera.picture);
    const Style style{camera.zoom, camera.yaw, camera.pitch, ratio_, &theme, owner};
    if (style == style_ && bytes_ < maxBytes)
        return;
    sprites_.clear();
    style_ = style;
    bytes_ = 0;
}

void Canvas::setClip(const QRectF& rect)
{
    clip_ = QTransform::fromScale(ratio_, ratio_).mapRect(rect).toRect() & image_.rect();
}

const Sprite& Canvas::add(std::uint64_t key, Sprite sprite)
{
    bytes_ += sprite.bytes();
    return sprites_.emplace(key, std::move(sprite)).first->second;
}

QPoint Canvas::devicePixelAt(QPointF point) const
{
    // Shifted to be positive, where truncation rounds down. The odd last digit keeps the halves
    // that are common here from rounding differently cell by cell.
    constexpr int shift = 1 << 24;
    return {static_cast<int>(point.x() * ratio_ + (shift + 0.501)) - shift,
            static_cast<int>(point.y() * ratio_ + (shift + 0.501)) - shift};
}

void Canvas::copy(const Sprite& sprite, QPointF point)
{
    const QPoint corner = devicePixelAt(point) + sprite.offset_;
    const QRect seen = clip_.translated(-corner);
    const int width = sprite.image_.width();
    if (!seen.intersects(sprite.image_.rect()))
        return;
    const auto* pixels = reinterpret_cast<const QRgb*>(sprite.image_.constBits());
    for (const Sprite::Span& span : sprite.spans_) {
        const int first = std::max(span.first, seen.left());
        const int count = std::min(span.end, seen.right() + 1) - first;
        if (count <= 0 || span.y < seen.top() || span.y > seen.bottom())
            continue;
        const QRgb* source = pixels + static_cast<std::ptrdiff_t>(span.y) * width + first;
        QRgb* target = line(corner.y() + span.y) + (corner.x() + first);
        if (span.isOpaque)
            std::copy_n(source, count, target);
        else
            blend(target, source, count);
    }
}

QImage Canvas::copyOf(const QRectF& rect) const
{
    const QRect pixels = QTransform::fromScale(ratio_, ratio_).mapRect(rect).toRect() & clip_;
    QImage part = pixels.isEmpty() ? QImage() : image_.copy(pixels);
    part.setOffset(pixels.topLeft());
    return part;
}

void Canvas::fillSquare(QPointF centre, double side, QRgb colour)
{
    const QPoint corner = devicePixelAt(centre - QPointF(side, side) / 2);
    const int size = qRound(side * ratio_);
    for (int y = std::max(corner.y(), clip_.top());
         y < std::min(corner.y() + size, clip_.bottom() + 1); ++y) {
        for (int x = std::max(corner.x(), clip_.left());
             x < std::min(corner.x() + size, clip_.right() + 1); ++x)
            line(y)[x] = colour;
    }
}

} // namespace gridwave
