#include "app/classroom/checking/check_wording.h"

#include "app/base/system/this_system.h"
#include "app/base/wording/mistake_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/checking/distance_board.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwave {
namespace {

QStringList namesOf(const std::vector<const Mistake*>& mistakes)
{
    QStringList names;
    for (const Mistake* mistake : mistakes)
        names << nameOf(*mistake);
    return names;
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

QString clauseOn(FormSlip slip)
{
    switch (slip) {
    case FormSlip::ExtraText: return Words::tr("it also prints prompts or lines for debugging");
    case FormSlip::Backwards: return Words::tr("it prints the route backwards");
    case FormSlip::Swapped: return Words::tr("it swaps each row and column");
    case FormSlip::OneTooFew:
        return Words::tr("it counts from another number, and each is 1 too small");
    case FormSlip::OneTooMany:
        return Words::tr("it counts from another number, and each is 1 too large");
    case FormSlip::LetterCase:
        return Words::tr("its capitals and small letters are not the judge's");
    case FormSlip::Spacing: return Words::tr("its spaces or punctuation are not the judge's");
    default: return Words::tr("it answers only the first case of an input");
    }
}

QString clausesOn(const std::vector<FormSlip>& slips)
{
    QStringList clauses;
    std::ranges::transform(slips, std::back_inserter(clauses), clauseOn);
    return clauses.join(Words::tr("; "));
}

} // namespace

QString printable(QString text)
{
    static const QRegularExpression controls("[^\\P{Cc}\\n\\t]");
    return text.remove(u'\r').replace(controls, "?").trimmed();
}

bool printsOneAnswer(const Finding& finding)
{
    const CheckReport& report = finding.report;
    return report.ignoresInput && finding.fileWanted.isEmpty()
        && report.failure->run.ending == Ending::Finished && !report.failure->printed.empty();
}

QString verdictText(const Finding& finding)
{
    if (finding.buildFault && finding.buildFault->kind == BuildFault::Kind::DoesNotCompile)
        return Words::tr("does not compile");
    if (finding.buildFault && finding.buildFault->kind == BuildFault::Kind::NoProgram)
        return Words::tr("no program");
    if (!finding.hasRun())
        return Words::tr("could not run");
    if (!finding.report.failure)
        return finding.crashSite      ? Words::tr("passed by luck")
            : finding.timesSlower > 0 ? Words::tr("passed, but slow")
                                      : Words::tr("passed");
    if (!finding.fileWanted.isEmpty())
        return Words::tr("waits for a file");
    if (!finding.report.formSlips.empty())
        return Words::tr("wrong form");
    if (printsOneAnswer(finding))
        return Words::tr("one answer to all");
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
    if (!finding.counterexample() || printsOneAnswer(finding))
        return {};
    if (!finding.report.formSlips.empty())
        return clausesOn(finding.report.formSlips);
    if (!diagnosis.named.empty())
        return namesOf(diagnosis.named).join(" + ");
    if (finding.crashSite)
        return finding.crashSite->sentence();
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
    if (!finding.fileWanted.isEmpty())
        return Words::tr("The program waits for the file %1.").arg(printable(finding.fileWanted));
    if (!finding.report.formSlips.empty())
        return Words::tr("The answers are right, but %1.").arg(clausesOn(finding.report.formSlips));
    if (printsOneAnswer(finding))
        return Words::tr("The program prints the same answer whatever it reads.");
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
        return joined({Words::tr("%1 cannot be read.").arg(program), fault.text});
    case BuildFault::Kind::NoProgram:
        return Words::tr("%1 holds no C, C++, Python or Java source.").arg(program);
    case BuildFault::Kind::NoFunction:
        return fault.text.isEmpty()
            ? Words::tr("%1 is a class for LeetCode to call. Choose its problem, or name its "
                        "function in the problem's file.")
                  .arg(program)
            : Words::tr("%1 has no function %2, which this problem calls.")
                  .arg(program, fault.text);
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
    if (run.ending == Ending::Failed)
        return Words::tr("The program ended before it gave any answer.") + u'\n'
            + printable(QString::fromStdString(run.errors));
    return joined(
        {Words::tr("%1 could not be run: %2.")
             .arg(program,
                  printable(QString::fromStdString(run.errors.empty() ? run.cause : run.errors))),
         program.contains(u' ') && !QFileInfo::exists(program)
             ? Words::tr("No shell is used, so the program and each argument must be given apart.")
             : QString()});
}

QString noSandboxSentence()
{
    return Words::tr("This is no sandbox: each program runs with all your rights.");
}

} // namespace gridwave
