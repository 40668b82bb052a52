#include "app/panels/cell_card.h"

#include "app/controls/widgets.h"
#include "app/wording/words.h"

namespace gridwave {
namespace {

QString routeTextTo(const Frame& frame, State state)
{
    constexpr std::size_t mostShown = 16;
    const Route route = routeAlong(frame.puzzle(), frame.map(), frame.pathTo(state, mostShown + 1));
    QString signs = route.length() < frame.depthOf(state) ? "…" : "";
    for (const Move move : route.moves)
        signs += moveSign(move);
    return signs;
}

QString statusText(Status status)
{
    const std::array texts{CellCard::tr("not reached yet"), CellCard::tr("in the queue"),
                           CellCard::tr("being expanded"), CellCard::tr("done")};
    return texts.at(static_cast<std::size_t>(status));
}

} // namespace

CellCard::CellCard(Session& session, const Actions& actions, QWidget* board)
    : QFrame(board), session_(session), heading_(plainLabel({}, "heading"))
{
    setObjectName("cell-card");
    setAccessibleName(tr("States of a cell"));
    setAttribute(Qt::WA_NoMousePropagation);
    setRole(*this, "card");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 8, 10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(rowOf({heading_, nullptr, buttonFor(actions["close-card"], "quiet")}));
    hide();
    connect(&session, &Session::changed, this, &CellCard::refresh);
}

CellCard::Entry CellCard::addEntry(int plane)
{
    const Entry entry{new QWidget, plainLabel(), plainLabel({}, "faint"), new QToolButton};
    entry.jump->setText(tr("Go to step"));
    entry.jump->setObjectName(QStringLiteral("jump-%1").arg(plane));
    entry.jump->setToolTip(tr("Go to the step that found this state (Alt+%1)").arg(plane + 1));
    entry.jump->setAccessibleName(tr("Go to the step that found this state"));
    entry.jump->setShortcut(QKeySequence(QStringLiteral("Alt+%1").arg(plane + 1)));
    entry.jump->setFocusPolicy(Qt::TabFocus);
    setRole(*entry.jump, "outlined");
    connect(entry.jump, &QToolButton::clicked, this, [this, plane] {
        const State state{session_.inspected().value(), plane};
        session_.player().seek(
            session_.searchTrack().replay.value().tickThatReaches(state).value());
    });
    auto* grid = new QGridLayout(entry.row);
    grid->setContentsMargins(1, 0, 2, 0);
    grid->setVerticalSpacing(1);
    grid->addWidget(entry.name, 0, 0);
    grid->addWidget(entry.history, 1, 0);
    grid->addWidget(entry.jump, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    layout()->addWidget(entry.row);
    return entry;
}

void CellCard::refresh()
{
    const std::optional<Cell> cell = session_.frame() ? session_.inspected() : std::nullopt;
    setVisible(cell.has_value());
    if (!cell)
        return;
    heading_->setText(tr("States at %1").arg(cellName(*cell)));
    const int planes = session_.puzzle().planeCount();
    while (std::ssize(entries_) < planes)
        entries_.push_back(addEntry(static_cast<int>(entries_.size())));
    for (int plane = 0; const Entry& entry : entries_) {
        entry.row->setVisible(plane < planes);
        if (plane < planes)
            fill(entry, {*cell, plane});
        entry.row->layout()->activate();
        ++plane;
    }
    layout()->activate();
    placeFor(camera_);
}

void CellCard::fill(const Entry& entry, State state) const
{
    const PuzzleWording& wording = wordingOf(session_.puzzle());
    const Replay& replay = session_.searchTrack().replay.value();
    const QString name = wording.stateName(state);
    const bool isSecret =
        session_.isAnswerHidden() && session_.frame()->statusOf(state) == Status::Unseen;
    const bool isReached = !isSecret && replay.tickThatReaches(state);
    entry.jump->setVisible(isReached);
    entry.history->setVisible(isReached);
    if (isSecret)
        return entry.name->setText(name + " · " + statusText(Status::Unseen));
    if (!isReached) {
        const bool canBeReached = replay.analysis().trace().contains(state);
        return entry.name->setText(
            (canBeReached ? tr("%1 · the search stops before it") : tr("%1 · never reached"))
                .arg(name));
    }
    const Frame end = replay.frameAt(replay.lastTick());
    entry.name->setText(tr("%1 · depth %2 · %3")
                            .arg(name, numberText(end.depthOf(state)),
                                 statusText(session_.frame()->statusOf(state))));
    const std::optional<State> parent = end.parentOf(state);
    entry.history->setText(
        parent ? tr("parent %1\nroute %2").arg(wording.stateName(*parent), routeTextTo(end, state))
               : tr("the start"));
}

void CellCard::placeFor(const Camera& camera)
{
    camera_ = camera;
    if (!session_.inspected())
        return;
    std::vector<QPointF> sights{camera.ground().map(centreOf(*session_.inspected()))};
    if (const std::optional<QPointF> action = session_.scene().centreOfAction())
        sights.push_back(camera.ground().map(*action));
    const auto clearance = [&](QPoint corner) {
        const QRectF card(corner, size());
        double nearest = std::numeric_limits<double>::max();
        for (const QPointF sight : sights)
            nearest = std::min(nearest,
                               std::max({card.left() - sight.x(), sight.x() - card.right(),
                                         card.top() - sight.y(), sight.y() - card.bottom()}));
        return std::min(nearest, 100.0); // Far enough, so that the card does not hop about.
    };
    const QRect corners = inset(camera.viewport, 8).toRect().adjusted(0, 0, -width(), -height());
    const std::array places{corners.bottomRight(), corners.topRight(), corners.bottomLeft(),
                            corners.topLeft()};
    move(*std::ranges::max_element(places, {}, clearance));
}

} // namespace gridwave
