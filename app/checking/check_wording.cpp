#include "app/checking/check_wording.h"

#include "app/wording/mistake_wording.h"
#include "app/wording/words.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwave {
namespace {

/// What a program wrote, without the characters that a terminal would take for commands.
QString printable(const std::string& bytes)
{
    static const QRegularExpression controls("[^\\P{Cc}\\n\\t]");
    return QString::fromStdString(bytes).remove(u'\r').replace(controls, "?").trimmed();
}

QString inOneLine(const std::vector<std::string>& words)
{
    constexpr qsizetype longest = 200;
    QString line;
    for (auto word = words.begin(); word != words.end() && line.size() <= longest; ++word)
        line += printable(*word) + u' ';
    if (line.isEmpty())
        return Words::tr("(nothing)");
    return line.size() > longest ? line.left(longest) + u'…' : line.trimmed();
}

QString inputText(const Trial& trial)
{
    constexpr std::size_t longest = 5000;
    const std::string& text = trial.input;
    if (text.size() <= longest)
        return Words::tr("Input:") + u'\n' + QString::fromStdString(text).trimmed();
    const Map& map = trial.cases.front().map;
    return Words::tr("The input is too long to show. Its first map is %1.")
        .arg(sizeText(map.rows(), map.columns()));
}

QString mistakeText(const Mistake& mistake)
{
    const MistakeWording wording = wordingOf(mistake);
    return Words::tr("On every map tried, its answers match the mistake \"%1\".")
               .arg(nameOf(mistake))
        + u'\n' + wording.title + u'\n' + wording.explanation + "\n  "
        + Words::tr("wrong: %1").arg(wording.wrongCode) + "\n  "
        + Words::tr("right: %1").arg(wording.rightCode);
}

} // namespace

QString reportHeadline(const CheckReport& report)
{
    if (!report.failure)
        return Words::tr("Nothing found: every answer was right.");
    const Trial& failure = *report.failure;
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

QString reportDetails(const CheckReport& report)
{
    if (!report.failure)
        return Words::tr("It was tried on %1 maps of up to %2, in %3 runs. That is evidence, not "
                         "proof, and a judge's limits on time and memory are tighter.")
            .arg(numberText(report.mapCount), sizeText(report.largestSide, report.largestSide),
                 numberText(report.runCount));
    const Trial& failure = *report.failure;
    QStringList parts{inputText(failure),
                      Words::tr("Right answer:     %1").arg(inOneLine(failure.expected)) + u'\n'
                          + Words::tr("Program's answer: %1").arg(inOneLine(failure.printed))};
    if (failure.run.ending != Ending::Finished && !failure.run.errors.empty())
        parts << Words::tr("Its last messages:") + u'\n' + printable(failure.run.errors);
    if (report.mistake)
        parts << mistakeText(*report.mistake);
    else if (failure.printed == failure.expected && report.endsWithLastCase)
        parts << Words::tr("Its answers were right. This puzzle's input simply ends after the last "
                           "case, with no line \"0 0\".");
    else if (report.passesEachCaseAlone)
        parts << Words::tr("It takes more than one case to fail. Read cases until the input ends, "
                           "and clear the queue, the visited array and the map for each.");
    else if (failure.run.ending == Ending::Finished)
        parts << Words::tr("Its answers match no one mistake from the gallery.");
    return parts.join("\n\n");
}

QString answersSentence(const Trial& failure)
{
    return Words::tr("The right answer is %1, and the program printed %2.")
        .arg(inOneLine(failure.expected), inOneLine(failure.printed));
}

QString interruptionText(const Run& run, const QString& program)
{
    if (run.ending == Ending::Cancelled)
        return Words::tr("The check was cancelled.");
    if (run.ending == Ending::Failed) {
        const QString errors = printable(run.errors);
        return joined({Words::tr("The program ended before it gave any answer."),
                       errors.contains("FileNotFoundError")
                           ? Words::tr("It must read standard input, and not a file.")
                           : QString()})
            + u'\n' + errors;
    }
    QStringList sentences{
        Words::tr("%1 could not be run: %2.")
            .arg(program, printable(run.errors.empty() ? run.cause : run.errors))};
    const QString ending = QFileInfo(program).suffix().toLower();
    if (program.contains(u' ') && !QFileInfo::exists(program))
        sentences << Words::tr(
            "No shell is used, so the program and each argument must be given apart.");
    else if (ending == "py")
        sentences << Words::tr("Name its interpreter first, as in: python3 %1").arg(program);
    else if (QStringList{"c", "cc", "cpp", "cxx", "java"}.contains(ending))
        sentences << Words::tr("That is source code: compile it, and name the result.");
    return joined(sentences);
}

} // namespace gridwave
