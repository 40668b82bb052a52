#include "app/editor/controls/conventions_dialog.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/editor/controls/form_dialog.h"
#include "app/editor/controls/order_strip.h"
#include "app/editor/controls/widgets.h"
#include "core/puzzles/puzzle_list.h"

#include <QPushButton>

#include <algorithm>

namespace gridwave {
namespace {

/// The one place where the conventions are set.
class ConventionsDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ConventionsDialog)

public:
    ConventionsDialog(QWidget* parent, const SharedLevel& level, const Theme& theme);

    Conventions conventions() const;

private:
    QComboBox* addChoiceNamed(const char* name, const QString& label, const QStringList& choices);
    void display(const Conventions& conventions);
    void showExample();

    Level example_;
    std::vector<Move> usual_; ///< The directions of its puzzle, or else the four.
    std::vector<Move> begun_; ///< The same in the order that was given.
    std::vector<Move> given_; ///< It may also name those of other puzzles.
    OrderStrip* order_;
    QComboBox* first_;
    QComboBox* cells_;
    QComboBox* directions_;
    QComboBox* goalTest_;
    QLabel* sentence_ = proseLabel({}, "quiet-finding");
};

ConventionsDialog::ConventionsDialog(QWidget* parent, const SharedLevel& level, const Theme& theme)
    : FormDialog(parent, tr("Conventions")), example_(*level), order_(new OrderStrip(theme))
{
    std::ranges::remove_copy_if(level.puzzle().usualMoves(), std::back_inserter(usual_), isOwn);
    if (usual_.empty()) { // Its states are no cells of a board, so it makes no example.
        usual_.assign(fourMoves.begin(), fourMoves.end());
        example_ = {&plainPuzzle(), Map(1, 1, Tile::Start)};
    }
    order_->setObjectName("order");
    order_->setAccessibleName(tr("Order of moves"));
    sentence_->setObjectName("example");
    sentence_->setMinimumHeight(76);
    sentence_->setAlignment(Qt::AlignTop);
    form().addRow(tr("&Order of moves:"), order_);
    form().addRow(
        QString(),
        plainLabel(tr("Drag an arrow, or move it with Shift+Left and Shift+Right."), "faint"));
    first_ = addChoiceNamed("count-from", tr("Count &from:"), {"0", "1"});
    cells_ = addChoiceNamed(
        "cells", tr("A c&ell is:"),
        {tr("(row, column)"), tr("(x, y), with y growing down"), tr("(x, y), with y growing up")});
    directions_ = addChoiceNamed("directions", tr("&Directions:"),
                                 {tr("up, down, left, right"), tr("north, south, west, east")});
    goalTest_ = addChoiceNamed(
        "goal-test", tr("Test for the &goal:"),
        {tr("when a state leaves the queue"), tr("when a state joins it, if the method allows")});
    form().addRow(sentence_);
    QPushButton* reset = sideButton(tr("&Reset"));
    form().addRow(rowOf({plainLabel(tr("They hold for this document, and for new ones."), "faint"),
                         nullptr, reset}));
    setMinimumWidth(540);

    display(level->map.conventions());
    showExample();
    connect(order_, &OrderStrip::changed, this, &ConventionsDialog::showExample);
    for (QComboBox* box : {first_, cells_, directions_, goalTest_})
        connect(box, &QComboBox::currentIndexChanged, this, &ConventionsDialog::showExample);
    connect(reset, &QPushButton::clicked, this, [this] { display({}); });
}

QComboBox* ConventionsDialog::addChoiceNamed(const char* name, const QString& label,
                                             const QStringList& choices)
{
    QComboBox* box = addChoice(label, choices);
    box->setObjectName(name);
    return box;
}

void ConventionsDialog::display(const Conventions& conventions)
{
    given_ = conventions.order;
    begun_ = usual_;
    std::ranges::stable_sort(
        begun_, {}, [this](Move move) { return std::ranges::find(given_, move) - given_.begin(); });
    order_->setOrder(begun_);
    first_->setCurrentIndex(conventions.first);
    cells_->setCurrentIndex(static_cast<int>(conventions.cells));
    directions_->setCurrentIndex(conventions.usesCompass ? 1 : 0);
    goalTest_->setCurrentIndex(conventions.testsGoalOnJoining ? 1 : 0);
}

Conventions ConventionsDialog::conventions() const
{
    std::vector<Move> order = given_;
    if (order_->order() != begun_) {
        std::erase_if(order, [this](Move move) { return std::ranges::count(usual_, move) > 0; });
        if (order_->order() != usual_)
            order.insert(order.begin(), order_->order().begin(), order_->order().end());
    }
    return {order, first_->currentIndex(), static_cast<Conventions::Cells>(cells_->currentIndex()),
            directions_->currentIndex() == 1, goalTest_->currentIndex() == 1};
}

void ConventionsDialog::showExample()
{
    example_.map.setConventions(conventions());
    const std::shared_ptr<const Puzzle> puzzle = example_.puzzle->on(example_.map);
    const std::optional<State> start = puzzle->startOf(example_.map);
    sentence_->setText(
        joined({start ? Words::tr("The start is %1.").arg(wordingOf(*puzzle).stateName(*start))
                      : QString(),
                moveOrderSentence(*puzzle)}));
}

} // namespace

std::optional<Conventions> askForConventions(QWidget* parent, const SharedLevel& level,
                                             const Theme& theme)
{
    ConventionsDialog dialog(parent, level, theme);
    return dialog.isAccepted() ? std::optional(dialog.conventions()) : std::nullopt;
}

} // namespace gridwave
