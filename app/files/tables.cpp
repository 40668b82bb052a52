#include "app/files/tables.h"

#include <QRegularExpression>

namespace gridwave {

QByteArray csvOf(const QList<QStringList>& rows)
{
    static const QRegularExpression formula(R"(^\s*[-=+@＝＋－＠]|^[\t\r])");
    QString text(QChar::ByteOrderMark);
    for (QStringList cells : rows) {
        for (QString& cell : cells) {
            if (cell.contains(formula))
                cell.prepend(u'\'');
            cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
        }
        text += cells.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

QString keptAsText(const QString& name)
{
    static const QRegularExpression losesDigits(R"(^(0\d+|\d{16,}|\d+[-/eE]\d+)$)");
    return name.contains(losesDigits) ? u'\'' + name : name;
}

} // namespace gridwave
