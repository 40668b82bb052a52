#pragma once

#include <QApplication>

#include <memory>

namespace gridwave {

/// Starts Qt. If there is no display, says so in one line and ends the program with status 2.
std::unique_ptr<QApplication> connectToDisplay(char** argv);

} // namespace gridwave
