#pragma once

#include "app/window/main_window.h"

namespace gridwave {

/// Asks about each recovery copy that no window owns. The first maps that are restored go into
/// `unused`, if there is one, and later ones into new windows.
void offerRecovery(MainWindow& parent, MainWindow* unused);

} // namespace gridwave
