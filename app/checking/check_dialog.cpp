#include "app/checking/check_dialog.h"

#include "app/checking/check_wording.h"
#include "app/controls/waiting.h"
#include "app/controls/widgets.h"
#include "app/system/process.h"
#include "app/wording/puzzle_wording.h"
#include "core/puzzles/taught.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace gridwave {
namespace {

/// People type paths as they would in a shell, and there is none here to do this.
QString withHomeSpeltOut(const QString& path)
{
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

} // namespace

CheckDialog::CheckDialog(QWidget* parent)
    : FormDialog(parent, tr("Check a Program")),
      puzzle_(addPuzzle(*allPuzzles().front(), taughtPuzzles())), problem_(addProblem(*puzzle_)),
      program_(new QLineEdit), arguments_(new QLineEdit)
{
    form().insertRow(
        0,
        proseLabel(tr("Looks for a map that your judge solution gets wrong. It must read the "
                      "judge's text from standard input and print an answer for each case."),
                   ""));
    addProgramFields();
    seconds_ = addNumber(tr("&Seconds of random maps:"), 0, 3600, qRound(CheckOptions().seconds));
    seed_ = addSeed();
    seed_->setValue(1);
    form().addRow(
        proseLabel(tr("This is no sandbox: the program runs with all your rights."), "faint"));
    setMinimumWidth(560);
}

void CheckDialog::addProgramFields()
{
    program_->setObjectName("program");
    program_->setPlaceholderText(tr("a compiled program, or a .py file"));
    arguments_->setObjectName("arguments");
    arguments_->setPlaceholderText(tr("usually none"));
    auto* browser = new QPushButton(tr("&Browse…"));
    browser->setAutoDefault(false);
    connect(browser, &QPushButton::clicked, this, &CheckDialog::browse);
    auto* label = new QLabel(tr("P&rogram:"));
    label->setBuddy(program_);
    form().addRow(label, rowOf({program_, browser}));
    form().addRow(tr("&Arguments:"), arguments_);
}

void CheckDialog::browse()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a Program"), program_->text());
    if (!path.isEmpty())
        program_->setText(path);
}

std::vector<std::string> CheckDialog::commandLine() const
{
    const QString program = program_->text().trimmed();
    const QStringList typed = QProcess::splitCommand(program); // Such as "python3 mine.py".
    QStringList words =
        (QFileInfo::exists(withHomeSpeltOut(program)) || typed.isEmpty() ? QStringList(program)
                                                                         : typed)
        + QProcess::splitCommand(arguments_->text());
    if (words.front().endsWith(".py", Qt::CaseInsensitive))
        words.prepend("python3");
    std::vector<std::string> command;
    for (const QString& word : words)
        command.emplace_back(QFile::encodeName(withHomeSpeltOut(word)).constData());
    return command;
}

std::optional<CheckReport> CheckDialog::askAndCheck(const Puzzle& suggested,
                                                    const std::shared_ptr<const Problem>& problem)
{
    if (program_->text().isEmpty() && !problem_->problem())
        puzzle_->setCurrentText(wordingOf(suggested).name());
    if (problem)
        problem_->setProblem(problem);
    for (program_->setFocus(); isAccepted(tr("&Check"));) {
        const QString name = program_->text().trimmed();
        if (name.isEmpty()) {
            tell(parentWidget(), tr("No program is named"),
                 tr("Type its path, or choose it with Browse."));
            continue;
        }
        const auto check =
            [&puzzle = puzzleChosenIn(*puzzle_), command = commandLine(),
             options = CheckOptions{static_cast<Seed>(seed_->value()), 1.0 * seconds_->value(),
                                    problem_->problem()}](const OnProgress& onProgress) {
                double share = 0;
                const auto run = [&](std::string_view input, const Limits& limits) {
                    return runProcess(command, input, limits, [&] { return !onProgress(share); });
                };
                return checkProgram(puzzle, run, options,
                                    [&](double done) { return onProgress(share = done); });
            };
        std::optional<CheckReport> report = waitFor<CheckReport>(
            parentWidget(), tr("Checking %1…").arg(QFileInfo(name).fileName()), check);
        if (!report || !report->interruption)
            return report;
        tell(parentWidget(), tr("The program could not be checked"),
             interruptionText(*report->interruption, name));
    }
    return std::nullopt;
}

std::optional<CheckReport> askAndCheck(QWidget* window, const Puzzle& suggested,
                                       const std::shared_ptr<const Problem>& problem)
{
    auto* dialog = window->findChild<CheckDialog*>();
    return (dialog ? dialog : new CheckDialog(window))->askAndCheck(suggested, problem);
}

std::vector<Level> failingLevelsOf(const CheckReport& report)
{
    std::vector<Level> levels = report.failure->cases;
    for (int number = 1; Level & level : levels) {
        level.title = (levels.size() == 1 ? Words::tr("The program fails here")
                                          : Words::tr("Failing input, case %1").arg(number++))
                          .toStdString();
        level.notes += (level.notes.empty() ? "" : "\n")
            + joined({reportHeadline(report), answersSentence(*report.failure)}).toStdString();
    }
    return levels;
}

AfterReport showReport(QWidget* parent, const CheckReport& report)
{
    if (!report.failure) {
        tell(parent, reportHeadline(report), reportDetails(report));
        return AfterReport::Nothing;
    }
    QList<Choice> choices{{CheckDialog::tr("&Play the Right Route"), QMessageBox::AcceptRole}};
    std::vector meanings{AfterReport::PlaySolution};
    if (report.mistake) {
        choices.append({CheckDialog::tr("&Compare with the Mistake"), QMessageBox::ActionRole});
        meanings.push_back(AfterReport::Compare);
    }
    choices.append({CheckDialog::tr("Close"), QMessageBox::RejectRole});
    meanings.push_back(AfterReport::Nothing);
    return meanings.at(static_cast<std::size_t>(
        askAbout(parent, reportHeadline(report),
                 CheckDialog::tr("The failing input has been added to your maps."),
                 reportDetails(report), choices)));
}

} // namespace gridwave
