#include "app/classroom/exercises/exercise_stage.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/exercises/moral.h"
#include "app/editor/controls/painted_widget.h"
#include "app/editor/controls/prompts.h"
#include "app/painting/cards/queue_strip.h"
#include "app/painting/scene/pictures.h"

#include <QLineEdit>

namespace gridwave {
namespace {

constexpr std::size_t mostTileButtons = 9;

std::optional<State> stateIn(const Response& response)
{
    if (const Distance* distance = std::get_if<Distance>(&response))
        return distance->state;
    const State* state = std::get_if<State>(&response);
    return state ? std::optional(*state) : std::nullopt;
}

} // namespace

ExerciseStage::ExerciseStage(const Session& session)
    : PositionView("exercise"), session_(session), number_(new QLineEdit),
      board_(new ExerciseBoard(session.theme())),
      queue_(new PaintedWidget(tr("Queue"), std::bind_front(&ExerciseStage::paintQueue, this)))
{
    actions_.add(nullptr, "show-step", tr("Show this step"))
        .keys({Qt::Key_S})
        .enabledIf([this] { return isOpen() && exercise_->stepCount() > 1; })
        .does([this] { showStep(); });
    actions_.add(nullptr, "model", tr("Model answer"))
        .keys({Qt::Key_M})
        .enabledIf([this] { return isOpen(); })
        .does([this] { showModelAnswer(); });
    number_->setObjectName("distance");
    number_->setAccessibleName(tr("Distance"));
    number_->setPlaceholderText(tr("Distance"));

    setRole(*number_, "field");
    layOutRound(board_, queue_, number_,
                {passingButtonFor(actions_["show-step"]), passingButtonFor(actions_["model"])});
    actions_.refresh();
    connect(board_, &ExerciseBoard::chosen, this, &ExerciseStage::respond);
    connect(board_, &ExerciseBoard::blankPicked, this, &ExerciseStage::takeFocus);
    connect(board_, &ExerciseBoard::memoryChanged, this, &ExerciseStage::showWords);
    connect(number_, &QLineEdit::returnPressed, this, &ExerciseStage::writeNumber);
}

QList<Prompt::Choice> ExerciseStage::answers()
{
    const auto answer = [this](const char* id, const QString& text, Qt::Key key,
                               const Response& response, const char* role = "primary") {
        return Prompt::Choice{id, text, key, role, [this, response] { respond(response); }};
    };
    if (is(ExerciseKind::Layer))
        return {answer("all", tr("That is all"), Qt::Key_A, NoState())};
    if (is(ExerciseKind::Landing))
        return {answer("refused", tr("It is refused"), Qt::Key_R, NoState())};
    if (takes(Answering::Tiles) && !is(ExerciseKind::Edit))
        return {answer("run", tr("Run the search"), Qt::Key_R, NoState())};
    if (takes(Answering::YesOrNo))
        return {answer("yes", tr("Yes, it must"), Qt::Key_1, YesOrNo{true}),
                answer("no", tr("No, it need not"), Qt::Key_2, YesOrNo{false})};
    if (takes(Answering::Moves) && std::ranges::count(exercise_->puzzle().moves(), Move::Wait) > 0)
        return {answer("wait", tr("Wait a minute"), Qt::Key_W, Move::Wait, "outlined")};
    return {};
}

QList<Prompt::Choice> ExerciseStage::tileChoices()
{
    const Puzzle& puzzle = *exercise_->level().puzzle;
    std::vector<Tile> tiles = exercise_->situation().tiles;
    tiles.resize(std::min(tiles.size(), mostTileButtons));
    QList<Prompt::Choice> choices;
    for (const Tile tile : tiles) {
        const QString number = QString::number(choices.size() + 1);
        const auto pick = [this, tile] {
            board_->setTile(tile);
            showWords();
        };
        choices.append({"tile", wordingOf(puzzle).tileName(tile), number, "outlined", pick,
                        tiles.size() > 4 ? number : QString(),
                        tilePicture(puzzle, tile, 20, session_.theme(), devicePixelRatioF()),
                        tile == board_->tile(), tiles.size() > 4});
    }
    return choices;
}

QList<Prompt::Choice> ExerciseStage::boardChoices() const
{
    const Puzzle& puzzle = exercise_->puzzle();
    const std::vector<int> memories = exercise_->memories();
    if (memories.size() < 2 || !(takes(Answering::States) || takes(Answering::Numbers)))
        return {};
    QList<Prompt::Choice> choices;
    for (const int memory : memories)
        choices.append({.id = "memory",
                        .text = wordingOf(puzzle).memoryName(puzzle.planeOf(0, memory)),
                        .key = QString::number(choices.size() + 1),
                        .role = "outlined",
                        .choose = [this, memory] { board_->setMemory(memory); },
                        .isPicked = memory == board_->memory()});
    return choices;
}

void ExerciseStage::arrange(bool isPresenting)
{
    PositionView::arrange(isPresenting);
    takeFocus();
}

void ExerciseStage::present(Activity& activity, const QString& closing)
{
    activity_ = &activity;
    exercise_ = activity.exercise();
    closing_ = closing;
    hasShownAStep_ = false;
    const std::vector<Tile> tiles = exercise_->situation().tiles;
    board_->setTile(tiles.empty() ? Tile::Blocked : tiles.front());
    board_->fit();
    board_->setAnnotations({});
    number_->clear();
    showBoard();
    // The rules say to reach the target, which most exercises do not ask for.
    if (takes(Answering::Moves) || is(ExerciseKind::Edit))
        say(wordingOf(exercise_->puzzle()).rulesToSolve(exercise_->level().map));
    else
        say(takes(Answering::Tiles) ? tr("Choose a tile, and click or drag on the map.")
                                    : tr("Each step is marked here at once."));
    takeFocus();
}

void ExerciseStage::catchUp()
{
    if (activity_->exercise() == exercise_)
        return;
    present(*activity_, closing_);
    say(tr("You have got further with this task elsewhere, so it goes on from there."));
}

void ExerciseStage::takeFocus()
{
    if (isOpen() && takes(Answering::Numbers))
        number_->setFocus();
    else if (!isWatched_)
        board_->setFocus();
}

void ExerciseStage::writeNumber()
{
    bool isNumber = false; // Normalising reads the wide digits of a Chinese keyboard.
    const int value = number_->text().normalized(QString::NormalizationForm_KC).toInt(&isNumber);
    if (!isNumber || !board_->picked())
        return say(tr("Click a question mark, and then type a whole number."));
    number_->clear();
    respond(Distance{*board_->picked(), value});
}

void ExerciseStage::respond(const Response& response)
{
    if (exercise_->isDone())
        return;
    const Feedback feedback = activity_->respond(response);
    showFeedback();
    emit responded(response, feedback);
    catchUp();
}

void ExerciseStage::showFeedback()
{
    const Response& response = activity_->position().response.value();
    const Feedback& feedback = activity_->position().feedback;
    const std::optional<State> state = stateIn(response);
    if (state && isWatched_)
        board_->setMemory(exercise_->puzzle().memoryOf(*state));
    showBoard();
    if (state && feedback.isMiss())
        board_->showWrong(*state);
    const QString text = feedbackText(feedback, *exercise_);
    if (feedback.isRight() && std::holds_alternative<ShowMe>(response))
        say(joined({tr("This step was shown."), text}));
    else if (feedback.isRight())
        say("✓  " + text, "good-feedback");
    else if (feedback.isMiss())
        say("✗  " + text, "bad-feedback");
    else
        text.isEmpty() ? showWords() : say(text);
}

bool ExerciseStage::mayShow(const QString& question, const QString& loss)
{
    return activity_->scoring() != Scoring::Everything
        || ask(this, question, loss,
               {{tr("&Show It"), QMessageBox::DestructiveRole},
                {Words::tr("Cancel"), QMessageBox::RejectRole}})
        == 0;
}

void ExerciseStage::showStep()
{
    hasShownAStep_ = hasShownAStep_
        || mayShow(tr("Show this step?"), tr("A step that is shown earns no points."));
    if (hasShownAStep_)
        respond(ShowMe());
}

void ExerciseStage::showModelAnswer()
{
    if (!mayShow(tr("Show the model answer?"),
                 tr("That ends this exercise for good, with a score of %1 out of 100.")
                     .arg(activity_->exerciseScore())))
        return;
    while (!exercise_->isDone())
        respond(ShowMe());
    if (const QString text = modelAnswerText(*exercise_); !text.isEmpty())
        say(text);
}

void ExerciseStage::say(const QString& text, const char* tone)
{
    said_ = text;
    tone_ = tone;
    showWords();
}

void ExerciseStage::paintQueue(QPainter& painter, const QRectF& rect) const
{
    const Situation situation = exercise_->situation();
    if (!situation.joined.empty())
        paintJoiningStrip(painter, rect, situation.frame.value(), situation.joined,
                          session_.theme());
    else if (situation.showsQueue)
        paintQueueStrip(painter, rect, situation.frame.value(), session_.theme());
}

void ExerciseStage::showBoard()
{
    board_->show(*exercise_, isOpen());
    number_->setVisible(isOpen() && takes(Answering::Numbers));
    queue_->setVisible(exercise_->situation().showsQueue);
    queue_->update();
    actions_.refresh();
}

void ExerciseStage::showWords()
{
    // The number of a layer's steps would say how many states it has.
    const bool isCounted = !is(ExerciseKind::Layer) && exercise_->stepCount() > 1;
    const QString place =
        tr("%1 of %2 done").arg(exercise_->stepsDone()).arg(exercise_->stepCount());
    const QString score =
        Words::tr("Finished, with a score of %1 out of 100.").arg(activity_->exerciseScore());
    showPrompt({.title = exerciseTitle(exercise_->kind()),
                .place = isCounted ? place : QString(),
                .text = !exercise_->isDone() ? taskText(*exercise_)
                    : closing_.isEmpty()     ? score
                                             : closing_,
                .question = exercise_->isDone() ? moralOf(exercise_->kind()) : QString(),
                .tip = exercise_->isDone()
                    ? QString()
                    : tipText(*exercise_, static_cast<int>(board_->scene().value().time())),
                .feedback = said_,
                .tone = tone_,
                .choices = isOpen() ? answers() + boardChoices() + tileChoices() : boardChoices()});
}

} // namespace gridwave
