#pragma once

#include "app/window/main_window.h"

namespace gridwave {

/// The whole of `gridwave`. Returns the exit status.
int runGridwave(int argc, char** argv);

/// Offers back the work of windows that died. The first piece may go into `unused`, if that is not
/// null, and each other into a window of its own.
void offerRecovery(MainWindow& parent, MainWindow* unused);

} // namespace gridwave
