#include "app/checking/check_command.h"

#include "app/checking/check_wording.h"
#include "app/files/storage.h"
#include "app/solve/command_line.h"
#include "app/system/process.h"
#include "app/system/terminal.h"
#include "app/wording/words.h"

#include <QDir>
#include <QFileInfo>

namespace gridwave {

CheckCommand::CheckCommand(CLI::App& program)
    : Subcommand(program, "check", "Look for a map that a judge solution gets wrong")
{
    addPuzzleOrProblem(puzzle_, problem_);
    addSeedOption(seed_, "Another seed tries other maps");
    addSecondsOption(seconds_, "How long to go on with random maps");
    command().add_option("--save", savePath_, "Write the failing input here")->type_name("FILE");
    command()
        .add_option("PROGRAM", program_, "After --, the program and its arguments")
        ->required();
    command().footer("Status 0: nothing found; 1: found; 2: could not run.\n"
                     "This is no sandbox: the program runs with all your rights.");
}

int CheckCommand::carryOut() const
{
    requireSomewhereToSave();
    const auto run = [this](std::string_view input, const Limits& limits) {
        return runProcess(program_, input, limits, TerminalProgress::isInterrupted);
    };
    const CheckReport report = checkProgram(*puzzle_, run, {seed_.value_or(1), seconds_, problem_},
                                            [terminal = std::make_shared<TerminalProgress>()](
                                                double share) { return terminal->show(share); });
    if (report.interruption)
        throw CommandError(
            interruptionText(*report.interruption, QString::fromStdString(program_.front())));
    std::cout << (reportHeadline(report) + "\n\n" + reportDetails(report)).toStdString()
              << std::endl;
    if (report.failure && !savePath_.empty())
        save(report.failure->input);
    return report.failure ? 1 : 0;
}

void CheckCommand::requireSomewhereToSave() const
{
    const QFileInfo file(resolvedPath(pathIn(savePath_)));
    if (savePath_.empty())
        return;
    if ((file.exists() && !file.isFile()) || !file.dir().exists())
        throw CommandError(Words::tr("--save needs the name of a file in a folder that exists."));
    for (const std::string& word : program_) {
        if (file.exists() && file == QFileInfo(QFile::decodeName(word.c_str())))
            throw CommandError(Words::tr("--save would replace the program. Choose another name."));
    }
}

void CheckCommand::save(const std::string& input) const
{
    const QString path = pathIn(savePath_);
    if (const std::optional<QString> failure = writeAtomically(path, input))
        throw CommandError(*failure);
}

} // namespace gridwave
