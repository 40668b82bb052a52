#include "app/scene/canvas.h"

#include <cstring>

namespace gridwave {
namespace {

/// Premultiplied "source over", two channels to a multiplication.
void blend(QRgb* target, const QRgb* source, int first, int end)
{
    for (int x = first; x < end; ++x) {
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
        Span span{0, 0, 0, image_.width()};
        while (span.first < span.end && pixels[span.first] == 0)
            ++span.first;
        while (span.first < span.end && pixels[span.end - 1] == 0)
            --span.end;
        span.opaqueFirst = span.opaqueEnd = span.first;
        for (int x = span.first, runStart = x; x < span.end; ++x) {
            if (qAlpha(pixels[x]) < 255)
                runStart = x + 1;
            else if (x + 1 - runStart > span.opaqueEnd - span.opaqueFirst)
                std::tie(span.opaqueFirst, span.opaqueEnd) = std::pair(runStart, x + 1);
        }
        spans_.push_back(span);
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
    setClip(camera.viewport);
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
    const int width = sprite.image_.width();
    const int left = std::max(0, clip_.left() - corner.x());
    const int right = std::min(width, clip_.right() + 1 - corner.x());
    const int bottom =
        std::min(static_cast<int>(sprite.spans_.size()), clip_.bottom() + 1 - corner.y());
    const auto* pixels = reinterpret_cast<const QRgb*>(sprite.image_.constBits());
    for (int y = std::max(0, clip_.top() - corner.y()); y < bottom && left < right; ++y) {
        const Sprite::Span& span = sprite.spans_[static_cast<std::size_t>(y)];
        const auto within = [=](int x) { return std::clamp(x, left, right) - left; };
        const QRgb* source = pixels + static_cast<std::ptrdiff_t>(y) * width + left;
        QRgb* target = line(corner.y() + y) + (corner.x() + left);
        blend(target, source, within(span.first), within(span.opaqueFirst));
        std::copy(source + within(span.opaqueFirst), source + within(span.opaqueEnd),
                  target + within(span.opaqueFirst));
        blend(target, source, within(span.opaqueEnd), within(span.end));
    }
}

void Canvas::fillSquare(QPointF centre, double side, QRgb colour)
{
    const QPoint corner = devicePixelAt(centre - QPointF(side, side) / 2);
    const auto size = static_cast<int>(side * ratio_ + 0.5);
    for (int y = std::max(corner.y(), clip_.top());
         y < std::min(corner.y() + size, clip_.bottom() + 1); ++y) {
        for (int x = std::max(corner.x(), clip_.left());
             x < std::min(corner.x() + size, clip_.right() + 1); ++x)
            line(y)[x] = colour;
    }
}

} // namespace gridwave
