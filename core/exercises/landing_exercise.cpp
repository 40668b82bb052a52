#include "core/exercises/landing_exercise.h"

#include "core/mistakes/teaching.h"

#include <algorithm>

namespace gridwave {

LandingExercise::LandingExercise(Level level, Dice& dice)
    : Exercise(ExerciseKind::Landing, std::move(level))
{
    for (State here = trace().stateAt(0); std::ssize(questions_) < stepCount();) {
        std::optional<std::pair<int, Question>> best;
        for (const Move move : puzzle().usualMoves()) {
            const Question candidate{here, move, puzzle().step(map(), here, move)};
            if (const int merit = 4 * meritOf(candidate) + dice.between(0, 3);
                !best || merit > best->first)
                best = {merit, candidate};
        }
        questions_.push_back(best->second);
        here = best->second.step.isLegal() ? best->second.step.to : here;
    }
}

std::unique_ptr<Exercise> LandingExercise::on(const Level& level, Dice& dice, MapChoice mapChoice)
{
    auto exercise = std::make_unique<LandingExercise>(level, dice);
    const auto isRefused = [](const Question& question) { return !question.step.isLegal(); };
    return mapChoice == MapChoice::Any
            || std::ranges::count_if(exercise->questions_, isRefused) == 2
        ? std::move(exercise)
        : nullptr;
}

/// Best is a move that some mistake gets wrong, and next one that leads somewhere new.
int LandingExercise::meritOf(const Question& question) const
{
    const auto isRepeated = [&](const Question& asked) {
        return asked.step.to.cell == question.step.to.cell
            || (question.step.isLegal() && asked.from == question.step.to);
    };
    if (std::ranges::any_of(questions_, isRepeated)
        || (!questions_.empty() && !questions_.back().step.isLegal() && !question.step.isLegal()))
        return 0;
    const bool isTelling =
        std::ranges::any_of(teachingOf(puzzle()).wrongLandings, [&](const Recipe& wrong) {
            return landingOf(wrong, question) != landingOf({}, question);
        });
    const bool isAboutMemory = puzzle().memoryCount() > 1
        && std::ranges::any_of(puzzle().cellsUnder(question.step.to), [this](Cell cell) {
                                   return indexOf(map().at(cell)) >= commonTileCount;
                               });
    if (isAboutMemory)
        return 2;
    if (isTelling && question.move != Move::Wait)
        return 2;
    return question.step.isLegal() || questions_.size() % 3 == 2 ? 1 : 0;
}

std::optional<State> LandingExercise::landingOf(const Recipe& recipe,
                                                const Question& question) const
{
    const State from = question.from == trace().stateAt(0)
        ? recipe.starts(puzzle(), {question.from}).front()
        : question.from;
    const Step step = leapOf(recipe, level(), from, question.move).step;
    return step.isLegal() ? std::optional(step.to) : std::nullopt;
}

Response LandingExercise::modelStep() const
{
    return question().step.isLegal() ? Response(question().step.to) : NoState();
}

Situation LandingExercise::situation() const
{
    if (!isDone())
        return {.level = &level(), .actor = question().from, .askedMove = question().move};
    return {.level = &level(),
            .actor = landingOf({}, questions_.back()).value_or(questions_.back().from)};
}

bool LandingExercise::catches(const Mistake& mistake) const
{
    return std::ranges::any_of(questions_, [&](const Question& asked) {
        return landingOf(mistake.recipe(), asked) != landingOf({}, asked);
    });
}

Feedback LandingExercise::feedbackOn(const Response& response)
{
    const State* state = std::get_if<State>(&response);
    if (!state && !std::holds_alternative<NoState>(response))
        return {};
    const std::optional<State> chosen = state ? std::optional(*state) : std::nullopt;
    Feedback given{Feedback::Reason::Right, question().from, question().move, question().step};
    if (chosen == landingOf({}, question()))
        return given;
    if (!given.step.isLegal())
        given.reason = Feedback::Reason::Refused;
    else
        given.reason = chosen ? Feedback::Reason::LandsElsewhere : Feedback::Reason::IsAllowed;
    given.mistake = mistakeThat(
        [&](const Mistake& mistake) { return landingOf(mistake.recipe(), question()) == chosen; });
    return given;
}

} // namespace gridwave
