#pragma once

#include <QStringList>

namespace gridwave {

/// A student on each line, as typed or as a spreadsheet saves it. Under a header, the columns of
/// names and numbers are joined and the others left out; without one, all are joined.
QStringList namesIn(const QString& classList);

} // namespace gridwave
