#include "app/classroom/checking/report_wording.h"

#include "app/base/wording/mistake_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/checking/check_wording.h"
#include "app/classroom/checking/distance_board.h"
#include "app/editor/controls/problem_box.h"

namespace gridwave {
namespace {

using Paragraphs = QList<Paragraph>;
constexpr Paragraph::Kind verbatim = Paragraph::Kind::Verbatim;

/// For a student. The short names are for a teacher's table.
QString titlesOf(const std::vector<const Mistake*>& mistakes)
{
    QStringList titles;
    for (const Mistake* mistake : mistakes)
        titles << wordingOf(*mistake).title;
    return titles.join(Words::tr("; "));
}

Paragraphs whatWasTried(const CheckReport& report)
{
    return {{Words::tr("It was tried on %1 maps of up to %2, in %3 runs. That is evidence, not "
                       "proof, and a judge's limits on time and memory are tighter.")
                 .arg(numberText(report.mapCount), sizeText(report.largestSide, report.largestSide),
                      numberText(report.runCount))},
            {Words::tr("Among them were maps that expose each of these mistakes: %1.")
                 .arg(titlesOf(report.mistakesTried))}};
}

Paragraphs otherFormatAdvice(const OtherFormat& format)
{
    QStringList names;
    for (const std::string& name : shippedProblemNames()) {
        if (!shippedProblem(name)->puzzle->isMapless())
            names << QString::fromStdString(name);
    }
    Paragraphs advice;
    if (format.solved)
        advice << Paragraph{
            Words::tr("It answers %1 rightly. Check it as the problem %2.")
                .arg(titleOf(*format.solved), QString::fromStdString(format.solved->name))};
    return advice << Paragraph{
               Words::tr(
                   "These are the problems that we know, for --problem or the judge's form in "
                   "the window: %1.")
                   .arg(names.join(", "))};
}

Paragraphs accountOf(const Mistake& mistake)
{
    const MistakeWording wording = wordingOf(mistake);
    const auto indented = [](QString code) { return code.replace(u'\n', "\n         "); };
    return {{Words::tr("The mistake: %1").arg(wording.title), Paragraph::Kind::Heading},
            {wording.explanation},
            {"  " + Words::tr("wrong: %1").arg(indented(wording.wrongCode)) + "\n  "
                 + Words::tr("right: %1").arg(indented(wording.rightCode)),
             verbatim}};
}

/// What it is told whether or not it is right.
Paragraphs remarksOn(const Finding& finding)
{
    const BuildNotes& notes = finding.notes;
    Paragraphs remarks;
    if (finding.crashSite && finding.hasPassed())
        remarks << Paragraph{joined({finding.crashSite->sentence(),
                                     Words::tr("It did no harm here, but may at the judge.")})}
                << Paragraph{printable(finding.crashSite->code), verbatim};
    if (finding.timesSlower > 0)
        remarks << Paragraph{Words::tr("At the largest size it is about %1 times as slow as a "
                                       "textbook program, and a judge may not wait for it.")
                                 .arg(numberText(finding.timesSlower))};
    if (!notes.warnings.isEmpty())
        remarks << Paragraph{Words::tr("The compiler warns:")}
                << Paragraph{printable(notes.warnings.join(u'\n')), verbatim};
    if (!notes.supplied.isEmpty())
        remarks << Paragraph{Words::tr("Gridwave supplied what a judge may not: %1.")
                                 .arg(printable(notes.supplied.join(Words::tr("; "))))};
    if (notes.hasStrayBytes)
        remarks << Paragraph{Words::tr("The source is in GBK, or another encoding than UTF-8. In "
                                       "comments that does no harm.")};
    return remarks;
}

Paragraphs diagnosisOf(const Finding& finding, const Trial& failure)
{
    const CheckReport& report = finding.report;
    Paragraphs advice;
    if (finding.crashSite)
        advice << Paragraph{finding.crashSite->sentence(), Paragraph::Kind::Heading}
               << Paragraph{printable(finding.crashSite->code), verbatim};
    const Diagnosis& diagnosis = report.diagnosis;
    for (const Mistake* mistake : diagnosis.named)
        advice << accountOf(*mistake);
    if (!diagnosis.candidates.empty())
        advice << Paragraph{Words::tr("The evidence does not settle it, but look for: %1.")
                                .arg(titlesOf(diagnosis.candidates))};
    if (!diagnosis.named.empty() || finding.crashSite)
        return advice;
    if (failure.printed == failure.expected && report.endsWithLastCase)
        advice << Paragraph{
            Words::tr("Its answers were right. This puzzle's input simply ends after the last "
                      "case, with no line \"0 0\".")};
    else if (failure.printed == failure.expected)
        advice << Paragraph{Words::tr("It printed the right answer and did not end well, so look "
                                      "at what it does after that.")};
    else if (diagnosis.hasRightLengths)
        advice << Paragraph{
            Words::tr("Every length or count that it gave was right, so look at the rest of the "
                      "answer: its order, the words and the spaces.")};
    else if (report.isAtAnEdge)
        advice << Paragraph{
            Words::tr("It answers ordinary maps rightly, but this one is at the edge "
                      "of what the judge may send.")};
    else if (report.passesEachCaseAlone)
        advice << Paragraph{
            Words::tr("It takes more than one case to fail. Read cases until the input ends, "
                      "and clear the queue, the visited array and the map for each.")};
    else if (diagnosis.candidates.empty() && failure.run.ending != Ending::Failed)
        advice << Paragraph{
            Words::tr("The mistake is unknown: none in the gallery accounts for this.")};
    return advice;
}

Paragraphs explanationOf(const Finding& finding)
{
    const CheckReport& report = finding.report;
    if (finding.buildFault)
        return {{buildFaultText(*finding.buildFault, finding.name()), verbatim}};
    if (report.interruption)
        return {{interruptionText(*report.interruption,
                                  finding.submission.files.empty()
                                      ? wordAt(finding.submission.command, 0)
                                      : finding.name()),
                 verbatim}};
    if (!report.failure)
        return whatWasTried(report);
    if (!finding.fileWanted.isEmpty())
        return {
            {Words::tr("A judge gives no file. Read standard input, and write standard output.")}};
    if (!report.formSlips.empty())
        return {{Words::tr("Only small maps were tried. Print just what the judge's sample shows, "
                           "and check it again.")}};
    if (printsOneAnswer(finding))
        return {{Words::tr(
            "It may have the sample's map or answer written into it, or read its input wrongly.")}};
    return report.otherFormat ? otherFormatAdvice(*report.otherFormat)
                              : diagnosisOf(finding, *report.failure);
}

QString firstLinesOf(const std::string& output)
{
    const QString whole = printable(QString::fromStdString(output.substr(0, 2000)));
    const QString first = whole.section(u'\n', 0, 14).left(1000);
    return whole.isEmpty() ? Words::tr("(nothing)") : first == whole ? whole : first + u'…';
}

QString textOf(const Paragraphs& paragraphs)
{
    QString text;
    for (bool staysClose = true; const Paragraph& paragraph : paragraphs) {
        text += text.isEmpty() ? "" : staysClose || paragraph.kind == verbatim ? "\n" : "\n\n";
        text += paragraph.text;
        staysClose = paragraph.kind == Paragraph::Kind::Heading;
    }
    return text;
}

} // namespace

Paragraphs evidenceOf(const Finding& finding)
{
    if (!finding.report.failure)
        return {};
    const Trial& failure = *finding.report.failure;
    Paragraphs evidence{{Words::tr("Input:")}, {inputText(failure, 5000), verbatim}};
    if (const QString right = firstLinesOf(failure.rightOutput),
        own = firstLinesOf(failure.run.output);
        (right + own).contains(u'\n'))
        evidence << Paragraph{Words::tr("The right output:")} << Paragraph{right, verbatim}
                 << Paragraph{Words::tr("The program's output:")} << Paragraph{own, verbatim};
    else
        evidence << Paragraph{
            u'\n' + Words::tr("Right answer:     %1").arg(answersText(failure.expected)) + u'\n'
                + Words::tr("Program's answer: %1").arg(answersText(failure.printed)),
            verbatim};
    if (failure.run.ending != Ending::Finished && !failure.run.errors.empty())
        evidence << Paragraph{Words::tr("Its last messages:")}
                 << Paragraph{printable(QString::fromStdString(failure.run.errors)), verbatim};
    return evidence;
}

Paragraphs adviceOf(const Finding& finding)
{
    return explanationOf(finding) + remarksOn(finding);
}

Paragraphs detailsOf(const Finding& finding)
{
    Paragraphs paragraphs = adviceOf(finding);
    if (finding.report.distances)
        paragraphs << Paragraph{joined({departureSentence(finding.report),
                                        Words::tr("A red cell has the true distance below.")})};
    return paragraphs + evidenceOf(finding);
}

QString remarkText(const Finding& finding)
{
    Paragraphs remarks = remarksOn(finding);
    if (finding.crashSite && !finding.hasPassed())
        remarks.prepend({finding.crashSite->sentence()});
    if (!finding.hasPassed())
        remarks.prepend(finding.hasRun() ? Paragraph{headlineOf(finding)}
                                         : explanationOf(finding).front());
    return textOf(remarks).replace("\n\n", "\n");
}

QString reportText(const Finding& finding)
{
    Paragraphs all = Paragraphs{{headlineOf(finding)}} + evidenceOf(finding) + adviceOf(finding);
    if (const std::optional<DistanceSurvey>& survey = finding.report.distances)
        all << Paragraph{departureSentence(finding.report)}
            << Paragraph{distanceBoardText(finding.report.failure.value().cases.front(), *survey),
                         verbatim};
    return textOf(all);
}

} // namespace gridwave
