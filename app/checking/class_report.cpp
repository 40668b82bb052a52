#include "app/checking/class_report.h"

#include "app/checking/check_wording.h"
#include "app/wording/words.h"

#include <QMap>
#include <QRegularExpression>

#include <numeric>

namespace gridwave {
namespace {

constexpr std::size_t longestCell = 30'000; // A spreadsheet holds 32,767 characters.

QString csvRowOf(QStringList cells)
{
    static const QRegularExpression formula(R"(^\s*[-=+@＝＋－＠]|^[\t\r])");
    for (QString& cell : cells) {
        if (cell.contains(formula))
            cell.prepend(u'\'');
        cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
    }
    return cells.join(u',') + "\r\n";
}

QStringList cellsOf(const Finding& finding)
{
    const QStringList cells{finding.name, verdictText(finding), mistakeText(finding)};
    const Trial* failure = finding.counterexample();
    if (!failure)
        return cells
            + QStringList{
                {}, {}, {}, finding.hasPassed() ? QString() : adviceOf(finding).front().text};
    return cells
        + QStringList{inputText(*failure, longestCell), answersText(failure->expected),
                      answersText(failure->printed), headlineOf(finding)};
}

} // namespace

QByteArray csvOf(const std::vector<Finding>& findings)
{
    QString text = QChar(QChar::ByteOrderMark)
        + csvRowOf({Words::tr("file"), Words::tr("verdict"), Words::tr("mistake"),
                    Words::tr("smallest failing input"), Words::tr("right answer"),
                    Words::tr("program's answer"), Words::tr("remark")});
    for (const Finding& finding : findings)
        text += csvRowOf(cellsOf(finding));
    return text.toUtf8();
}

std::vector<std::size_t> commonestFirst(const std::vector<Finding>& findings)
{
    const auto kindOf = [](const Finding& finding) {
        return finding.report.diagnosis.named.empty() ? verdictText(finding) : mistakeText(finding);
    };
    QMap<QString, int> counts;
    for (const Finding& finding : findings)
        ++counts[kindOf(finding)];
    std::vector<std::size_t> order(findings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const Finding& finding = findings[index];
        return std::tuple(finding.hasPassed(), finding.report.diagnosis.named.empty(),
                          -counts[kindOf(finding)], kindOf(finding));
    });
    return order;
}

QString tallySentence(const std::vector<Finding>& findings)
{
    return Words::tr("%1 of %2 passed.")
        .arg(std::ranges::count_if(findings, &Finding::hasPassed))
        .arg(findings.size());
}

} // namespace gridwave
