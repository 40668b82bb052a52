#include "app/io/files/import/preview_pane.h"

#include "app/base/wording/messages.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/editor/controls/widgets.h"
#include "app/editor/playback/findings.h"
#include "core/formats/maps/ends.h"
#include "core/wave/fewest_moves.h"

#include <QActionGroup>
#include <QSpinBox>

namespace gridwave {

PreviewPane::PreviewPane(const Theme& theme, const Legend& given)
    : board_(new EndsBoard(theme)), placesStart_(new QAction(tr("Start"), this)),
      placesTarget_(new QAction(tr("Target"), this)), number_(new QSpinBox),
      summary_(plainLabel({}, "pending"))
{
    if (given.from)
        placed_[0][Tile::Start] = *given.from;
    if (given.to)
        placed_[0][Tile::Target] = *given.to;
    auto* group = new QActionGroup(this);
    for (QAction* action : {placesStart_, placesTarget_})
        group->addAction(action)->setCheckable(true);
    placesStart_->setChecked(true);
    number_->setAccessibleName(tr("The map that is shown"));
    number_->setPrefix(tr("Map "));
    number_->hide();
    summary_->setObjectName("summary");
    summary_->setFixedHeight(32);
    summary_->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(board_, 1);
    column->addLayout(
        rowOf({plainLabel(tr("Click to place:"), "faint"),
               segmentsFor({placesStart_, placesTarget_}, "mode"), nullptr, number_, summary_},
              8));
    setFocusProxy(board_);
    connect(board_, &EndsBoard::chosen, this, &PreviewPane::place);
    connect(number_, &QSpinBox::valueChanged, this, &PreviewPane::refresh);
}

void PreviewPane::showLevels(std::vector<Level> levels)
{
    // In a map of another size, the same cells would be other places.
    std::erase_if(placed_, [&](const auto& ends) {
        return ends.first < std::min(levels.size(), levels_.size())
            && levels[ends.first].map.area() != levels_[ends.first].map.area();
    });
    levels_ = std::move(levels);
    const QSignalBlocker unheard(number_);
    number_->setRange(1, std::max(1, static_cast<int>(levels_.size())));
    number_->setSuffix(tr(" of %1").arg(levels_.size()));
    number_->setVisible(levels_.size() > 1);
    refresh();
}

std::size_t PreviewPane::shownIndex() const
{
    return static_cast<std::size_t>(number_->value() - 1);
}

Level PreviewPane::withPlacedEnds(std::size_t index) const
{
    Level level = levels_[index];
    if (const auto ends = placed_.find(index); ends != placed_.end()) {
        for (const auto& [mark, cell] : ends->second) {
            if (level.map.contains(cell) && !level.puzzle->isMapless())
                moveEnd(level.map, mark, cell);
        }
    }
    return level;
}

std::vector<Level> PreviewPane::levels() const
{
    std::vector<Level> levels;
    for (std::size_t index = 0; index < levels_.size(); ++index)
        markGapsAsEnds(levels.emplace_back(withPlacedEnds(index)).map);
    return levels;
}

void PreviewPane::place(Cell cell)
{
    Level shown = withPlacedEnds(shownIndex());
    Placed& ends = placed_[shownIndex()];
    const Tile mark = placesStart_->isChecked() ? Tile::Start : Tile::Target;
    const Tile other = mark == Tile::Start ? Tile::Target : Tile::Start;
    // The other end stays in the gap that it was offered, unless this one takes its place.
    if (markGapsAsEnds(shown.map) && shown.map.find(other, 2).size() == 1)
        ends[other] = shown.map.find(other, 1).front();
    std::erase_if(ends, [cell](const auto& end) { return end.second == cell; });
    ends[mark] = cell;
    (mark == Tile::Start ? placesTarget_ : placesStart_)->setChecked(true);
    refresh();
}

void PreviewPane::refresh()
{
    advice_.clear();
    summary_->setVisible(!levels_.empty());
    if (levels_.empty()) {
        board_->showLevel(std::nullopt);
        return emit adviceChanged();
    }
    Level level = withPlacedEnds(shownIndex());
    if (markGapsAsEnds(level.map))
        advice_ = tr("The gaps in the border are taken as the ends; click a cell to move one.");
    const std::vector<MapFault> problems = unfinishedParts(*level.puzzle, level.map);
    const Answer found = Answer::of(level, {});
    for (QAction* placing : {placesStart_, placesTarget_})
        placing->setEnabled(!level.puzzle->isMapless());
    const bool hasRoute = found.kind == Answer::Kind::Route;
    const QString answer =
        hasRoute && !found.isCost ? movesText(found.distance) : answerText(found);
    if (!problems.empty()) {
        const bool needsStart = problems.front().kind <= MapFault::Kind::ManyStarts;
        (needsStart ? placesStart_ : placesTarget_)->setChecked(true);
        advice_ = joined({faultSentence(*level.puzzle, problems.front()),
                          tr("Click a cell, or use the arrows and Space.")});
    }
    for (const auto& [mark, cell] : placed_[shownIndex()]) {
        if (!level.map.contains(cell))
            advice_ = joined({tr("%1 is outside the map.")
                                  .arg(wordingOf(*level.puzzle->on(level.map)).cellName(cell)),
                              advice_});
    }
    summary_->setText(wordingOf(*level.puzzle).sizeOf(level.map) + "  ·  " + answer);
    setRole(*summary_, hasRoute ? "good" : problems.empty() ? "bad" : "pending");
    board_->showLevel(std::move(level));
    emit adviceChanged();
}

} // namespace gridwave
