#include "app/session/game.h"

#include "app/wording/words.h"
#include "core/wave/fewest_moves.h"

namespace gridwave {
namespace {

constexpr double secondsPerPlayedMove = 0.34;
constexpr double secondsPerMishap = 0.8;

/// How far the target is, and a move that leads there soonest.
using Outlook = std::pair<Answer, std::optional<Move>>;

Outlook outlookFrom(const std::shared_ptr<const Analysis>& analysis, State here,
                    const IsCancelled& isCancelled)
{
    const Puzzle& puzzle = analysis->puzzle();
    const std::optional<int> distance = fewestMoves(puzzle, analysis->map(), here);
    for (const Move move : puzzle.moves()) {
        const Step step = puzzle.step(analysis->map(), here, move);
        if (distance && step.isLegal() && !isCancelled()
            && fewestMoves(puzzle, analysis->map(), step.to) == *distance - 1)
            return {Answer::of(distance), move};
    }
    return {Answer::of(distance), std::nullopt};
}

} // namespace

Game::Game()
{
    connect(&tween_, &Tween::valueChanged, this, &Game::glided);
    connect(&tween_, &Tween::finished, this, &Game::glided);
}

void Game::start(std::shared_ptr<const Analysis> analysis)
{
    analysis_ = std::move(analysis);
    restart();
}

void Game::restart()
{
    played_ = {};
    latestMove_.reset();
    tween_.stop();
    worker_.cancel();
    if (analysis_) {
        played_.states = {analysis_->trace().stateAt(0)};
        lookAhead();
    }
    emit changed();
}

void Game::move(Move move)
{
    if (!allows(move))
        return;
    const TriedMove tried = moveFromHere(move);
    if (tried.step.isLegal()) {
        played_.states.push_back(tried.step.to);
        played_.moves.push_back(move);
        lookAhead();
    }
    actOut(tried, false);
}

void Game::undo()
{
    if (played_.moves.empty())
        return;
    const Move move = played_.moves.back();
    played_.moves.pop_back();
    played_.states.pop_back();
    lookAhead();
    actOut(moveFromHere(move), true);
}

void Game::showHint()
{
    wantsHint_ = true;
    emit changed();
}

bool Game::allows(Move move) const
{
    return isStarted() && !isWon() && std::ranges::count(puzzle().moves(), move) > 0;
}

bool Game::isWon() const
{
    return isStarted() && puzzle().isGoal(analysis_->map(), played_.states.back());
}

std::optional<Move> Game::moveTowards(QPointF point) const
{
    if (!isStarted())
        return std::nullopt;
    return gridwave::moveTowards(point, puzzle().footprint(played_.states.back()));
}

TriedMove Game::moveFromHere(Move move) const
{
    const State here = played_.states.back();
    return {here, move, puzzle().step(analysis_->map(), here, move), played_.length()};
}

void Game::actOut(const TriedMove& tried, bool isBackwards)
{
    latestMove_ = tried;
    isUndoing_ = isBackwards;
    wantsHint_ = false;
    tween_.run(isAnimated_ ? secondsPerPlayedMove + (tried.step.isLegal() ? 0 : secondsPerMishap)
                           : 0);
    emit changed();
}

void Game::lookAhead()
{
    wantsHint_ = false;
    remaining_ = {};
    bestMove_.reset();
    worker_.cancel();
    const std::optional<Route>& solution = analysis_->solution();
    if (!solution) {
        remaining_ = Answer::of(std::nullopt);
    } else if (played_.moves.empty()) {
        remaining_ = Answer::of(solution->length());
        bestMove_ = solution->moves.front();
    } else {
        worker_.run<Outlook>(std::bind_front(outlookFrom, analysis_, played_.states.back()),
                             [this](std::optional<Outlook> outlook) {
                                 std::tie(remaining_, bestMove_) = outlook.value_or(Outlook());
                                 emit changed();
                             });
    }
}

Motion Game::motion() const
{
    const Motion atRest{.from = played_.states.back(), .movesBefore = played_.length()};
    const bool staysOnShow = latestMove_ && latestMove_->step.isLegal() && !isUndoing_;
    if (!latestMove_ || (tween_.value() >= 1 && !staysOnShow))
        return atRest;
    Motion motion{latestMove_->from, latestMove_->move, latestMove_->step};
    motion.movesBefore = latestMove_->movesBefore.value();
    motion.progress = isUndoing_ ? 1 - tween_.value() : tween_.value();
    if (!motion.step.isLegal()) {
        const double seconds = tween_.value() * (secondsPerPlayedMove + secondsPerMishap);
        motion.progress = std::min(1.0, seconds / secondsPerPlayedMove);
        motion.mishap = std::max(0.0, (seconds - secondsPerPlayedMove) / secondsPerMishap);
    }
    return motion;
}

Scene Game::scene() const
{
    Scene scene{.puzzle = &puzzle(),
                .map = &analysis_->map(),
                .landmarks = analysis_->landmarks(),
                .route = &played_,
                .actor = motion()};
    scene.routeWalked = scene.actor->time();
    if (wantsHint_ && bestMove_)
        scene.hint = moveFromHere(*bestMove_).step;
    return scene;
}

QString Game::sentence(bool tellsAnswer) const
{
    const PuzzleWording& wording = wordingOf(puzzle());
    if (isWon())
        return tellsAnswer
            ? winSentence()
            : tr("Solved in %1. Can it be done in fewer?").arg(movesText(played_.length()));
    if (wantsHint_ && bestMove_ && tellsAnswer)
        return joined({tr("Here is a hint."), wording.action(moveFromHere(*bestMove_)),
                       tr("The target is %1 away.").arg(movesText(remaining_.moves))});
    QStringList sentences;
    if (remaining_.kind == Answer::Kind::NoRoute && tellsAnswer)
        sentences << tr("The target cannot be reached from here.");
    else if (!latestMove_)
        sentences << wording.rules();
    if (!latestMove_)
        sentences << tr("Use the arrow keys, or click.");
    else if (isUndoing_)
        sentences << tr("Back at %1.").arg(wording.stateName(played_.states.back()));
    else if (latestMove_->step.isLegal())
        sentences << wording.account(*latestMove_);
    else
        sentences << wording.refusal(*latestMove_) << tr("The move is taken back.");
    return joined(sentences);
}

QString Game::winSentence() const
{
    const int best = analysis_->solution().value().length();
    if (played_.length() == best)
        return tr("Solved in %1, and no route is shorter. Well done!").arg(movesText(best));
    return tr("Solved in %1. It can be done in %2: restart and try again.")
        .arg(movesText(played_.length()), movesText(best));
}

} // namespace gridwave
