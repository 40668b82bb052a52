#include "app/panels/moves_panel.h"

namespace gridwave {

MovesPanel::MovesPanel(Session& session)
    : Panel(tr("Moves")), session_(session),
      list_(new StateList(session, tr("Moves"), [this](int row) { return rowAt(row); }))
{
    list_->setObjectName("moves");
    addToBody(list_, 1);
    connect(&session, &Session::changed, this, &MovesPanel::refresh);
    connect(list_, &StateList::clicked, this, [this](const QModelIndex& index) {
        if (session_.mode() == Mode::Solution)
            session_.player().seek(index.row() * SolutionTrack::framesPerMove);
    });
}

const Route* MovesPanel::route() const
{
    const Analysis* analysis = session_.analysis();
    if (analysis && session_.mode() == Mode::Play)
        return &session_.game().played();
    return analysis && analysis->solution() && session_.mode() == Mode::Solution
            && !session_.isAnswerHidden()
        ? &*analysis->solution()
        : nullptr;
}

int MovesPanel::currentRow() const
{
    return session_.mode() == Mode::Play ? route()->length()
                                         : SolutionTrack::moveAt(session_.player().position());
}

StateRow MovesPanel::rowAt(int row) const
{
    const auto index = static_cast<std::size_t>(row);
    Status status = row < currentRow() ? Status::Done : Status::Unseen;
    if (row == currentRow())
        status = Status::Current;
    return {.state = route()->states.at(index),
            .status = status,
            .number =
                QString::number(row).rightJustified(QString::number(route()->length()).size()),
            .sign = row == 0 ? QString() : moveSign(route()->moves.at(index - 1))};
}

void MovesPanel::refresh()
{
    setHeading(session_.mode() == Mode::Play ? tr("Your moves") : tr("Moves"));
    // The frames inside a move change nothing here.
    const Shown wanted = route() ? Shown(route(), route()->length(), currentRow()) : Shown();
    if (std::exchange(shown_, wanted) == wanted)
        return;
    list_->refresh(route() ? route()->length() + 1 : 0);
    if (!route())
        return;
    list_->reveal(std::min(currentRow() + 1, route()->length())); // What comes next, if it fits.
    list_->reveal(currentRow());
}

} // namespace gridwave
