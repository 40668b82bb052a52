#include "app/editor/panels/cell_card.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/editor/controls/widgets.h"
#include "app/painting/scene/scene.h"

namespace gridwave {
namespace {

QString routeTextTo(const Frame& frame, State state)
{
    constexpr std::size_t mostShown = 16;
    const Route route = routeAlong(frame.puzzle(), frame.map(), frame.pathTo(state, mostShown + 1));
    const bool isBackwards = frame.sideOf(state) == Side::Target;
    const bool isCut =
        frame.parentOf(isBackwards ? route.states.back() : route.states.front()).has_value();
    QString signs = isCut && !isBackwards ? "…" : "";
    for (const Move move : route.moves) {
        const bool isWord =
            isLeap(move) || move == Move::Wait || (isOwn(move) && frame.puzzle().isMapless());
        const QString gap = isWord ? " " : "";
        signs += gap + wordingOf(frame.puzzle()).moveSign(move) + gap;
    }
    signs = signs.simplified();
    return isCut && isBackwards ? signs + "…" : signs;
}

QString statusText(Status status)
{
    const std::array texts{CellCard::tr("not reached yet"), CellCard::tr("waiting"),
                           CellCard::tr("being expanded"), CellCard::tr("done")};
    return texts.at(static_cast<std::size_t>(status));
}

} // namespace

CellCard::CellCard(const Actions& actions, QWidget* board)
    : QFrame(board), heading_(plainLabel({}, "heading"))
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
}

CellCard::Entry CellCard::addEntry(int place)
{
    const Entry entry{new QWidget, plainLabel(), plainLabel({}, "faint"), new QToolButton};
    entry.jump->setText(tr("Go to step"));
    entry.jump->setObjectName(QStringLiteral("jump-%1").arg(place));
    entry.jump->setToolTip(tr("Go to the step that found this state (Alt+%1)").arg(place + 1));
    entry.jump->setAccessibleName(tr("Go to the step that found this state"));
    entry.jump->setShortcut(QKeySequence(QStringLiteral("Alt+%1").arg(place + 1)));
    entry.jump->setFocusPolicy(Qt::TabFocus);
    setRole(*entry.jump, "outlined");
    connect(entry.jump, &QToolButton::clicked, this, [this, place] {
        emit tickChosen(
            content_->recording.tickThatReaches(statesOfCell().at(static_cast<std::size_t>(place)))
                .value());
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

void CellCard::display(std::optional<Content> content)
{
    content_ = std::move(content);
    setVisible(content_.has_value());
    if (!content_)
        return;
    heading_->setText(
        tr("States at %1").arg(wordingOf(content_->frame.puzzle()).cellName(content_->cell)));
    const std::vector<State> states = statesOfCell();
    while (entries_.size() < states.size())
        entries_.push_back(addEntry(static_cast<int>(entries_.size())));
    for (std::size_t place = 0; const Entry& entry : entries_) {
        entry.row->setVisible(place < states.size());
        if (place < states.size())
            fill(entry, states[place]);
        entry.row->layout()->activate();
        ++place;
    }
    layout()->activate();
    placeFor(camera_);
}

/// Each pose of the memory that is shown, and the first few of the others with which it was
/// reached.
std::vector<State> CellCard::statesOfCell() const
{
    constexpr std::size_t mostOthers = 4;
    const Frame& frame = content_.value().frame;
    std::vector<State> states;
    for (const int memory : frame.memoriesReached()) {
        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose) {
            const State state{content_->cell, frame.puzzle().planeOf(pose, memory)};
            if (!frame.puzzle().hasPlane(state.plane))
                continue;
            if (memory == frame.memoryShown()
                || (states.size() < mostOthers && frame.statusOf(state) != Status::Unseen))
                states.push_back(state);
        }
    }
    return states;
}

void CellCard::fill(const Entry& entry, State state) const
{
    const auto& [cell, recording, frame, hidesWhatIsToCome] = content_.value();
    const PuzzleWording& wording = wordingOf(frame.puzzle());
    const QString name = wording.stateName(state);
    const bool isSecret = hidesWhatIsToCome && frame.statusOf(state) == Status::Unseen;
    const bool isReached = !isSecret && recording.tickThatReaches(state);
    entry.jump->setVisible(isReached);
    entry.history->setVisible(isReached);
    if (isSecret)
        return entry.name->setText(name + " · " + statusText(Status::Unseen));
    if (!isReached) {
        const bool canBeReached = recording.wouldReach(state);
        return entry.name->setText(
            (canBeReached ? tr("%1 · the search stops before it") : tr("%1 · never reached"))
                .arg(name));
    }
    // As it stands now, since a cheaper way may yet be found; or else as it will be when it joins.
    const Frame end = frame.statusOf(state) == Status::Unseen
        ? recording.frameAt(recording.tickThatReaches(state).value())
        : frame;
    entry.name->setText(
        (speaksOfCosts(frame) ? tr("%1 · cost %2 · %3") : tr("%1 · depth %2 · %3"))
            .arg(name, numberText(end.distanceOf(state)), statusText(frame.statusOf(state))));
    const std::optional<State> parent = end.parentOf(state);
    const bool isBackwards = end.sideOf(state) == Side::Target;
    if (!parent)
        return entry.history->setText(isBackwards ? tr("the target") : tr("the start"));
    entry.history->setText(
        (isBackwards ? tr("parent %1\nroute to the target %2") : tr("parent %1\nroute %2"))
            .arg(wording.stateName(*parent), routeTextTo(end, state)));
}

void CellCard::placeFor(const Camera& camera)
{
    camera_ = camera;
    if (!content_)
        return;
    std::vector<QPointF> sights{camera.ground().map(centreOf(content_->cell))};
    if (const std::optional<QPointF> action = searchScene(content_->frame).centreOfAction())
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
    const QRect corners = inset(camera.picture, 8).toRect().adjusted(0, 0, -width(), -height());
    const std::array places{corners.bottomRight(), corners.topRight(), corners.bottomLeft(),
                            corners.topLeft()};
    move(*std::ranges::max_element(places, {}, clearance));
}

} // namespace gridwave
