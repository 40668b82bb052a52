#include "app/exercises/exercise_dialog.h"

#include "app/board/pictures.h"
#include "app/board/queue_strip.h"
#include "app/canvas/editor.h"
#include "app/controls/painted_widget.h"
#include "app/controls/widgets.h"
#include "app/exercises/exercise_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"
#include "core/exercises/edit_exercise.h"
#include "core/puzzles/puzzle_list.h"

#include "app/controls/style.h"
#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>

namespace gridwave {
ExerciseDialog::ExerciseDialog(QWidget* parent, Session& session)
    : StageDialog(parent, session),
      progress_(session.preferences().settings()), code_{session.shown().puzzle().codeLetter()
                                                             ? session.shown().level->puzzle
                                                             : allPuzzles().front(),
                                                         ExerciseKind::Queue, 0},
      codeField_(new QLineEdit), title_(plainLabel({}, "title")), score_(plainLabel({}, "faint")),
      task_(proseLabel()), tip_(proseLabel({}, "faint")),
      feedback_(proseLabel({}, "quiet-feedback")), board_(new ExerciseBoard(session.theme()))
{
    setWindowTitle(tr("Exercises"));
    addBoard(*board_);
    addCommands();
    makeStage();
    QBoxLayout* row = rowOf({makeChooser()}, 0);
    row->addLayout(stage_, 1);
    setLayout(row);
    followPresenting();
    connect(board_, &ExerciseBoard::chosen, this, &ExerciseDialog::respond);
    startFresh(*code_.puzzle, ExerciseKind::Queue);
}

void ExerciseDialog::addCommands()
{
    const auto isDoing = [this](ExerciseKind kind) {
        return [this, kind] { return code_.kind == kind && !exercise_->isDone(); };
    };
    const auto isOpen = [this] { return !exercise_->isDone(); };
    actions_.add(nullptr, "all", tr("That is all"))
        .keys({Qt::Key_A})
        .enabledIf(isDoing(ExerciseKind::Layer))
        .does([this] { respond(NoState()); });
    actions_.add(nullptr, "refused", tr("It is refused"))
        .keys({Qt::Key_R})
        .enabledIf(isDoing(ExerciseKind::Landing))
        .does([this] { respond(NoState()); });
    actions_.add(nullptr, "wait", tr("Wait a minute"))
        .keys({Qt::Key_W})
        .icon("wait")
        .enabledIf([this, isWalking = isDoing(ExerciseKind::Route)] {
            return isWalking() && std::ranges::count(code_.puzzle->moves(), Move::Wait) > 0;
        })
        .does([this] { respond(Move::Wait); });
    actions_.add(nullptr, "show-step", tr("Show this step"))
        .keys({Qt::Key_S})
        .enabledIf([this] { return !exercise_->isDone() && exercise_->stepCount() > 1; })
        .does([this] { showStep(); });
    actions_.add(nullptr, "model", tr("Model answer"))
        .keys({Qt::Key_M})
        .enabledIf(isOpen)
        .does([this] { showModelAnswer(); });
    actions_.add(nullptr, "fresh", tr("New map")).keys({Qt::Key_N}).does([this] {
        startFresh(*code_.puzzle, code_.kind);
    });
    addTileCommands();
    addMemoryCommands();
}

/// An exercise has one key or one switch, so there are two boards to choose from.
void ExerciseDialog::addMemoryCommands()
{
    for (const int memory : {0, 1}) {
        actions_.add(nullptr, QStringLiteral("memory-%1").arg(memory), tr("Board"))
            .keys({QKeySequence(QString::number(memory + 1))})
            .enabledIf([this] { return board_->memoryCount() > 1; })
            .updatedBy([this, memory](QAction& action) {
                if (action.isEnabled())
                    action.setText(
                        wordingOf(*code_.puzzle).memoryName(code_.puzzle->planeOf(0, memory)));
            })
            .chosenIf([this, memory] { return board_->memory() == memory; })
            .does([this, memory] { board_->setMemory(memory); });
    }
    connect(board_, &ExerciseBoard::memoryChanged, this, [this] { actions_.refresh(); });
}

void ExerciseDialog::addTileCommands()
{

    for (std::size_t place = 0; place + 2 < maxTileCount; ++place) {
        const auto tile = [this, place] { return paintableTiles(exercise_->level()).at(place); };
        actions_.add(nullptr, QStringLiteral("tile-%1").arg(place), Words::tr("Tile"))
            .keys({QKeySequence(QString::number(place + 1))})
            .enabledIf([=, this] {
                return code_.kind == ExerciseKind::Edit && !exercise_->isDone()
                    && place < paintableTiles(exercise_->level()).size();
            })
            .updatedBy([=, this](QAction& action) {
                if (!action.isEnabled())
                    return;
                action.setText(wordingOf(*code_.puzzle).tileName(tile()));
                action.setIcon(
                    tilePicture(*code_.puzzle, tile(), 20, session().theme(), devicePixelRatioF()));
            })
            .chosenIf([=, this] {
                return place < paintableTiles(exercise_->level()).size() && tile() == tile_;
            })
            .does([=, this] {
                board_->setTile(tile_ = tile());
                actions_.refresh();
            });
    }
}

QWidget* ExerciseDialog::makeChooser()
{
    kinds_ = menuList(tr("Exercises"));
    kinds_->setObjectName("exercises");
    kinds_->setFixedWidth(236);
    for (const Puzzle* puzzle : allPuzzles()) {
        if (!puzzle->codeLetter())
            continue;
        addHeadingTo(*kinds_, wordingOf(*puzzle).name());
        for (const ExerciseKind kind : allExerciseKinds)
            (new QListWidgetItem(kinds_))
                ->setData(Qt::UserRole,
                          QString::fromStdString(ExerciseCode{puzzle, kind, 0}.text()));
    }
    connect(kinds_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        const auto chosen = ExerciseCode::read(item->data(Qt::UserRole).toString().toStdString());
        if (chosen && (chosen->puzzle != code_.puzzle || chosen->kind != code_.kind))
            returnTo(*chosen->puzzle, chosen->kind);
    });
    return kinds_;
}

void ExerciseDialog::makeStage()
{
    task_->setObjectName("task");
    score_->setObjectName("score");
    feedback_->setObjectName("feedback");
    feedback_->setAlignment(Qt::AlignVCenter);
    codeField_->setObjectName("code");
    codeField_->setAccessibleName(tr("Code"));
    codeField_->setToolTip(tr("Everyone who types this code and presses Enter gets this map"));
    codeField_->setFixedWidth(138);
    setRole(*codeField_, "code");
    connect(codeField_, &QLineEdit::returnPressed, this, &ExerciseDialog::startTypedCode);
    queue_ = new PaintedWidget(tr("Queue"), [this](QPainter& painter, const QRectF& rect) {
        if (const std::optional<Frame> frame = exercise_->worktop().frame)
            paintQueueStrip(painter, rect, *frame, session().theme());
    });
    queue_->setFixedHeight(80);

    heading_->setLayout(rowOf({title_, nullptr, plainLabel(tr("Class code"), "faint"), codeField_,
                               buttonFor(actions_["fresh"], "outlined")}));
    buttons_->setLayout(makeButtons());
    stage_ = new QGridLayout;
    stage_->setContentsMargins(18, 10, 16, 10);
    stage_->setSpacing(6);
    stage_->setColumnStretch(0, 1);
    stage_->setRowStretch(2, 1);
    for (QLabel* label : {task_, tip_, feedback_})
        stage_->addWidget(new SteadyLabel(label, 0));
    for (QWidget* part : {heading_, static_cast<QWidget*>(board_), queue_, buttons_})
        stage_->addWidget(part);
}

/// In a room the words stand beside the board, so that both can be large.
void ExerciseDialog::arrange(bool isPresenting)
{
    const auto put = [this](QWidget* part, QRect cells) {
        stage_->removeWidget(part);
        stage_->addWidget(part, cells.y(), cells.x(), cells.height(), cells.width());
    };
    const auto putText = [&, scale = magnificationOf(*this)](QLabel* label, int row, int atDesk,
                                                             int inRoom) {
        label->parentWidget()->setFixedHeight(qRound(scale * (isPresenting ? inRoom : atDesk)));
        put(label->parentWidget(), {isPresenting ? 1 : 0, row, 1, 1});
    };
    const int columns = isPresenting ? 2 : 1;
    kinds_->setHidden(isPresenting);
    stage_->setColumnMinimumWidth(1, isPresenting ? qRound(320 * magnificationOf(*this)) : 0);
    put(heading_, {0, 0, columns, 1});
    putText(task_, 1, 40, 120);
    put(board_, isPresenting ? QRect(0, 1, 1, 3) : QRect(0, 2, 1, 1));
    putText(tip_, isPresenting ? 2 : 3, 34, 110);
    put(queue_, {0, 4, columns, 1});
    putText(feedback_, isPresenting ? 3 : 5, 52, 130);
    put(buttons_, {0, 6, columns, 1});
    board_->setFocus();
}

QBoxLayout* ExerciseDialog::makeButtons()
{
    QBoxLayout* row =
        rowOf({passingButtonFor(actions_["all"], "primary"),
               passingButtonFor(actions_["refused"], "primary"), passingButtonFor(actions_["wait"]),
               passingButtonFor(actions_["memory-0"]), passingButtonFor(actions_["memory-1"])});
    for (int place = 0; place + 2 < maxTileCount; ++place)
        row->addWidget(passingButtonFor(actions_[QStringLiteral("tile-%1").arg(place)]));
    row->addLayout(rowOf({nullptr, score_, passingButtonFor(actions_["show-step"]),
                          buttonFor(actions_["model"], "outlined")},
                         8),
                   1);
    return row;
}

void ExerciseDialog::startFresh(const Puzzle& puzzle, ExerciseKind kind)
{
    start({&puzzle, kind, QRandomGenerator::global()->bounded(ExerciseCode::numberCount)});
}

void ExerciseDialog::startTypedCode()
{
    // Normalising reads the wide letters of a Chinese keyboard.
    if (const auto code = ExerciseCode::read(
            codeField_->text().normalized(QString::NormalizationForm_KC).toStdString()))
        start(*code);
    else
        showFeedback(tr("That is not a code. One has two letters and four digits, such as %1.")
                         .arg(QString::fromStdString(code_.text())),
                     "bad-feedback");
}

void ExerciseDialog::start(ExerciseCode code)
{
    takeUp({code, code.make(), !progress_.hasSeenAnswer(QString::fromStdString(code.text()))});
}

void ExerciseDialog::returnTo(const Puzzle& puzzle, ExerciseKind kind)
{
    if (auto left = left_.extract({&puzzle, kind}))
        takeUp(std::move(left.mapped()));
    else
        startFresh(puzzle, kind);
}

void ExerciseDialog::takeUp(LeftExercise next)
{
    if (exercise_) // Keeping it also serves the board, which still shows it.
        left_.insert_or_assign({code_.puzzle, code_.kind},
                               LeftExercise{code_, std::move(exercise_), isScored_});
    code_ = next.code;
    exercise_ = std::move(next.exercise);
    isScored_ = next.isScored;
    board_->setTile(tile_ = Tile::Blocked);
    board_->fit();
    board_->setMarks({});
    board_->setFocus();
    codeField_->setText(QString::fromStdString(code_.text()));
    // The rules say to reach the target, which most exercises do not ask for.
    showFeedback(isAnsweredWithStates(code_.kind) ? tr("Each click is marked here at once.")
                                                  : wordingOf(*code_.puzzle).rules(),
                 "quiet-feedback");
    refresh();
    board_->setMemory(0);
}

void ExerciseDialog::respond(const Response& response)
{
    if (exercise_->isDone())
        return;
    const Mark mark = exercise_->respond(response);
    take(mark);
    if (const State* state = std::get_if<State>(&response);
        state && !mark.isRight() && mark.reason != Mark::Reason::NoAnswer)
        board_->showWrong(*state);
}

void ExerciseDialog::showStep()
{
    progress_.noteAnswerSeen(QString::fromStdString(code_.text()));
    take(exercise_->showStep());
}

void ExerciseDialog::showModelAnswer()
{

    while (!exercise_->isDone())
        showStep();
    showFeedback(modelAnswerText(code_, *exercise_), "quiet-feedback");
}

void ExerciseDialog::take(const Mark& mark)
{
    if (mark.isRight() && exercise_->isDone() && isScored_)
        progress_.record(*code_.puzzle, code_.kind, exercise_->score());
    const QString text = markText(code_.kind, mark, *exercise_);
    if (mark.isRight())
        showFeedback("✓  " + text, "good-feedback");
    else if (mark.reason != Mark::Reason::NoAnswer)
        showFeedback("✗  " + text, "bad-feedback");
    else if (!text.isEmpty())
        showFeedback(text, "quiet-feedback");
    refresh();
}

void ExerciseDialog::showFeedback(const QString& text, const char* role)
{
    feedback_->setText(text);
    setRole(*feedback_, role);
}

void ExerciseDialog::refresh()
{
    const Worktop worktop = exercise_->worktop();
    board_->show(worktop, code_.kind, !exercise_->isDone());
    const Scene scene = board_->scene().value();
    title_->setText(exerciseTitle(code_.kind));
    task_->setText(exercise_->isDone() && !isScored_ ? tr(
                       "Finished. It earns no score, since you have seen this map's answer before.")
                                                     : taskText(code_.kind, *exercise_));
    tip_->setText(
        joined({wordingOf(*code_.puzzle).timeTip(static_cast<int>(scene.time())),
                isAnsweredWithStates(code_.kind) ? wordingOf(*code_.puzzle).stateTip() : QString(),
                board_->memoryCount() > 1 ? tr("Choose the board below, and then click the cell.")
                                          : QString()}));
    score_->setText(
        code_.kind == ExerciseKind::Layer || code_.kind == ExerciseKind::Edit
            ? QString()
            : tr("%1 of %2 done").arg(exercise_->stepsDone()).arg(exercise_->stepCount()));
    queue_->setVisible(worktop.frame.has_value());
    queue_->update();
    actions_.refresh();
    listScores();
}

void ExerciseDialog::listScores()
{
    for (int row = 0; row < kinds_->count(); ++row) {
        const auto listed =
            ExerciseCode::read(kinds_->item(row)->data(Qt::UserRole).toString().toStdString());
        if (!listed)
            continue;
        const QString best = progress_.timesDone(*listed->puzzle, listed->kind) > 0
            ? "  ·  " + QString::number(progress_.bestScore(*listed->puzzle, listed->kind)) + u'%'
            : QString();
        kinds_->item(row)->setText(exerciseTitle(listed->kind) + best);
        if (listed->puzzle == code_.puzzle && listed->kind == code_.kind)
            kinds_->setCurrentRow(row);
    }
}

} // namespace gridwave
