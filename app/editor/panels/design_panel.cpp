#include "app/editor/panels/design_panel.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"

#include <QLabel>
#include <QToolButton>

namespace gridwave {

DesignPanel::DesignPanel(const Actions& actions)
    : Panel(tr("Design")), routes_(proseLabel({}, "")), advice_(proseLabel({}, "faint"))
{
    addToHeading(buttonFor(actions["harder"], "outlined"));
    routes_->setObjectName("routes");
    addToBody(routes_);
    unused_ = addSwitch("unused", tr("They are shaded on the map"));
    needless_ = addSwitch(
        "needless",
        tr("The level takes no more moves without any one of them. They are framed on the map"));
    lost_ = addSwitch("lost", tr("A cross marks where a move can give the game away"));
    advice_->setObjectName("advice");
    addToBody(advice_);
    for (std::size_t place = 0; place < choices_.size(); ++place) {
        QToolButton* button = choices_.at(place) = new QToolButton;
        button->setObjectName(QStringLiteral("harder-%1").arg(place + 1));
        button->setToolTip(tr("Make this change (Alt+%1)").arg(place + 1));
        button->setAccessibleName(tr("Make this change"));
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setRole(*button, "outlined");
        addToBody(button);
        connect(button, &QToolButton::clicked, this,
                [this, place] { emit hardeningChosen(Hardening(suggestions_.at(place))); });
    }
    showInsight({});
    showSuggestions({});
}

QCheckBox* DesignPanel::addSwitch(const char* name, const QString& tip)
{
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setChecked(true);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    addToBody(box);
    connect(box, &QCheckBox::toggled, this, &DesignPanel::overlayChanged);
    return box;
}

void DesignPanel::display(const std::optional<SharedLevel>& level)
{
    if (level && level_ && level->isSameAs(*level_))
        return;
    level_ = level;
    examiner_.cancel();
    suggester_.cancel();
    suggestions_.clear();
    showSuggestions({});
    if (level_)
        return examine();
    wantsSuggestions_ = false;
    insight_.reset();
    showInsight(tr("This needs a start and a target, and the answer shown."));
}

void DesignPanel::suggest()
{
    wantsSuggestions_ = true;
    if (level_)
        findSuggestions();
}

DesignOverlay DesignPanel::overlay() const
{
    if (!insight_)
        return {.suggestions = suggestions_};
    const auto ifChecked = [](const QCheckBox* box, const std::vector<Cell>& cells) {
        return box->isChecked() ? cells : std::vector<Cell>();
    };
    return {ifChecked(unused_, insight_->unusedTiles),
            ifChecked(needless_, insight_->needlessSwitches), ifChecked(lost_, insight_->traps),
            suggestions_};
}

/// The last findings stay until the new ones come, so that nothing flickers.
void DesignPanel::examine()
{
    examiner_.run<std::optional<Insight>>(
        [level = *level_](const IsCancelled& isCancelled) {
            return Insight::of(*level, isCancelled);
        },
        [this](std::optional<std::optional<Insight>> found) {
            insight_ = std::move(found).value_or(std::nullopt);
            showInsight(tr("This needs a map of at most %1 cells and %2.")
                            .arg(numberText(Insight::mostCells), statesText(Insight::mostStates)));
            if (wantsSuggestions_)
                findSuggestions();
        });
}

void DesignPanel::findSuggestions()
{
    if (!insight_)
        return;
    showSuggestions(tr("Trying every change…"));
    suggester_.run<std::vector<Hardening>>(
        [level = *level_, count = choices_.size()](const IsCancelled& isCancelled) {
            return hardeningsOf(*level, count, isCancelled);
        },
        [this](std::optional<std::vector<Hardening>> found) {
            suggestions_ = std::move(found).value_or(std::vector<Hardening>());
            showSuggestions(tr("No one tile makes it harder."));
        });
}

void DesignPanel::showInsight(const QString& otherwise)
{
    unused_->setVisible(insight_.has_value());
    lost_->setVisible(insight_.has_value());
    needless_->setVisible(insight_ && level_->puzzle().hasLinks());
    emit overlayChanged();
    if (!insight_)
        return routes_->setText(otherwise);
    routes_->setText((insight_->shortestRoutes < Insight::countless
                          ? tr("Shortest routes: %1")
                          : tr("Shortest routes: %1 or more"))
                         .arg(numberText(insight_->shortestRoutes)));
    unused_->setText(
        tr("Tiles on none of them: %1").arg(numberText(std::ssize(insight_->unusedTiles))));
    needless_->setText(
        tr("Switches never needed: %1").arg(numberText(std::ssize(insight_->needlessSwitches))));
    lost_->setText(tr("States that cannot win: %1 of %2")
                       .arg(numberText(insight_->lostCount), numberText(insight_->stateCount)));
}

void DesignPanel::showSuggestions(const QString& otherwise)
{
    advice_->setText(otherwise);
    advice_->setVisible(suggestions_.empty() && !otherwise.isEmpty());
    for (std::size_t place = 0; place < choices_.size(); ++place) {
        choices_.at(place)->setVisible(place < suggestions_.size());
        if (place >= suggestions_.size())
            continue;
        const auto [cell, tile, moves] = suggestions_[place];
        const QString change = tile == Tile::Blocked
            ? tr("Remove %1").arg(wordingOf(level_->puzzle()).cellName(cell))
            : tr("%1 at %2")
                  .arg(wordingOf(level_->puzzle()).tileName(tile),
                       wordingOf(level_->puzzle()).cellName(cell));
        choices_.at(place)->setText(QStringLiteral("%1.  %2  →  %3")
                                        .arg(QString::number(place + 1), change, movesText(moves)));
        choices_.at(place)->setShortcut(
            QKeySequence(QStringLiteral("Alt+%1").arg(place + 1))); // A new text clears it.
    }
    emit overlayChanged();
}

} // namespace gridwave
