#include "app/worksheets/worksheet_command.h"

#include "app/solve/command_line.h"
#include "app/system/terminal.h"
#include "app/wording/words.h"
#include "app/worksheets/worksheet.h"

#include <QFile>

namespace gridwave {

WorksheetCommand::WorksheetCommand(CLI::App& program)
    : Subcommand(program, "worksheet", "Write a worksheet for each student, and the answer key")
{
    addPuzzleOption(puzzle_)->required();
    command()
        .add_option("--students", students_, "How many sheets")
        ->transform(inDecimal())
        ->type_name("N")
        ->check(CLI::Range(1, mostStudents))
        ->required();
    addSeedOption(seed_, "The same seed gives the same sheets; a fresh one unless given");
    command()
        .add_option("--paper", paper_, "The local one unless given; either prints on both")
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
    command().add_option("-o,--output", output_, "Ends in .pdf")->required();
}

int WorksheetCommand::carryOut() const
{
    const QString path = pathIn(output_);
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw CommandError(Words::tr("The output's name must end in .pdf."));
    WorksheetOptions options{puzzle_, students_, givenOrFresh(seed_), localPaper()};
    if (!paper_.empty())
        options.paper = paper_ == "a4" ? QPageSize::A4 : QPageSize::Letter;
    TerminalProgress terminal;
    if (!writeWorksheets(path, options, [&](double share) { return terminal.show(share); }))
        throw CommandError(Words::tr("Cancelled. Nothing was written."));
    return 0;
}

} // namespace gridwave
