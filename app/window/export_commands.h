#pragma once

#include "app/window/menus.h"

namespace gridwave {

/// Opens the export dialog on what the window shows.
void exportPicture(const Parts& parts);

/// Puts the board as it is now on the clipboard, without the editor's marks.
void copyPicture(const Parts& parts);

} // namespace gridwave
