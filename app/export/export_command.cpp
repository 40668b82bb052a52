#include "app/export/export_command.h"

#include "app/export/exporter.h"
#include "app/files/storage.h"
#include "app/solve/command_line.h"
#include "app/solve/reading_options.h"
#include "app/system/terminal.h"
#include "app/wording/messages.h"
#include "app/wording/words.h"
#include "core/puzzles/map_faults.h"

#include <QFile>

#include <iostream>

namespace gridwave {
namespace {

using Names = std::vector<std::string>;

Names subjectNames()
{
    return {"map", "search", "solution"};
}

Names stepSizeNames()
{
    return {"move", "state", "layer"};
}

template <typename Enum>
Enum named(const std::string& name, const Names& names)
{
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

QSize sizeIn(const std::string& text)
{
    const QString complaint =
        Words::tr("--size must be like 800x600, with each side from %1 to %2.")
            .arg(ExportOptions::smallestSide)
            .arg(ExportOptions::largestSide);
    const auto [width, height] = pairIn(text, "[xX×]", complaint);
    if (std::min(width, height) < ExportOptions::smallestSide
        || std::max(width, height) > ExportOptions::largestSide)
        throw ExportError(complaint);
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace

ExportCommand::ExportCommand(CLI::App& program)
    : Subcommand(program, "export", "Write a picture or an animation")
{
    CLI::App& command = this->command();
    command.add_option("FILE", file_, "A file of maps")->required();
    command.add_option("-o,--output", output_, "Ends in .png, .svg, .gif, .pdf or .mp4")
        ->required();
    command.add_option("--show", subject_, "What to show")
        ->check(CLI::IsMember(subjectNames()))
        ->capture_default_str();
    command.add_option("--case", caseNumber_, "The map, counting from 1")->transform(inDecimal());
    command.add_option("--view", view_, "3d for a solution and flat otherwise, unless given")
        ->check(CLI::IsMember(Names{"flat", "3d"}));
    command.add_option("--step", stepSize_, "One step of a search")
        ->check(CLI::IsMember(stepSizeNames()))
        ->capture_default_str();
    CLI::Option* frame =
        command.add_option("--frame", frame_, "The picture after N steps; 0 is the start")
            ->type_name("N");
    command.add_option("--frames", frames_, "A range of those")->type_name("A-B")->excludes(frame);
    command.add_option("--size", size_, "In pixels")->type_name("WxH")->capture_default_str();
    command.add_option("--theme", theme_, "The colours")
        ->check(CLI::IsMember(Names{"light", "dark"}))
        ->capture_default_str();
    command.add_option("--fps", options_.fps, "Frames a second")
        ->transform(inDecimal())
        ->check(CLI::Range(1, ExportOptions::highestFps))
        ->capture_default_str();
    command
        .add_option("--max-frames", options_.maxFrames, "Longer exports are thinned to this many")
        ->transform(inDecimal())
        ->check(CLI::Range(2, 100'000))
        ->capture_default_str();
    command.add_flag("--sentence", options_.withSentence, "Add the sentence for each step");
    command.add_flag("--queue", options_.withQueue, "Add the search's queue");
    command.add_flag("--layers", options_.withLayers, "Add the search's visited array");
    command.add_flag("--legend", options_.withLegend, "Add the key to the search's colours");
    command.add_flag("--tree", options_.withTree, "Draw the whole search tree");
    command.add_flag("--flood", floods_, "Search on past the target");
    command.add_flag("--no-title", hidesTitle_, "Leave out the map's title");
    addReadingOptions(command, reading_);
}

ExportOptions ExportCommand::options() const
{
    ExportOptions options = options_;
    options.medium = mediumFor(pathIn(output_));
    options.subject = named<Subject>(subject_, subjectNames());
    options.stepSize = named<StepSize>(stepSize_, stepSizeNames());
    options.is3d = view_.empty() ? options.subject == Subject::Solution : view_ == "3d";
    options.extent = floods_ ? Extent::WholeMap : Extent::ToTarget;
    options.theme = theme_ == "dark" ? &Theme::dark() : &Theme::light();
    options.size = sizeIn(size_);
    options.withTitle = !hidesTitle_;
    if (!frame_.empty() || !frames_.empty()) {
        const auto [first, last] = frame_.empty()
            ? pairIn(frames_, "-", Words::tr("--frames must be like 0-10."))
            : pairIn(frame_ + '-' + frame_, "-", Words::tr("--frame must be a number from 0 up."));
        options.frames = {first, last};
    }
    return options;
}

ExportSource ExportCommand::load(Subject subject) const
{
    LoadResult result = loadFile(pathIn(file_), reading_);
    if (const Refusal* refusal = std::get_if<Refusal>(&result)) {
        if (refusal->diagnostic)
            throw ReadError(*refusal->diagnostic);
        throw ExportError(Words::tr("%1 cannot be read: %2.")
                              .arg(QString::fromStdString(file_), refusal->reason));
    }
    Reading& reading = std::get<Loaded>(result).reading;
    for (const Diagnostic& notice : std::get<Loaded>(result).notices)
        std::cerr << placeAndCauseOf(notice, QString::fromStdString(file_)).toStdString() << '\n';
    if (caseNumber_ < 1 || caseNumber_ > std::ssize(reading.levels))
        throw ExportError(Words::tr("There is no case %1; the cases run from 1 to %2.")
                              .arg(caseNumber_)
                              .arg(reading.levels.size()));
    const auto level = std::make_shared<const Level>(
        std::move(reading.levels[static_cast<std::size_t>(caseNumber_ - 1)]));
    const bool needsSearch =
        subject != Subject::Map && unfinishedParts(*level->puzzle, level->map).empty();
    return {level, needsSearch ? Analysis::of(*level->puzzle, level->map) : nullptr};
}

int ExportCommand::write() const
{
    const ExportOptions chosen = options();
    const Storyboard storyboard(load(chosen.subject), chosen);
    if (const QString notice = storyboard.thinningNotice(); !notice.isEmpty())
        say(joined({notice, Words::tr("--max-frames changes that.")}));
    if (chosen.subject != Subject::Search
        && (chosen.withQueue || chosen.withLayers || chosen.withLegend || chosen.withTree))
        say(Words::tr("The queue, layers, legend and tree appear only with --show search."));
    for (int shot = 0; shot < storyboard.shotCount(); ++shot) {
        if (resolvedPath(pathOfShot(pathIn(output_), storyboard, shot))
            == resolvedPath(pathIn(file_)))
            throw ExportError(
                Words::tr("That would replace the file of maps. Choose another name."));
    }
    TerminalProgress terminal;
    if (!exportTo(pathIn(output_), storyboard,
                  [&](int done) { return terminal.show(1.0 * done / storyboard.shotCount()); }))
        throw ExportError(Words::tr("Cancelled. Nothing was written."));
    return 0;
}

int ExportCommand::carryOut() const
{
    try {
        return write();
    } catch (const ReadError& error) {
        std::cerr
            << placeAndCauseOf(error.diagnostic(), QString::fromStdString(file_)).toStdString()
            << '\n';
    }
    return failureStatus;
}

} // namespace gridwave
