#include "core/exercises/exercise_code.h"

#include "core/exercises/edit_exercise.h"
#include "core/exercises/landing_exercise.h"
#include "core/exercises/layer_exercise.h"
#include "core/exercises/queue_exercise.h"
#include "core/exercises/route_exercise.h"
#include "core/generate/random_level.h"
#include "core/puzzles/puzzle_list.h"

#include <algorithm>
#include <cctype>

namespace gridwave {
namespace {

constexpr std::string_view kindLetters = "QLMRE";

char capitalOf(char letter)
{
    return static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
}

} // namespace

std::optional<ExerciseCode> ExerciseCode::read(std::string_view text)
{
    std::string code;
    for (const char sign : text) {
        if (sign != ' ' && sign != '-')
            code += capitalOf(sign);
    }
    if (code.size() != 6 || code.find_first_not_of("0123456789", 2) != std::string::npos
        || kindLetters.find(code[1]) == std::string::npos)
        return std::nullopt;
    for (const Puzzle* puzzle : allPuzzles()) {
        if (puzzle->codeLetter() == code[0])
            return ExerciseCode{puzzle, static_cast<ExerciseKind>(kindLetters.find(code[1])),
                                std::stoi(code.substr(2))};
    }
    return std::nullopt;
}

std::string ExerciseCode::text() const
{
    return std::string{puzzle->codeLetter().value(), kindLetters[static_cast<std::size_t>(kind)]}
    + std::to_string(numberCount + number).substr(1);
}

std::unique_ptr<Exercise> ExerciseCode::make() const
{
    constexpr int candidateCount = 40;
    const std::array makers{QueueExercise::on, LayerExercise::on, LandingExercise::on,
                            RouteExercise::on, EditExercise::on};
    const Shape shape = classroomShapeOf(*puzzle);
    Dice dice(static_cast<Seed>(number), static_cast<unsigned>(kind));
    std::unique_ptr<Exercise> best;
    std::ptrdiff_t mostCaught = -1;
    for (int candidates = 0; candidates < candidateCount;) {
        const std::optional<Level> level = randomSolvableLevel(shape, dice);
        std::unique_ptr<Exercise> exercise =
            level ? makers.at(static_cast<std::size_t>(kind))(*level, dice) : nullptr;
        if (!exercise)
            continue;
        ++candidates;
        const std::ptrdiff_t caught =
            std::ranges::count_if(mistakesInExercisesOf(*puzzle), [&](const Mistake* mistake) {
                return exercise->catches(*mistake);
            });
        if (caught > mostCaught) {
            mostCaught = caught;
            best = std::move(exercise);
        }
    }
    return best;
}

} // namespace gridwave
