#include "app/programs/commands/check_command.h"

#include "app/base/system/terminal.h"
#include "app/base/wording/words.h"
#include "app/classroom/checking/check_wording.h"
#include "app/classroom/checking/class_folder.h"
#include "app/classroom/checking/class_report.h"
#include "app/classroom/checking/feedback.h"
#include "app/classroom/checking/report_wording.h"
#include "app/io/files/program_files.h"
#include "app/io/files/storage.h"
#include "app/programs/solver/command_line.h"

#include <QDir>
#include <QFileInfo>

namespace gridwave {

CheckCommand::CheckCommand(CLI::App& program)
    : Subcommand(program, "check", "Look for a map that a judge solution gets wrong")
{
    addPuzzleOrProblem(puzzle_, problem_);
    addSeedOption(seed_, "Another seed tries other random maps");
    addSecondsOption(seconds_, "How long to go on with random maps");
    CLI::Option* save = command()
                            .add_option("--save", savePath_, "Write the failing input here")
                            ->type_name("FILE");
    CLI::Option* one = command().add_option(
        "PROGRAM", program_,
        "After --, a C, C++, Python or Java file, or a program, and its arguments");
    CLI::Option* folder =
        command()
            .add_option("--folder", folder_, "Check each student in this folder or ZIP instead")
            ->type_name("DIR")
            ->excludes(one, save);
    command()
        .add_option("--report", reportPath_, "Write the folder's table here")
        ->type_name("OUT.csv")
        ->needs(folder);
    command()
        .add_option("--feedback", feedbackPath_, "Write a page for each student into this folder")
        ->type_name("DIR")
        ->needs(folder);
    command().footer("Status 0: nothing found; 1: found; 2: could not run.\n"
                     "This is no sandbox: the program runs with all your rights.");
}

int CheckCommand::carryOut() const
{
    if (program_.empty() && folder_.empty())
        throw CommandError(Words::tr("PROGRAM is required: name it after --, or give --folder."));
    requireSomewhereToWrite(savePath_, "--save");
    requireSomewhereToWrite(reportPath_, "--report");
    return folder_.empty() ? checkOneProgram() : checkFolder();
}

int CheckCommand::checkOneProgram() const
{
    if (isClassPath(wordAt(program_, 0)))
        throw CommandError(Words::tr("Give a folder or an archive to --folder."));
    const Finding finding = findingsOf({}).front();
    if (!finding.hasRun())
        throw CommandError(adviceOf(finding).front().text);
    std::cout << reportText(finding).toStdString() << std::endl;
    if (finding.report.failure && !savePath_.empty())
        writeFileNamed(savePath_, finding.report.failure->input);
    return finding.hasPassed() ? 0 : 1;
}

int CheckCommand::checkFolder() const
{
    if (const QString fault = ClassFolder::at(pathIn(folder_)).fault; !fault.isEmpty())
        throw CommandError(fault);
    say(noSandboxSentence());
    const std::vector<Finding> findings = findingsOf(pathIn(folder_));
    if (!reportPath_.empty())
        writeFileNamed(reportPath_, csvOf(findings).toStdString());
    if (!feedbackPath_.empty())
        writeFeedback(findings, pathIn(feedbackPath_));
    std::cout << tallySentence(findings).toStdString() << std::endl;
    return std::ranges::all_of(findings, &Finding::hasPassed) ? 0 : 1;
}

std::vector<Finding> CheckCommand::findingsOf(const QString& folder) const
{
    const bool isClass = !folder.isEmpty();
    std::vector<Finding> findings;
    TerminalProgress progress;
    const auto take = [&](Finding finding, std::size_t count) {
        const QString line = QStringLiteral("[%1/%2] ").arg(findings.size() + 1).arg(count)
            + printable(finding.name()) + QStringLiteral(": %1  ").arg(percentOf(finding))
            + verdictText(finding) + "  " + printable(mistakeText(finding));
        if (isClass)
            std::cout << line.trimmed().toStdString() << std::endl;
        findings.push_back(std::move(finding));
    };
    const CheckRequest request{
        puzzle_, {seed_.value_or(1), seconds_, problem_}, Submission::named(program_), folder};
    // A folder's lines are its progress.
    if (!checkAll(request, take, [&](double share) { return progress.show(isClass ? 0 : share); }))
        throw CommandError(Words::tr("The check was cancelled."));
    return findings;
}

void CheckCommand::requireSomewhereToWrite(const std::string& path, const QString& option) const
{
    const QFileInfo file(resolvedPath(pathIn(path)));
    if (path.empty())
        return;
    if ((file.exists() && !file.isFile()) || !file.dir().exists())
        throw CommandError(
            Words::tr("%1 needs the name of a file in a folder that exists.").arg(option));
    const auto isThatFile = [&](const std::string& word) {
        return file == QFileInfo(QFile::decodeName(word.c_str()));
    };
    if (file.exists()
        && (std::ranges::any_of(program_, isThatFile)
            || (!folder_.empty()
                && (languageOfSource(file.filePath()) || isHeaderPath(file.filePath())
                    || isClassPath(file.filePath())))))
        throw CommandError(
            Words::tr("%1 would replace the program. Choose another name.").arg(option));
}

} // namespace gridwave
