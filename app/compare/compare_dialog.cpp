#include "app/compare/compare_dialog.h"

#include "app/controls/transport.h"
#include "app/controls/waiting.h"
#include "app/controls/widgets.h"
#include "app/document/edits.h"
#include "app/wording/mistake_wording.h"
#include "core/generate/exposing.h"
#include "core/puzzles/puzzle_list.h"

#include "app/export/export_dialog.h"
#include "app/export/on_screen.h"
#include <QListWidget>
#include <QRandomGenerator>

namespace gridwave {

CompareDialog::CompareDialog(QWidget* parent, Session& session, const Mistake* mistake,
                             QString pathStem)
    : StageDialog(parent, session), session_(session),
      mistake_(mistake ? mistake : &allMistakes().front()), pathStem_(std::move(pathStem)),
      title_(plainLabel({}, "title")), explanation_(proseLabel()),
      status_(proseLabel({}, "heading")), right_(new ComparedSide(true, session, player_)),
      wrong_(new ComparedSide(false, session, player_))
{
    setWindowTitle(tr("Compare with a Mistake"));
    addBoard(right_->board());
    addBoard(wrong_->board());
    player_.setAnimated(session.preferences().isOn(Option::Motion));
    addCommands();
    gallery_ = makeGallery();
    QBoxLayout* row = rowOf({gallery_}, 0);
    row->addLayout(makeStage(), 1);
    setLayout(row);

    connect(&player_, &Player::changed, this, &CompareDialog::showMoment);
    connect(timeline_, &Timeline::dragged, &player_, &Player::seekNearestStep);
    connect(&session, &Session::findingsChanged, this, &CompareDialog::compareAfresh);
    connect(&right_->board(), &SceneView::steered, this,
            [this] { wrong_->board().follow(right_->board()); });
    connect(&wrong_->board(), &SceneView::steered, this,
            [this] { right_->board().follow(wrong_->board()); });
    compareAfresh();
    followPresenting();
}

/// As in the window, a presentation keeps only what the class has to see.
void CompareDialog::arrange(bool isPresenting)
{
    for (QWidget* part :
         {static_cast<QWidget*>(gallery_), explanation_->parentWidget(), transport_})
        part->setHidden(isPresenting);
}

void CompareDialog::addCommands()
{
    const auto hasComparison = [this] { return comparison_.has_value(); };
    addTransportCommands(
        actions_, nullptr, [this]() -> Player& { return player_; }, hasComparison);
    addSpeedCommands(
        actions_, nullptr, [this]() -> Player& { return player_; }, hasComparison);
    const auto addStepSize = [&](StepSize stepSize, const char* id, const QString& text,
                                 Qt::Key key) {
        actions_.add(nullptr, id, text)
            .keys({key})
            .chosenIf([=, this] { return track_.stepSize == stepSize; })
            .does([=, this] {
                track_.stepSize = stepSize;
                showMoment();
            });
    };
    addStepSize(StepSize::Move, "by-move", Words::tr("move"), Qt::Key_M);
    addStepSize(StepSize::State, "by-state", Words::tr("state"), Qt::Key_S);
    actions_.add(nullptr, "difference", tr("Go to the first difference"))
        .keys({Qt::Key_D})
        .enabledIf([this] { return comparison_ && comparison_->firstDifference(); })
        .does([this] {
            track_.stepSize = StepSize::Move;
            player_.seek(comparison_->firstDifference().value());
        });
    actions_.add(nullptr, "hide-answer", Words::tr("&Hide the Answer"))
        .keys({Qt::Key_V})
        .does([this] {
            session_.set(&Shown::isAnswerHidden, !session_.shown().isAnswerHidden);
            status_->setText(statusText());
            showMoment();
        });
    actions_.add(nullptr, "expose", tr("Make a map that exposes it"))
        .keys({Qt::Key_G})
        .does([this] { addExposingMap(); });
    actions_.add(nullptr, "export", Words::tr("&Export…"))
        .keys({QKeySequence("Ctrl+Shift+E")})
        .enabledIf(hasComparison)
        .does([this] { exportComparison(); });
}

QListWidget* CompareDialog::makeGallery()
{
    QListWidget* list = menuList(tr("Mistakes"));
    list->setObjectName("gallery");
    list->setFixedWidth(236);
    std::optional<std::string_view> group;
    for (const Mistake& mistake : allMistakes()) {
        if (std::exchange(group, mistake.puzzle) != mistake.puzzle)
            addHeadingTo(*list,
                         mistake.puzzle.empty() ? tr("Any puzzle")
                                                : wordingOf(*findPuzzle(mistake.puzzle)).name());
        auto* item = new QListWidgetItem(wordingOf(mistake).title, list);
        item->setData(Qt::UserRole, nameOf(mistake));
        if (&mistake == mistake_)
            list->setCurrentItem(item);
    }
    connect(list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (const Mistake* chosen = findMistake(item->data(Qt::UserRole).toString().toStdString()))
            mistake_ = chosen;
        compareAfresh();
    });
    return list;
}

QBoxLayout* CompareDialog::makeStage()
{
    status_->setObjectName("exposure");
    status_->setAlignment(Qt::AlignVCenter);
    QBoxLayout* sides = rowOf({right_, wrong_}, 16);
    sides->setStretch(0, 1);
    sides->setStretch(1, 1);
    auto* column = new QVBoxLayout;
    column->setContentsMargins(18, 12, 16, 6);
    column->setSpacing(6);
    column->addWidget(title_);
    column->addWidget(new SteadyLabel(explanation_, 40));
    column->addLayout(
        rowOf({new SteadyLabel(status_, 38), buttonFor(actions_["expose"], "outlined"),
               buttonFor(actions_["difference"], "outlined")}));
    column->addLayout(sides, 1);
    transport_->setLayout(makeTransport());
    column->addWidget(transport_);
    return column;
}

QBoxLayout* CompareDialog::makeTransport()
{
    QBoxLayout* row = transportButtons(actions_);
    row->addWidget(choiceButton(Words::tr("Size of a step"), Words::tr("Step: %1"),
                                {actions_["by-move"], actions_["by-state"]}));
    row->addWidget(speedButton(actions_));
    timeline_->setFixedHeight(60);
    row->addWidget(timeline_, 1);
    row->addWidget(buttonFor(actions_["export"], "outlined"));
    return row;
}

void CompareDialog::compareAfresh()
{
    const MistakeWording wording = wordingOf(*mistake_);
    title_->setText(wording.title + "  ·  " + nameOf(*mistake_));
    explanation_->setText(wording.explanation);
    right_->setCode(wording.rightCode);
    wrong_->setCode(wording.wrongCode);
    worker_.cancel();
    showComparison(std::nullopt);
    const Map& map = session_.document().current().map;
    if (session_.findings().analysis() && mistake_->isFor(session_.shown().puzzle())
        && map.rows() * map.columns() <= Comparison::mostCells)
        worker_.run<Comparison>(
            [analysis = session_.findings().latest,
             &mistake = *mistake_](const IsCancelled& isCancelled) {
                return Comparison(analysis, mistake, isCancelled);
            },
            std::bind_front(&CompareDialog::showComparison, this));
}

void CompareDialog::showComparison(std::optional<Comparison> comparison)
{
    comparison_ = std::move(comparison);
    const std::optional<Comparison>& shown = comparison_;

    track_.recordings =
        shown ? std::vector{shown->right(), shown->wrong()} : std::vector<Recording>();
    timeline_->display({.recordings = track_.recordings,
                        .firstDifference = shown ? shown->firstDifference() : std::nullopt,
                        .theme = &session_.preferences().theme()});
    status_->setText(statusText());
    const bool isExposed = shown && shown->isExposed();
    setRole(*findChild<QWidget*>("expose-button"), isExposed ? "outlined" : "primary");
    setRole(*findChild<QWidget*>("difference-button"), isExposed ? "primary" : "outlined");
    player_.seek(0);
}

void CompareDialog::showMoment()
{
    const std::optional<Comparison>& shown = comparison_;
    const bool tells = shown && !session_.shown().isAnswerHidden;
    right_->setResult(tells ? std::optional(shown->rightResult()) : std::nullopt, true);
    wrong_->setResult(tells ? std::optional(shown->wrongResult()) : std::nullopt,
                      tells && shown->wrongResult() == shown->rightResult());
    right_->setFrame(
        shown ? std::optional(shown->right().frameAt(player_.position(), track_.stepSize))
              : std::nullopt,
        tells);
    wrong_->setFrame(
        shown ? std::optional(shown->wrong().frameAt(player_.position(), track_.stepSize))
              : std::nullopt,
        tells);
    timeline_->setPlayhead(static_cast<double>(player_.position()));
    actions_.refresh();
}

QString CompareDialog::statusText() const
{
    const Map& map = session_.document().current().map;
    if (comparison_ && session_.shown().isAnswerHidden)
        return Words::tr("The answer is hidden. Press V to reveal it.");
    if (comparison_)
        return exposureSentence(*comparison_);
    if (!mistake_->isFor(session_.shown().puzzle()))
        return tr("This mistake needs a map of its own puzzle.");
    if (map.rows() * map.columns() > Comparison::mostCells)
        return tr("This map is too large to compare on.");
    if (session_.findings().phase == Findings::Phase::Stopped)
        return tr("The search was stopped.");
    return session_.findings().answer.kind == Answer::Kind::Unfinished
        ? tr("This map is unfinished.")
        : tr("Searching…");
}

void CompareDialog::addExposingMap()
{
    const Puzzle& puzzle = mistake_->isFor(session_.shown().puzzle())
        ? session_.shown().puzzle()
        : *findPuzzle(mistake_->puzzle.empty() ? "maze" : mistake_->puzzle);
    const auto generate = [&puzzle, &mistake = *mistake_](const OnProgress& onProgress) {
        Dice dice(QRandomGenerator::global()->generate());
        return smallLevelExposing(mistake, puzzle, dice, onProgress);
    };
    std::optional<Level> level =
        waitFor<std::optional<Level>>(this, tr("Generating…"), generate).value_or(std::nullopt);
    if (!level)
        return;
    level->title = wordingOf(*mistake_).title.toStdString();
    for (const ComparedSide* side : {right_, wrong_}) {
        side->board().fit();
        side->board().setMarks({});
    }
    insertLevels(session_.document(), Words::tr("Add Map"), {std::move(*level)});
}

void CompareDialog::exportComparison()
{
    player_.setPlaying(false);
    ExportOptions options =
        optionsLike(lanesOf(comparison_.value()), track_.stepSize, session_.preferences().theme());
    options.title = wordingOf(*mistake_).title;
    options.shown.isAnswerHidden = session_.shown().isAnswerHidden;
    ExportDialog dialog(this, options, session_.findings().analysis(),
                        track_.stepsTo(player_.position()), pathStem_,
                        session_.preferences().settings());
    if (dialog.exec() == QDialog::Accepted)
        showHint(dialog.outcome());
}

} // namespace gridwave
