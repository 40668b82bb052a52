#include "core/check/diagnosis.h"
#include "core/formats/problems/judge_answer.h"

#include <algorithm>
#include <charconv>

namespace gridwave {
namespace {

constexpr int mostCellsCompared = 100;

/// A map and the program's answer. Nothing stands for no route, however the program puts that,
/// since a wrong search may find none where its judge names no output for it.
struct Observation {
    const Level* level;
    std::optional<int> moves;
    const Problem* problem;
};

std::optional<int> movesIn(const std::string& word)
{
    constexpr int infinityOfPrograms = 9'999;
    int moves = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), moves);
    const bool isAnswer =
        end == word.data() + word.size() && moves > 0 && moves < infinityOfPrograms;
    return isAnswer ? std::optional(moves) : std::nullopt;
}

std::vector<Observation> observationsOf(const std::vector<Trial>& trials, const Problem* problem)
{
    std::vector<Observation> observations;
    for (const Trial& trial : trials) {
        for (std::size_t index = 0; index < trial.cases.size(); ++index) {
            const Level& level = trial.cases[index];
            if (level.map.rows() * level.map.columns() > mostCellsCompared)
                continue;
            if (trial.isAligned())
                observations.push_back({&level,
                                        problem
                                            ? costStatedIn(wordsOf(trial.printed[index]), *problem)
                                            : movesIn(trial.printed[index]),
                                        problem});
            else if (trial.cases.size() == 1)
                observations.push_back({&level, std::nullopt, problem});
        }
    }
    return observations;
}

Result resultOf(const SearchVariant& variant, const Level& level)
{
    return VariantRun::of(*level.puzzle, level.map, variant).result;
}

bool isExplainedBy(const SearchVariant& variant, const Observation& observation)
{
    const auto& [level, moves, problem] = observation;
    const std::optional<int> found = resultOf(variant, *level).moves;
    return (problem ? withinLimitOf(*level, *problem, found) : found) == moves;
}

const Mistake* mistakeThatExplains(const std::vector<Trial>& trials, const Trial& failure,
                                   const Problem* problem)
{
    const Level& failed = failure.cases.front();
    const std::vector<Observation> observations = observationsOf(trials, problem);
    const auto explains = [&](const SearchVariant& variant) {
        const Result result = resultOf(variant, failed);
        return !result.wasStopped && result != Result{answerOf(failed)}
        && std::ranges::all_of(observations, std::bind_front(isExplainedBy, variant));
    };
    const std::vector<const Mistake*> mistakes = mistakesOf(*failed.puzzle);
    const auto found = std::ranges::find_if(mistakes, [&](const Mistake* mistake) {
        return std::ranges::any_of(mistake->variants, explains);
    });
    return found == mistakes.end() ? nullptr : *found;
}

/// Two mistakes make a search explode, and their answers are right until it does.
const Mistake* mistakeThatExplodes(const std::vector<Trial>& trials, Examiner& examiner,
                                   Inputs& inputs)
{
    constexpr int mostCellsOfAnExplosion = 2000; // On more, any slow program might run away.
    const Level& failed = trials.back().cases.front();
    if (!trials.front().hasPassed()
        || failed.map.rows() * failed.map.columns() > mostCellsOfAnExplosion)
        return nullptr;
    const Trial corridor = examiner.examine({inputs.corridor()}, Examiner::Patience::Hasty);
    for (const Mistake* mistake : mistakesOf(*failed.puzzle)) {
        const SearchVariant& variant = mistake->variants.back();
        const bool fitsCorridor = resultOf(variant, corridor.cases.front()).wasStopped
            ? isRunaway(corridor.run.ending)
            : corridor.hasPassed();
        if (fitsCorridor && resultOf(variant, failed).wasStopped)
            return mistake;
    }
    return nullptr;
}

} // namespace

const Mistake* diagnose(std::vector<Trial> trials, Examiner& examiner, Inputs& inputs)
{
    const Trial failure = trials.back();
    const Map& map = failure.cases.front().map;
    if (failure.cases.size() > 1)
        return nullptr;
    if (const Mistake* mistake =
            isRunaway(failure.run.ending) ? mistakeThatExplodes(trials, examiner, inputs) : nullptr)
        return mistake;
    if (map.rows() * map.columns() > mostCellsCompared
        || !mistakeThatExplains(trials, failure, examiner.problem()))
        return nullptr;

    const Cases telling = inputs.telling();
    trials.push_back(examiner.examine(telling, Examiner::Patience::Hasty));
    if (const Deadline deadline(std::chrono::seconds(2));
        !trials.back().isAligned() || trials.back().cases.size() < telling.size()) {
        for (auto level = telling.begin(); level != telling.end() && !deadline.hasPassed(); ++level)
            trials.push_back(examiner.examine({*level}, Examiner::Patience::Hasty));
    }
    return mistakeThatExplains(trials, failure, examiner.problem());
}

} // namespace gridwave
