#include "app/classroom/authoring/pages_panel.h"

#include "app/classroom/authoring/page_strip.h"
#include "app/editor/controls/widgets.h"

#include <QGridLayout>

namespace gridwave {

QWidget* makePagesPanel(Author& author, const Session& session, const Actions& actions)
{
    auto* panel = new QFrame;
    panel->setObjectName("pages-panel");
    panel->setFixedHeight(108);
    setRole(*panel, "footer");
    auto* buttons = new QGridLayout;
    buttons->setSpacing(0);
    for (int place = 0; const char* id : {"add-page", "remove-page", "page-up", "page-down"}) {
        buttons->addWidget(buttonFor(actions[id]), place / 2, place % 2);
        ++place;
    }
    QBoxLayout* row = rowOf({new PageStrip(author.draft(), session)}, 2);
    row->setContentsMargins(3, 1, 6, 0);
    row->addLayout(buttons);
    panel->setLayout(row);
    return panel;
}

} // namespace gridwave
