#include "app/window/class_commands.h"

#include "app/checking/check_dialog.h"
#include "app/compare/compare_dialog.h"

#include "app/checking/check_wording.h"
#include "app/wording/words.h"

#include <QMainWindow>

namespace gridwave {
namespace {

void openFailure(const Parts& parts, const CheckReport& report)
{
    Levels levels = report.failure->cases;
    for (int number = 1; Level & level : levels) {
        level.title = (levels.size() == 1 ? Words::tr("The program fails here")
                                          : Words::tr("Failing input, case %1").arg(number++))
                          .toStdString();
        level.notes =
            joined({reportHeadline(report), answersSentence(*report.failure)}).toStdString();
    }
    parts.opener.add(Words::tr("Add the Failing Map"), std::move(levels));
    parts.session.setMode(Mode::Solution);
}

} // namespace

void compareWithMistake(const Parts& parts, const Mistake* mistake)
{
    parts.session.player().setPlaying(false);
    CompareDialog(&parts.window, parts.session, mistake).exec();
}

void checkAProgram(const Parts& parts)
{
    auto* dialog = parts.window.findChild<CheckDialog*>();
    const std::optional<CheckReport> report =
        (dialog ? dialog : new CheckDialog(&parts.window))->askAndCheck(parts.session.puzzle());
    if (!report)
        return;
    if (report->failure)
        openFailure(parts, *report);
    const AfterReport next = showReport(&parts.window, *report);
    if (next == AfterReport::PlaySolution)
        parts.session.player().setPlaying(true);
    else if (next == AfterReport::Compare)
        compareWithMistake(parts, report->mistake);
}

} // namespace gridwave
