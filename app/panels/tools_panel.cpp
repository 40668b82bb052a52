#include "app/panels/tools_panel.h"

#include "app/canvas/editor.h"
#include "app/controls/widgets.h"
#include "core/map/map.h"

namespace gridwave {

ToolsPanel::ToolsPanel(const Actions& actions)
    : actions_(actions), column_(new QVBoxLayout(new QWidget))
{
    setAccessibleName(tr("Tools"));
    setFixedWidth(186);
    column_->setContentsMargins(12, 12, 12, 8);
    column_->setSpacing(3);
    addButtons(tr("Tools"),
               {"brush", "line", "rectangle", "fill", "eraser", "picker", "select", "turn"});
    column_->addWidget(plainLabel(tr("Tiles"), "heading"));
    for (int number = 1; number <= mostTilesOfAnyPuzzle(); ++number)
        addTile(actions[QStringLiteral("tile-%1").arg(number)]);
    column_->addSpacing(10);
    addButtons(tr("Map"),
               {"undo", "redo", "resize", "crop", "rotate-left", "rotate-right", "mirror", "flip",
                "route", "dim", "clear"});
    column_->addStretch();
    setRole(*this, "bare");
    setWidget(column_->parentWidget());
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ToolsPanel::addButtons(const QString& heading, const QStringList& ids)
{
    constexpr int across = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int place = 0; const QString& id : ids) {
        QToolButton* button = buttonFor(actions_[id], "choice");
        button->setFixedSize(38, 32);
        grid->addWidget(button, place / across, place % across);
        ++place;
    }
    column_->addWidget(plainLabel(heading, "heading"));
    column_->addLayout(grid);
    column_->addSpacing(10);
}

void ToolsPanel::addTile(QAction* action)
{
    QToolButton* button = labelledButtonFor(action, "choice");
    button->setIconSize({24, 24});
    button->setFixedSize(162, 32);
    button->setLayout(rowOf({nullptr, plainLabel(action->shortcut().toString(), "faint")}));
    button->layout()->setContentsMargins(0, 0, 9, 0);
    column_->addWidget(button);
    button->setVisible(action->isVisible());
    connect(action, &QAction::visibleChanged, button,
            [=] { button->setVisible(action->isVisible()); });
}

} // namespace gridwave
