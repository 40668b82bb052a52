#pragma once

#include "app/scene/camera.h"
#include "app/scene/theme.h"

#include <QImage>
#include <QPainter>

#include <functional>
#include <unordered_map>

namespace gridwave {

/// Small pictures that a board repeats many times. Copying one is far quicker than drawing it.
class SpriteCache {
public:
    struct Sprite {
        QImage image;
        QPoint offset; ///< In device pixels, from the point that the sprite is stamped at.
    };

    /// Forgets every sprite if they would now look different.
    void prepare(const Camera& camera, const Theme& theme, const void* owner, double pixelRatio);

    const Sprite* find(std::uint64_t key) const;
    const Sprite& add(std::uint64_t key, Sprite sprite);

private:
    using Style = std::tuple<double, double, double, double, const Theme*, const void*>;

    std::unordered_map<std::uint64_t, Sprite> sprites_;
    Style style_;
    qsizetype bytes_ = 0;
};

/// What a painter of scenes works with.
struct Easel {
    QPainter& painter;
    Camera camera;
    const Theme& theme;
    SpriteCache* sprites = nullptr; ///< Without one everything is drawn as shapes.

    using Paint = std::function<void(const Easel&)>;

    /// Paints something that looks the same wherever it is. `paint` draws it around the floor's
    /// origin, within `reach` cells; `key` names it.
    template <typename Draw>
    void stamp(std::uint64_t key, QPointF pixel, const QRectF& reach, const Draw& paint) const
    {
        if (!sprites)
            return paint(Easel{painter, cameraWithOriginAt(pixel), theme});
        const SpriteCache::Sprite* sprite = sprites->find(key);
        copy(sprite ? *sprite : sprites->add(key, rendered(reach, paint)), pixel);
    }

    /// A line width that grows with the cells, within limits, in pixels.
    double stroke(double cells, double thinnest, double thickest) const
    {
        return std::clamp(cells * camera.zoom, thinnest, thickest);
    }

    /// Draws a shape that lies on the level plane at height z. The pen's width is in pixels.
    void drawOnFloor(const QPainterPath& shape, const QBrush& fill, const QPen& pen = Qt::NoPen,
                     double z = 0) const;

    Camera cameraWithOriginAt(QPointF pixel) const;
    SpriteCache::Sprite rendered(const QRectF& reach, const Paint& paint) const;
    void copy(const SpriteCache::Sprite& sprite, QPointF pixel) const;
};

/// Puts a painter's state back at the end of a scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
    ~PainterScope() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& painter_;
};

QPen roundPen(QColor colour, double width);
QPen dashedPen(QColor colour, double width);
QPainterPath roundedShape(const QRectF& rect, double radius);
QPainterPath discShape(QPointF centre, double radius);
void drawCentredText(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
                     QColor colour);

QSizeF tagSizeOf(const QString& text, const QFont& font);

/// A word on a coloured pill, nudged to stay inside `room`.
void drawTag(QPainter& painter, QPointF centre, const QString& text, const QFont& font, QColor fill,
             const QRectF& room);

} // namespace gridwave
