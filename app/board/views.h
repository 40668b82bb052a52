#pragma once

#include "app/paint/paint_context.h"

#include <QtGlobal>

#include <span>

namespace gridwave {

struct Scene;

/// The ways to picture a scene.
enum class View : std::uint8_t { Flat, ThreeD };

/// All that the rest of the program knows of a view.
struct ViewKind {
    View view;
    const char* name;  ///< In settings, in lessons and on the command line, so it never changes.
    const char* title; ///< For a menu, and for `Words::tr`.
    const char* key;
    bool isTilted; ///< It is seen from the side, and can be turned.
    void (*paint)(const PaintContext&, const Scene&);
};

std::span<const ViewKind> allViews();
const ViewKind& kindOf(View view);
std::optional<View> viewNamed(const QString& name);

} // namespace gridwave
