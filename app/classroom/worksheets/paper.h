#pragma once

#include <QFont>
#include <QPainter>
#include <functional>
#include <vector>

namespace gridwave {

/// In pixels at 96 to the inch. It leaves margins on both A4 and Letter.
constexpr QSizeF sheetSize(690, 960);

/// A part of a page, of its whole width, that is never broken. It paints with its top at 0.
struct Strip {
    double height;
    std::function<void(QPainter&)> paint;
    bool keepsWithNext = false;
};
using Strips = std::vector<Strip>;

double heightOf(const Strips& strips);
/// Fills one page after another, each under the heading for its number from 1.
std::vector<Strips> pagesOf(const Strips& strips, const std::function<Strip(int page)>& heading);
void paintPage(QPainter& painter, const Strips& page);

Strip headingStrip(const QString& title, const QString& label);
/// Wrapped between `left` and `right`, with a gap above.
Strip proseStrip(const QString& text, const QFont& font, double gap, double left = 0,
                 double right = sheetSize.width());

QFont fontToFit(const QString& text, double width, int pixels,
                QFont::Weight weight = QFont::Normal);
/// A label with a line to write on, from `left` to `right`.
void paintBlank(QPainter& painter, const QString& label, double left, double right, double y);

} // namespace gridwave
