#pragma once

#include "app/paint/theme.h"

namespace gridwave {

/// Picks the widget style and the typeface. Call once, before any widget exists.
void setUpStyle();

/// Colours every widget.
void applyTheme(const Theme& theme);

QFont codeFont(int pixels);

} // namespace gridwave
