#include "app/scene/easel.h"

#include <QPainterPath>

namespace gridwave {

void SpriteCache::prepare(const Camera& camera, const Theme& theme, const void* owner,
                          double pixelRatio)
{
    constexpr qsizetype maxBytes = 48 << 20;
    const Style style{camera.zoom, camera.yaw, camera.pitch, pixelRatio, &theme, owner};
    if (style == style_ && bytes_ < maxBytes)
        return;
    sprites_.clear();
    style_ = style;
    bytes_ = 0;
}

const SpriteCache::Sprite* SpriteCache::find(std::uint64_t key) const
{
    const auto found = sprites_.find(key);
    return found == sprites_.end() ? nullptr : &found->second;
}

const SpriteCache::Sprite& SpriteCache::add(std::uint64_t key, Sprite sprite)
{
    bytes_ += sprite.image.sizeInBytes();
    return sprites_[key] = std::move(sprite);
}

void Easel::drawOnFloor(const QPainterPath& shape, const QBrush& fill, const QPen& pen,
                        double z) const
{
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawPath(camera.ground(z).map(shape));
}

Camera Easel::cameraWithOriginAt(QPointF pixel) const
{
    Camera moved = camera;
    moved.focus = {};
    moved.viewport.moveCenter(pixel);
    return moved;
}

SpriteCache::Sprite Easel::rendered(const QRectF& reach, const Paint& paint) const
{
    constexpr double tallestThing = 0.3;
    const double ratio = painter.device()->devicePixelRatioF();
    const Camera local = cameraWithOriginAt({});
    const QRectF bounds = inset(
        local.ground(tallestThing).mapRect(reach) | local.ground(-tallestThing).mapRect(reach), -1);
    const QRect pixels = QTransform::fromScale(ratio, ratio).mapRect(bounds).toAlignedRect();

    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter imagePainter(&image);
    imagePainter.setRenderHint(QPainter::Antialiasing);
    imagePainter.translate(-QPointF(pixels.topLeft()) / ratio);
    paint({imagePainter, local, theme});
    imagePainter.end();
    return {image, pixels.topLeft()};
}

void Easel::copy(const SpriteCache::Sprite& sprite, QPointF pixel) const
{
    // On whole device pixels, or the copy would be resampled and blur.
    const double ratio = sprite.image.devicePixelRatio();
    const QPoint corner(qFloor(pixel.x() * ratio + 0.501), qFloor(pixel.y() * ratio + 0.501));
    painter.drawImage(QPointF(corner + sprite.offset) / ratio, sprite.image);
}

QPen roundPen(QColor colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen dashedPen(QColor colour, double width)
{
    QPen pen(colour, width, Qt::CustomDashLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern({2.4, 1.8});
    return pen;
}

QPainterPath roundedShape(const QRectF& rect, double radius)
{
    QPainterPath shape;
    shape.addRoundedRect(rect, radius, radius);
    return shape;
}

QPainterPath discShape(QPointF centre, double radius)
{
    QPainterPath shape;
    shape.addEllipse(centre, radius, radius);
    return shape;
}

void drawCentredText(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
                     QColor colour)
{
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

QSizeF tagSizeOf(const QString& text, const QFont& font)
{
    const double height = font.pixelSize() * 1.55;
    return {QFontMetricsF(font).horizontalAdvance(text) + height * 0.8, height};
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QFont& font, QColor fill,
             const QRectF& room)
{
    QRectF pill({}, tagSizeOf(text, font));
    const double height = pill.height();
    pill.moveCenter(centre);
    pill.moveLeft(
        std::max(room.left() + 2, std::min(pill.left(), room.right() - pill.width() - 2)));
    pill.moveTop(std::max(room.top() + 2, std::min(pill.top(), room.bottom() - height - 2)));
    painter.fillPath(roundedShape(pill, height / 2), fill);
    drawCentredText(painter, pill.center(), text, font, inkOn(fill));
}

} // namespace gridwave
