#include "app/panels/moves_panel.h"
#include "app/wording/puzzle_wording.h"

namespace gridwave {

MovesPanel::MovesPanel()
    : Panel(tr("Moves")), list_(new StateList(tr("Moves"), [this](int row) { return rowAt(row); }))
{
    list_->setObjectName("moves");
    addToBody(list_, 1);
    connect(list_, &StateList::clicked, this,
            [this](const QModelIndex& index) { emit moveChosen(index.row()); });
}

StateRow MovesPanel::rowAt(int row) const
{
    const auto index = static_cast<std::size_t>(row);
    Status status = row < content_.current ? Status::Done : Status::Unseen;
    if (row == content_.current)
        status = Status::Current;
    return {.state = content_.route->states.at(index),
            .status = status,
            .number = QString::number(row).rightJustified(QString::number(content_.length).size()),
            .sign = row == 0 ? QString() : moveSign(content_.route->moves.at(index - 1))};
}

void MovesPanel::display(const Content& content)
{
    if (std::exchange(content_, content)
        == content) // The frames inside a move change nothing here.
        return;
    setHeading(content.isPlayed ? tr("Your moves") : tr("Moves"));
    list_->display(content.route ? content.length + 1 : 0, content.puzzle, *content.theme);
    if (!content.route)
        return;
    list_->reveal(std::min(content.current + 1, content.length)); // What comes next, if it fits.
    list_->reveal(content.current);
}

} // namespace gridwave
