#pragma once

#include <QByteArray>
#include <QWidget>

namespace gridwave {

/// Asks for a file, and gives its picture no larger than a screen needs. Empty if there is none.
QByteArray askForPictureOfPage(QWidget* parent);

} // namespace gridwave
