#include "app/classroom/checking/feedback.h"

#include "app/base/wording/words.h"
#include "app/classroom/checking/check_wording.h"
#include "app/classroom/checking/class_report.h"
#include "app/classroom/checking/distance_board.h"
#include "app/classroom/checking/report_wording.h"
#include "app/io/files/staging.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QSet>

namespace gridwave {

namespace {

constexpr auto feedbackStyle =
    "body{font:16px/1.5 "
    "Inter,system-ui,sans-serif;color:#1f2933;background:#fff;max-width:40em;margin:2em "
    "auto;padding:0 1em}"
    "h1{font-size:1.5em;margin:0}h2{font-size:1.15em}h3{font-size:1em;margin-bottom:0}"
    "pre{background:#f2f4f7;border-radius:8px;padding:.7em 1em;overflow:auto;font-size:.85em}"
    "table{border-spacing:0;margin:1em 0}th,td{padding:0 2em 0 "
    "0;text-align:left}th{font-weight:400;color:#5b6875}"
    "td{font-weight:600}img{display:block;max-width:100%;border-radius:8px}";

QString element(const QString& tag, const QString& text)
{
    return u'<' + tag + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString scoresTableOf(const Finding& finding)
{
    QString names = element("th", Words::tr("score"));
    QString scores = element("td", QString::number(percentOf(finding)));
    for (std::size_t group = 0; const QString& name : groupNames()) {
        names += element("th", name);
        scores += element("td", scoreText(finding.report.scores.at(group++)));
    }
    return "<table><tr>" + names + "<tr>" + scores + "</table>\n";
}

QString failingMapOf(const Finding& finding)
{
    const Level& level = finding.counterexample()->cases.front();
    const QSize size =
        QSize(level.map.columns(), level.map.rows())
            .scaled(std::min(560, 72 * level.map.columns()), 340, Qt::KeepAspectRatio)
        + QSize(48, 48);
    QImage picture(2 * size, QImage::Format_RGB32);
    picture.setDevicePixelRatio(2);
    picture.fill(Theme::light().backdrop);
    {
        QPainter painter(&picture);
        paintDistanceBoard(painter, QRectF({}, size), level, finding.report.distances,
                           Theme::light());
    }
    QBuffer png;
    picture.save(&png, "PNG");
    return QStringLiteral("<img width=\"%1\" alt=\"%2\" src=\"data:image/png;base64,%3\">\n")
        .arg(QString::number(size.width()), Words::tr("The failing map"), png.data().toBase64());
}

QString feedbackPageOf(const Finding& finding)
{
    QString page = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                   "content=\"width=device-width\">\n"
        + element("title", finding.name()) + "<style>" + feedbackStyle + "</style>\n"
        + element("h1", finding.name()) + scoresTableOf(finding)
        + element("h2", headlineOf(finding));
    if (finding.counterexample())
        page += failingMapOf(finding);
    for (const Paragraph& paragraph : detailsOf(finding))
        page += element(std::array{"p", "h3", "pre"}.at(static_cast<std::size_t>(paragraph.kind)),
                        paragraph.text);
    return page;
}

} // namespace

void writeFeedback(const std::vector<Finding>& findings, const QString& folder,
                   const OnProgress& onProgress)
{
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\p{Cc}]|^\.)");
    std::vector<const Finding*> byName;
    std::ranges::transform(findings, std::back_inserter(byName),
                           [](const Finding& finding) { return &finding; });
    std::ranges::sort(byName, {}, &Finding::name);
    QDir().mkpath(folder);
    QSet<QString> taken;
    for (const Finding* finding : byName) {
        QString name = finding->name().right(60).replace(unsafe, "_");
        while (taken.contains(name.toLower()))
            name += u'_';
        taken << name.toLower();
        if (!onProgress(static_cast<double>(taken.size()) / static_cast<double>(findings.size())))
            return;
        if (const std::optional<QString> failure = writeAtomically(
                QDir(folder).filePath(name + ".html"), feedbackPageOf(*finding).toStdString()))
            throw WriteError(*failure);
    }
}

} // namespace gridwave
