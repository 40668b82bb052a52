#include "app/programs/commands/subcommand.h"

#include "app/base/system/terminal.h"
#include "app/base/wording/race_wording.h"
#include "app/base/wording/words.h"
#include "app/io/files/staging.h"
#include "app/programs/solver/command_line.h"
#include "app/programs/solver/reading_options.h"
#include "core/puzzles/taught.h"

#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <charconv>

namespace gridwave {

Subcommand::Subcommand(CLI::App& program, const std::string& name, const std::string& purpose)
    : command_(program.add_subcommand(name, purpose))
{
}

bool Subcommand::isChosen() const
{
    return command_->parsed();
}

int Subcommand::run() const
{
    int status = failureStatus;
    try {
        const int outcome = carryOut();
        if (!std::cout.flush())
            throw CommandError(Words::tr("Standard output could not be written."));
        status = outcome;
    } catch (const std::runtime_error& error) {
        say(error.what());
    } catch (const TooManyStates&) {
        say(tooLargeSentence());
    } catch (const std::bad_alloc&) {
        say(Words::tr("There is not enough memory."));
    }
    TerminalProgress::endIfInterrupted();
    return status;
}

CLI::Option* Subcommand::addPuzzleOption(const Puzzle*& puzzle) const
{
    std::vector<std::string> names;
    for (const Puzzle* taught : taughtPuzzles())
        names.emplace_back(taught->name());
    return command_
        ->add_option_function<std::string>(
            "--puzzle", [&puzzle](const std::string& name) { puzzle = findPuzzle(name); },
            "The puzzle")
        ->check(CLI::IsMember(names));
}

void Subcommand::addPuzzleOrProblem(const Puzzle*& puzzle,
                                    std::shared_ptr<const Problem>& problem) const
{
    addProblemOption(*command_, problem)->excludes(addPuzzleOption(puzzle));
    command_->callback([&puzzle, &problem] {
        if (!puzzle && !problem)
            throw CLI::RequiredError("--puzzle or --problem");
        if (problem && problem->puzzle->isMapless())
            throw CLI::ValidationError(
                "--problem",
                "cases are made only for problems on a map; gridwave-solve answers "
                    + problem->name);
        puzzle = problem ? problem->puzzle : puzzle;
    });
}

CLI::Option* Subcommand::addSeedOption(std::optional<Seed>& seed, const std::string& help) const
{
    // CLI11 would wrap a negative number round, and read a leading 0 as octal.
    const auto read = [&seed](const std::string& text) {
        const auto [end, error] =
            std::from_chars(text.data(), text.data() + text.size(), seed.emplace());
        if (error != std::errc() || end != text.data() + text.size())
            throw CLI::ValidationError("--seed", "must be a whole number from 0 to 2^64 - 1");
    };
    return command_->add_option_function<std::string>("--seed", read, help)->type_name("S");
}

CLI::Option* Subcommand::addSecondsOption(double& seconds, const std::string& help) const
{
    const auto read = [&seconds](double value) {
        if (!(value >= 0 && value <= 86'400)) // Written so, it refuses "nan" too.
            throw CLI::ValidationError("--seconds", "must be a number from 0 to 86400");
        seconds = value;
    };
    return command_->add_option_function<double>("--seconds", read, help)
        ->type_name("T")
        ->default_str(QString::number(seconds).toStdString());
}

void Subcommand::say(const QString& sentence) const
{
    std::cerr << "gridwave " << command_->get_name() << ": " << sentence.toStdString() << '\n';
}

Seed Subcommand::givenOrFresh(std::optional<Seed> seed) const
{
    if (seed)
        return *seed;
    const Seed fresh = QRandomGenerator::global()->bounded(1'000'000U);
    say(Words::tr("Using --seed %1.").arg(fresh));
    return fresh;
}

QString pathIn(const std::string& argument)
{
    const QString path = QFile::decodeName(argument.c_str());
    if (QFile::encodeName(path) != argument.c_str())
        throw CommandError(
            Words::tr("The name %1 is not UTF-8. Rename the file, or choose another name.")
                .arg(path));
    return path.startsWith(u':') ? "./" + path : path; // Qt would look among its resources.
}

void writeFileNamed(const std::string& argument, std::string_view bytes)
{
    if (const std::optional<QString> failure = writeAtomically(pathIn(argument), bytes))
        throw CommandError(*failure);
}

std::pair<qint64, qint64> pairIn(const std::string& text, const QString& separator,
                                 const QString& complaint)
{
    const QRegularExpression pattern("^([0-9]{1,18})" + separator + "([0-9]{1,18})$");
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(text));
    if (!match.hasMatch())
        throw CommandError(complaint);
    return {match.captured(1).toLongLong(), match.captured(2).toLongLong()};
}

} // namespace gridwave
