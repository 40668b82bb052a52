#pragma once

#include "app/window/menus.h"

namespace gridwave {

void compareWithMistake(const Parts& parts, const Mistake* mistake = nullptr);

/// Asks for a program, checks it, and opens the map that it fails on.
void checkAProgram(const Parts& parts);

} // namespace gridwave
