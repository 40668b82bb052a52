#include "app/classroom/checking/class_report.h"

#include "app/base/wording/words.h"
#include "app/classroom/checking/check_wording.h"
#include "app/classroom/checking/report_wording.h"
#include "app/io/files/tables.h"

#include <QMap>

#include <numeric>

namespace gridwave {
namespace {

constexpr std::size_t longestCell = 30'000; // A spreadsheet holds 32,767 characters.

QStringList cellsOf(const Finding& finding)
{
    QStringList cells{finding.name(), QString::number(percentOf(finding))};
    std::ranges::transform(finding.report.scores, std::back_inserter(cells), scoreText);
    const Trial* failure = finding.counterexample();
    return cells << verdictText(finding) << mistakeText(finding)
                 << (failure ? QStringList{inputText(*failure, longestCell),
                                           answersText(failure->expected),
                                           answersText(failure->printed)}
                             : QStringList(3))
                 << remarkText(finding);
}

} // namespace

QStringList groupNames()
{
    return {Words::tr("sample"), Words::tr("small"), Words::tr("edge"), Words::tr("largest")};
}

QString scoreText(GroupScore score)
{
    return Words::tr("%1 of %2").arg(score.passed).arg(score.tried);
}

int percentOf(const Finding& finding)
{
    double sum = 0;
    for (const GroupScore score : finding.report.scores)
        sum += score.tried > 0 ? 1.0 * score.passed / score.tried : 0;
    return finding.hasPassed() ? 100 : std::min(99, qRound(100 * sum / inputGroupCount));
}

QByteArray csvOf(const std::vector<Finding>& findings)
{
    QList<QStringList> rows;
    std::ranges::transform(findings, std::back_inserter(rows), cellsOf);
    std::ranges::sort(rows, {}, [](const QStringList& row) { return row.front(); });
    rows.prepend(QStringList{Words::tr("student"), Words::tr("score")} + groupNames()
                 + QStringList{Words::tr("verdict"), Words::tr("mistake"),
                               Words::tr("smallest failing input"), Words::tr("right answer"),
                               Words::tr("program's answer"), Words::tr("remark")});
    return csvOf(rows);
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
                          -counts[kindOf(finding)], kindOf(finding), finding.name());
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
