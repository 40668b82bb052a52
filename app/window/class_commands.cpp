#include "app/compare/compare_dialog.h"
#include "app/dialogs/check_dialog.h"
#include "app/window/menus.h"
#include "app/wording/check_wording.h"
#include "app/wording/words.h"

#include <QMainWindow>
#include <QMenuBar>

namespace gridwave {
namespace {

void compare(const Parts& parts, const Mistake* mistake = nullptr)
{
    parts.session.player().setPlaying(false);
    CompareDialog(&parts.window, parts.session, mistake).exec();
}

void openFailure(const Parts& parts, const CheckReport& report)
{
    Levels levels = report.failure->cases;
    for (int number = 1; Level & level : levels) {
        level.title = (levels.size() == 1 ? Words::tr("The program fails here")
                                          : Words::tr("Failing input, case %1").arg(number++))
                          .toStdString();
        level.notes =
            (reportHeadline(report) + u' ' + answersSentence(*report.failure)).toStdString();
    }
    parts.opener.add(Words::tr("Add the Failing Map"), std::move(levels));
    parts.session.setMode(Mode::Solution);
}

void check(const Parts& parts)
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
        compare(parts, report->mistake);
}

} // namespace

void addClassMenu(const Parts& parts)
{
    QMenu* menu = parts.window.menuBar()->addMenu(Words::tr("&Class"));
    parts.actions.add(menu, "compare", Words::tr("Compare with a &Mistake…"))
        .keys({QKeySequence("Ctrl+5")})
        .does([parts] { compare(parts); });
    parts.actions.add(menu, "check", Words::tr("&Check a Program…"))
        .keys({QKeySequence("Ctrl+Shift+K")})
        .does([parts] { check(parts); });
}

} // namespace gridwave
