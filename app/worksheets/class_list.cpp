#include "app/worksheets/class_list.h"

#include <QRegularExpression>

namespace gridwave {
namespace {

QStringList cellsIn(const QString& line)
{
    static const QRegularExpression between(
        R"([\t,;，](?=([^"]*"[^"]*")*[^"]*$))"); // Not within quotes.
    return line.left(2000).split(between).replaceInStrings("\"", "");
}

bool headsNames(const QString& cell)
{
    static const QRegularExpression heading(
        R"(^(((first|last|full|given|family|student|student's|pupil) ?)?(names?|id( number)?|number|no\.?)|surname|students?|(学生)?(姓名|名字|学号|名单)|学生)$)",
        QRegularExpression::CaseInsensitiveOption);
    return cell.simplified().replace(u'_', u' ').contains(heading);
}

} // namespace

QStringList namesIn(const QString& classList)
{
    constexpr qsizetype mostTitleRows = 3;
    static const QRegularExpression lineEnd("[\r\n]");
    QList<QStringList> rows;
    for (const QString& line : classList.split(lineEnd, Qt::SkipEmptyParts))
        rows << cellsIn(line);
    QStringList header;
    for (qsizetype row = 0; row < std::min(rows.size(), mostTitleRows + 1) && header.isEmpty();
         ++row) {
        // Further down, one word alone is more likely somebody's name.
        if (std::ranges::count_if(rows[row], headsNames)
            > (row == 0 || rows[row].size() > 1 ? 0 : 1)) {
            header = rows[row];
            rows.remove(0, row + 1);
        }
    }
    QStringList names;
    for (const QStringList& cells : rows) {
        QString name;
        for (qsizetype column = 0; column < cells.size(); ++column)
            name += header.size() < 2 || headsNames(header.value(column)) ? u' ' + cells[column]
                                                                          : QString();
        if (!name.simplified().isEmpty())
            names << name.simplified();
    }
    return names;
}

} // namespace gridwave
