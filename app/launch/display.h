#pragma once

#include <QApplication>

#include <memory>

namespace gridwave {

/// Starts Qt. If there is no display, says so in one line and ends the program with status 2.
std::unique_ptr<QApplication> connectToDisplay(char** argv);

/// Starts Qt for painting into files, whatever the environment says about displays.
std::unique_ptr<QApplication> startWithoutDisplay(char** argv);

} // namespace gridwave
