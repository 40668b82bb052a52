#pragma once

#include <QTextLayout>

namespace gridwave {

// A lesson's words may have **bold**, `code`, and lines of a list that begin with "- " or "1. ".
// Nothing else means anything, so the signs of a map stay as they are.

/// One line of such a text, without its marks.
struct MarkedLine {
    QString bullet;
    QString text;
    QList<QTextLayout::FormatRange> formats{};
};

QList<MarkedLine> markedLinesOf(const QString& marked);
QString withoutMarkup(const QString& marked);
/// For a label. Empty if nothing is marked, and it can be shown as plain text.
QString htmlOf(const QString& marked);

} // namespace gridwave
