#include "app/classroom/checking/findings.h"

#include "app/io/files/folders.h"
#include "app/io/files/program_files.h"

#include <QDir>

namespace gridwave {
namespace {

constexpr double randomInputsPerSecond = 4;

std::vector<Finding> programsOf(const CheckRequest& request)
{
    if (request.folder.isEmpty())
        return {{programNameIn(request.command), request.command}};
    std::vector<Finding> programs;
    for (const QString& name : sourceFilesIn(request.folder))
        programs.push_back(
            {name, {QFile::encodeName(QDir(request.folder).absoluteFilePath(name)).toStdString()}});
    return programs;
}

} // namespace

QString programNameIn(const CommandLine& command)
{
    const auto source = std::ranges::find_if(command, [](const std::string& word) {
        return languageOfSource(QFile::decodeName(word.c_str())).has_value();
    });
    return QFileInfo(
               QFile::decodeName((source == command.end() ? command.front() : *source).c_str()))
        .fileName();
}

QStringList sourceFilesIn(const QString& folder)
{
    const auto isSource = [](const QString& name) { return languageOfSource(name).has_value(); };
    QStringList names;
    for (const FoundFile& file : filesBelow(folder, mostProgramsInAFolder, isSource))
        names << file.name;
    return names;
}

bool checkAll(const CheckRequest& request, const std::function<void(Finding)>& take,
              const OnProgress& onProgress)
{
    CheckOptions options = request.options;
    options.known =
        std::make_shared<const KnownMaps>(KnownMaps::of(*request.puzzle, options.problem.get()));
    if (!request.folder.isEmpty())
        options.randomInputs = qRound(options.seconds * randomInputsPerSecond);

    std::vector<Finding> findings = programsOf(request);
    for (double done = 0; Finding & finding : findings) {
        double share = 0;
        const auto goesOn = [&](double ofThis) {
            share = std::max(share, ofThis);
            return onProgress((done + share) / static_cast<double>(findings.size()));
        };
        const bool isAmongOthers = !request.folder.isEmpty() && !finding.name.contains(u'/');
        const Runnable program(
            finding.command, [&] { return !goesOn(0); },
            isAmongOthers ? Runnable::Neighbours::Classmates : Runnable::Neighbours::Own);
        finding.buildFault = program.fault();
        if (!finding.buildFault)
            finding.report = checkProgram(
                *request.puzzle, std::bind_front(&Runnable::run, &program), options, goesOn);
        if (!goesOn(1))
            return false;
        if (options.problem && finding.report.failure) {
            for (Level& level : finding.report.failure->cases)
                level.map.setConventions(options.problem->conventions());
        }
        take(std::move(finding));
        ++done;
    }
    return true;
}

} // namespace gridwave
