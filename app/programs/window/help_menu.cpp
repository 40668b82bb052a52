#include "app/base/wording/words.h"
#include "app/editor/controls/prompts.h"
#include "app/programs/window/help_dialog.h"
#include "app/programs/window/menus.h"

#include <QMainWindow>
#include <QMenuBar>

namespace gridwave {

void addHelpMenu(const WindowParts& parts)
{
    QMenu* menu = parts.window.menuBar()->addMenu(Words::tr("&Help"));
    parts.actions
        .add(menu, "welcome", Words::tr("&Welcome")) // `Welcome` carries it out.
        .keys({Qt::ALT | Qt::Key_Home})
        .enabledIf([parts] { return !parts.session.isPresenting(); });
    parts.actions.add(menu, "rules", Words::tr("&Rules of This Puzzle"))
        .keys({Qt::Key_F1})
        .does([parts] {
            showHelp(parts.window, &parts.session.shown().puzzle(), parts.session.theme());
        });
    parts.actions.add(menu, "keys", Words::tr("&Keys"))
        .keys({QKeySequence("Ctrl+/"), QKeySequence("Ctrl+F1")})
        .does([parts] { showHelp(parts.window, nullptr, parts.session.theme()); });
    parts.actions.add(menu, "about", Words::tr("&About Gridwave"))
        .keys({Qt::SHIFT | Qt::Key_F1})
        .does([parts] {
            tell(&parts.window, "Gridwave " GRIDWAVE_VERSION,
                 Words::tr("Draw grid maps, watch their solutions, and teach breadth-first "
                           "search.\nFree software under the MIT licence."));
        });
}

} // namespace gridwave
