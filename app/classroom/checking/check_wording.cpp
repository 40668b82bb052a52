#include "app/classroom/checking/check_wording.h"

#include "app/base/system/this_system.h"
#include "app/base/wording/mistake_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/checking/distance_board.h"
#include "app/editor/controls/problem_box.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwave {
namespace {

using Paragraphs = QList<Paragraph>;
constexpr Paragraph::Kind verbatim = Paragraph::Kind::Verbatim;

QStringList namesOf(const std::vector<const Mistake*>& mistakes)
{
    QStringList names;
    for (const Mistake* mistake : mistakes)
        names << nameOf(*mistake);
    return names;
}

/// For a student. The short names are for a teacher's table.
QString titlesOf(const std::vector<const Mistake*>& mistakes)
{
    QStringList titles;
    for (const Mistake* mistake : mistakes)
        titles << wordingOf(*mistake).title;
    return titles.join(Words::tr("; "));
}

QString failureHeadline(const Trial& failure)
{
    const QString cause = QString::fromStdString(failure.run.cause);
    switch (failure.run.ending) {
    case Ending::Failed:
        return Words::tr("The program ended with status %1 instead of 0.").arg(cause);
    case Ending::Crashed: return Words::tr("The program crashed: %1.").arg(cause);
    case Ending::TooSlow:
        return Words::tr("The program hangs or is far too slow: it was stopped after %1 seconds.")
            .arg(failure.limits.time.count() / 1000);
    case Ending::TooMuchOutput:
        return Words::tr("The program's output does not end: it was stopped after %1 MiB.")
            .arg(failure.limits.outputBytes >> 20U);
    case Ending::TooMuchMemory:
        return Words::tr("The program's memory runs away: it was stopped at %1 MiB.")
            .arg(failure.limits.memoryBytes >> 20U);
    default: return Words::tr("The program gave a wrong answer.");
    }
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

Paragraphs diagnosisOf(const CheckReport& report, const Trial& failure)
{
    Paragraphs advice;
    const Diagnosis& diagnosis = report.diagnosis;
    for (const Mistake* mistake : diagnosis.named)
        advice << accountOf(*mistake);
    if (!diagnosis.candidates.empty())
        advice << Paragraph{Words::tr("The evidence does not settle it, but look for: %1.")
                                .arg(titlesOf(diagnosis.candidates))};
    if (!diagnosis.named.empty())
        return advice;
    if (failure.printed == failure.expected && report.endsWithLastCase)
        advice << Paragraph{
            Words::tr("Its answers were right. This puzzle's input simply ends after the last "
                      "case, with no line \"0 0\".")};
    else if (diagnosis.hasRightLengths)
        advice << Paragraph{
            Words::tr("Every length that it gave was right, so look at how it writes "
                      "the answer: the route, its order, the words and the spaces.")};
    else if (report.isAtAnEdge)
        advice << Paragraph{
            Words::tr("It answers ordinary maps rightly, but this one is at the edge "
                      "of what the judge may send.")};
    else if (report.passesEachCaseAlone)
        advice << Paragraph{
            Words::tr("It takes more than one case to fail. Read cases until the input ends, "
                      "and clear the queue, the visited array and the map for each.")};
    else if (diagnosis.candidates.empty())
        advice << Paragraph{
            Words::tr("The mistake is unknown: none in the gallery accounts for this.")};
    return advice;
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

QString printable(QString text)
{
    static const QRegularExpression controls("[^\\P{Cc}\\n\\t]");
    return text.remove(u'\r').replace(controls, "?").trimmed();
}

QString verdictText(const Finding& finding)
{
    if (finding.buildFault && finding.buildFault->kind == BuildFault::Kind::DoesNotCompile)
        return Words::tr("does not compile");
    if (!finding.hasRun())
        return Words::tr("could not run");
    if (!finding.report.failure)
        return Words::tr("passed");
    if (finding.report.otherFormat)
        return Words::tr("other format");
    switch (finding.report.failure->run.ending) {
    case Ending::Failed:
    case Ending::Crashed: return Words::tr("crashed");
    case Ending::TooSlow:
    case Ending::TooMuchOutput:
    case Ending::TooMuchMemory: return Words::tr("runs away");
    default: return Words::tr("wrong answer");
    }
}

QString mistakeText(const Finding& finding)
{
    const Diagnosis& diagnosis = finding.report.diagnosis;
    if (!finding.counterexample())
        return {};
    if (!diagnosis.named.empty())
        return namesOf(diagnosis.named).join(" + ");
    return diagnosis.candidates.empty()
        ? Words::tr("unknown")
        : Words::tr("perhaps %1").arg(namesOf(diagnosis.candidates).join(" / "));
}

QString headlineOf(const Finding& finding)
{
    if (!finding.hasRun())
        return Words::tr("The program could not be checked");
    if (!finding.report.failure)
        return Words::tr("Nothing found: every answer was right.");
    return finding.report.otherFormat ? Words::tr("The program seems to want another input format.")
                                      : failureHeadline(*finding.report.failure);
}

QString answersSentence(const Trial& failure)
{
    return Words::tr("The right answer is %1, and the program printed %2.")
        .arg(answersText(failure.expected), answersText(failure.printed));
}

QString departureSentence(const CheckReport& report)
{
    const DistanceSurvey& survey = report.distances.value();
    const Level& level = report.failure.value().cases.front();
    const auto first = std::ranges::find_if(survey.entries, &DistanceSurvey::Entry::isFirstWrong);
    return Words::tr("We moved the target to every cell. The program's distances first depart from "
                     "the truth at %1, where it has %2 for %3.")
        .arg(wordingOf(*level.puzzle->on(level.map)).cellName(first->cell),
             distanceText(first->said), distanceText(first->right));
}

Paragraphs evidenceOf(const Finding& finding)
{
    if (!finding.report.failure)
        return {};
    const Trial& failure = *finding.report.failure;
    Paragraphs evidence{{Words::tr("Input:")},
                        {inputText(failure, 5000), verbatim},
                        {Words::tr("Right answer:     %1").arg(answersText(failure.expected))
                             + u'\n'
                             + Words::tr("Program's answer: %1").arg(answersText(failure.printed)),
                         verbatim}};
    evidence.back().text.prepend(u'\n');
    if (failure.run.ending != Ending::Finished && !failure.run.errors.empty())
        evidence << Paragraph{Words::tr("Its last messages:")}
                 << Paragraph{printable(QString::fromStdString(failure.run.errors)), verbatim};
    return evidence;
}

Paragraphs adviceOf(const Finding& finding)
{
    const CheckReport& report = finding.report;
    if (finding.buildFault)
        return {{buildFaultText(*finding.buildFault, finding.name), verbatim}};
    if (report.interruption)
        return {{interruptionText(*report.interruption,
                                  QFile::decodeName(finding.command.front().c_str())),
                 verbatim}};
    if (!report.failure)
        return whatWasTried(report);
    return report.otherFormat ? otherFormatAdvice(*report.otherFormat)
                              : diagnosisOf(report, *report.failure);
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

QString inputText(const Trial& failure, std::size_t longest)
{
    if (failure.input.size() <= longest)
        return QString::fromStdString(failure.input).trimmed();
    const Map& map = failure.cases.front().map;
    return Words::tr("The input is too long to show. Its first map is %1.")
        .arg(sizeText(map.rows(), map.columns()));
}

QString answersText(const std::vector<std::string>& answers)
{
    constexpr qsizetype longest = 200;
    QString line;
    for (auto word = answers.begin(); word != answers.end() && line.size() <= longest; ++word)
        line += printable(QString::fromStdString(*word)) + u' ';
    if (line.isEmpty())
        return Words::tr("(nothing)");
    return line.size() > longest ? line.left(longest) + u'…' : line.trimmed();
}

QString buildFaultText(const BuildFault& fault, const QString& program)
{
    switch (fault.kind) {
    case BuildFault::Kind::Unreadable:
        return Words::tr(
                   "%1 cannot be read: it must be a file of at most %2 MiB, with a name in UTF-8.")
            .arg(program, numberText(Runnable::mostSourceBytes >> 20U));
    case BuildFault::Kind::NoCompiler:
        if (isWindows)
            return Words::
                tr("%1 needs %2, which is not on the PATH. Install %3, and start Gridwave again.")
                    .arg(program, fault.text,
                         fault.text.startsWith("java") ? "JDK"
                             : fault.text == "py"      ? "Python"
                                                       : "MinGW-w64");
        return Words::tr("%1 needs %2, which is not on the PATH. On Debian or Ubuntu, get it with: "
                         "sudo apt install %3")
            .arg(program, fault.text, fault.text.startsWith("java") ? "default-jdk" : fault.text);
    case BuildFault::Kind::DoesNotCompile:
        return Words::tr("%1 does not compile:").arg(program) + u'\n' + printable(fault.text);
    default: return Words::tr("The check was cancelled.");
    }
}

QString interruptionText(const Run& run, const QString& program)
{
    if (run.ending == Ending::Failed) {
        const QString errors = printable(QString::fromStdString(run.errors));
        return joined({Words::tr("The program ended before it gave any answer."),
                       errors.contains("FileNotFound")
                           ? Words::tr("It must read standard input, and not a file.")
                           : QString()})
            + u'\n' + errors;
    }
    return joined(
        {Words::tr("%1 could not be run: %2.")
             .arg(program,
                  printable(QString::fromStdString(run.errors.empty() ? run.cause : run.errors))),
         program.contains(u' ') && !QFileInfo::exists(program)
             ? Words::tr("No shell is used, so the program and each argument must be given apart.")
             : QString()});
}

QString faultOfFolder(const QString& folder)
{
    if (!QFileInfo(folder).isDir())
        return Words::tr("%1 is not a folder.").arg(folder);
    const qsizetype count = sourceFilesIn(folder).size();
    if (count > mostProgramsInAFolder)
        return Words::tr("%1 holds more than %2 source files.")
            .arg(folder, numberText(mostProgramsInAFolder));
    return count == 0 ? Words::tr("%1 holds no C, C++, Python or Java source.").arg(folder)
                      : QString();
}

QString noSandboxSentence()
{
    return Words::tr("This is no sandbox: each program runs with all your rights.");
}

} // namespace gridwave
