#include "app/editor/panels/race_chooser.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/mistake_wording.h"
#include "app/base/wording/race_wording.h"
#include "app/editor/controls/widgets.h"

#include <QMenu>

namespace gridwave {

RaceChooser::RaceChooser(const Actions& actions) : actions_(actions)
{
    setObjectName("entrants");
    setAccessibleName(tr("Methods and mistakes"));
    setText(tr("Who runs") + "  ▾");
    setToolTip(tr("Tick two to four"));
    setRole(*this, "outlined");
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &RaceChooser::fillMenu);
}

void RaceChooser::display(const LineUp& lineUp, const SharedLevel& level)
{
    lineUp_ = lineUp;
    level_ = level;
}

/// Only what can run on this map, but that a comparison can be given a map of another puzzle.
void RaceChooser::fillMenu()
{
    qDeleteAll(menu()->findChildren<QMenu*>());
    menu()->clear();
    menu()->setToolTipsVisible(true);
    const bool isComparison = mistakeComparedIn(lineUp_) != nullptr;
    LineUp elsewhere;
    for (const Entrant& entrant : allEntrants()) {
        if (entrant.mistake == &allMistakes().front())
            menu()->addSeparator();
        if (entrant.canRunOn(level_))
            addEntrant(*menu(), entrant);
        else if (entrant.mistake && isComparison)
            elsewhere.push_back(entrant);
    }
    if (!isComparison)
        return;
    QMenu* others = menu()->addMenu(tr("Mistakes on Other Maps"));
    for (const Entrant& entrant : elsewhere)
        addEntrant(*others, entrant);
    menu()->addSeparator();
    menu()->addAction(actions_["expose"]);
}

void RaceChooser::addEntrant(QMenu& menu, const Entrant& entrant)
{
    QAction* action = menu.addAction(titleOf(entrant), this, [this, entrant] {
        emit lineUpChosen(gridwave::toggled(lineUp_, entrant));
    });
    action->setCheckable(true);
    action->setChecked(std::ranges::count(lineUp_, entrant) > 0);
    action->setEnabled(action->isChecked() || lineUp_.size() < mostEntrants);
    const QString idea =
        entrant.mistake ? wordingOf(*entrant.mistake).explanation : wordingOf(*entrant.method).idea;
    action->setToolTip("<p>" + idea.toHtmlEscaped() + "</p>");
}

} // namespace gridwave
