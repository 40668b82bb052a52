#pragma once

#include <QByteArray>
#include <QStringList>

namespace gridwave {

/// As a spreadsheet opens it: UTF-8 with a byte-order mark, and no cell that could be taken for a
/// formula.
QByteArray csvOf(const QList<QStringList>& rows);

/// For a name that is made of digits, which a spreadsheet would shorten or round.
QString keptAsText(const QString& name);

} // namespace gridwave
