#include "app/editor/panels/tools_panel.h"

#include "app/editor/canvas/editor.h"
#include "app/editor/controls/widgets.h"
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
    column_->addWidget(tiles_);
    column_->addSpacing(10);
    addButtons(tr("Map"),
               {"undo", "redo", "resize", "crop", "rotate-right", "mirror", "route", "dim"});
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

void ToolsPanel::display(const Puzzle& puzzle)
{
    const std::pair wanted(puzzle.name(), Twisting::of(puzzle).kinds);
    if (std::exchange(shown_, wanted) == wanted)
        return;
    auto* fresh = new QWidget;
    auto* column = new QVBoxLayout(fresh);
    column->setContentsMargins({});
    column->setSpacing(3);
    const std::vector<Tile>& palette = paletteOf(puzzle);
    const std::vector<TileGroup> groups = tileGroupsOf(puzzle);
    for (std::ptrdiff_t place = 0; place < (groups.empty() ? std::ssize(palette) : commonTileCount);
         ++place)
        column->addWidget(rowFor(actionAt(place), place));
    for (const bool isOfTwist : {true, false}) { // What was added on purpose is in sight first.
        for (std::size_t number = 0; number < groups.size(); ++number) {
            if (groups[number].twist.empty() != isOfTwist)
                column->addLayout(gridFor(groups[number], number, palette));
        }
    }
    delete column_->replaceWidget(tiles_, fresh);
    delete std::exchange(tiles_, fresh);
}

QWidget* ToolsPanel::rowFor(QAction* tile, std::ptrdiff_t place)
{
    QToolButton* button = labelledButtonFor(tile, "choice");
    button->setIconSize({24, 24});
    button->setFixedSize(162, 32);
    button->setLayout(
        rowOf({nullptr,
               plainLabel(place <= 9 ? QString::number((place + 1) % 10) : QString(), "faint")}));
    button->layout()->setContentsMargins(0, 0, 9, 0);
    return button;
}

QLayout* ToolsPanel::gridFor(const TileGroup& group, std::size_t number,
                             const std::vector<Tile>& palette) const
{
    constexpr int across = 5;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    QBoxLayout* heading =
        rowOf({plainLabel(group.name), nullptr, plainLabel(keyOfTileGroup(number), "faint")});
    heading->setContentsMargins(5, 2, 9, 1);
    grid->addLayout(heading, 0, 0, 1, across);
    for (int place = 0; place < group.count; ++place) {
        QToolButton* button = buttonFor(
            actionAt(std::ranges::find(palette, group.at(place)) - palette.begin()), "swatch");
        button->setIconSize({24, 24});
        button->setFixedSize(32, 29);
        grid->addWidget(button, 1 + place / across, place % across);
    }
    grid->setColumnMinimumWidth(0, 32);
    grid->setColumnStretch(std::min(group.count, across - 1), group.count < across ? 1 : 0);
    return grid;
}

} // namespace gridwave
