#pragma once

#include "app/scene/easel.h"

namespace gridwave {

/// Paints numbers by the hundred. On a canvas each digit is a sprite.
class NumberPainter {
public:
    NumberPainter(const Easel& easel, QFont::Weight weight) : easel_(easel), weight_(weight) {}

    void paint(int number, QPointF centre, int pixels, QColor colour) const;

    static int digitCountOf(int number);

private:
    const Easel& easel_;
    QFont::Weight weight_;
};

} // namespace gridwave
