#include "core/check/check.h"

#include "core/check/diagnosis.h"
#include "core/check/minimising.h"

namespace gridwave {
namespace {

/// An interpreter starts even when the file that it is to run is missing or is no program.
bool hasNothingToRun(const Run& run)
{
    const auto says = [&](std::string_view words) {
        return run.errors.find(words) != std::string::npos;
    };
    return run.ending == Ending::Failed && run.output.empty()
        && (says("No such file") || says("ClassNotFoundException")
            || says("Could not find or load main class") || says("Cannot find module")
            || says("SyntaxError") || says("IndentationError") || says("TabError"));
}

/// One check from end to end: finds a failure, makes it small, and names its mistake.
class Check {
public:
    Check(const Puzzle& puzzle, const Program& program, const CheckOptions& options,
          const OnProgress& onProgress)
        : inputs_(puzzle, options.seed, options.problem.get()),
          examiner_(program, options.problem.get()), onProgress_(onProgress),
          deadline_(Milliseconds(static_cast<std::int64_t>(options.seconds * 1000)))
    {
        report_.endsWithLastCase = options.problem
            ? options.problem->cases == Problem::Cases::UntilEnd
            : !puzzle.facts().judge.endsWithZeros;
    }

    CheckReport run() &&
    {
        try {
            if (std::optional<Trial> failure = firstFailure())
                explain(*failure);
        } catch (const Examiner::Interruption& interruption) {
            report_ = {.interruption = interruption.run};
        }
        report_.mapCount = examiner_.mapCount();
        report_.runCount = examiner_.runCount();
        return std::move(report_);
    }

private:
    std::optional<Trial> firstFailure()
    {
        const auto planned = inputs_.planned();
        for (std::size_t done = 0; done < planned.size() || !deadline_.hasPassed(); ++done) {
            if (!onProgress_(
                    std::min(deadline_.shareUsed(),
                             static_cast<double>(done) / static_cast<double>(planned.size()))))
                throw Examiner::Interruption({Ending::Cancelled});
            Trial trial =
                examiner_.examine(done < planned.size() ? planned[done]() : inputs_.another());
            if (done == 0 && hasNothingToRun(trial.run))
                throw Examiner::Interruption(trial.run);
            if (!trial.hasPassed())
                return trial;
            report_.largestSide = std::max(report_.largestSide, trial.cases.front().map.rows());
            if (done < planned.size())
                trials_.push_back(std::move(trial));
        }
        return std::nullopt;
    }

    void explain(const Trial& failure)
    {
        onProgress_(0); // There is no telling how long this takes.
        // Each run of a program that runs away lasts as long as it is allowed to.
        const bool isSlowToFail = failure.run.time > std::chrono::milliseconds(500)
            && failure.limits.time < std::chrono::seconds(6);
        report_.failure =
            minimised(failure, examiner_, Deadline(std::chrono::seconds(isSlowToFail ? 2 : 6)));
        trials_.push_back(failure);
        trials_.push_back(*report_.failure);
        report_.mistake = diagnose(std::move(trials_), examiner_, inputs_);
        const Cases& cases = report_.failure->cases;
        report_.passesEachCaseAlone =
            cases.size() > 1 && cases.size() <= 5
            && std::ranges::all_of(cases, [this](const Level& level) {
                   return examiner_.examine({level}, Examiner::Patience::Hasty).hasPassed();
               });
        if (report_.mistake && !isRunaway(failure.run.ending)
            && !report_.mistake->isExposedBy(report_.failure->cases.front()))
            failWhereTheGalleryDoes(*report_.mistake);
    }

    /// The program may order its moves otherwise than the gallery. A map on which both fail can be
    /// stepped through.
    void failWhereTheGalleryDoes(const Mistake& mistake)
    {
        const Trial trial =
            examiner_.examine({inputs_.exposing(mistake)}, Examiner::Patience::Hasty);
        if (trial.isAligned() && !trial.hasPassed())
            report_.failure =
                minimised(trial, examiner_, Deadline(std::chrono::seconds(2)),
                          [&](const Level& level) { return mistake.isExposedBy(level); });
    }

    Inputs inputs_;
    Examiner examiner_;
    const OnProgress& onProgress_;
    Deadline deadline_;
    std::vector<Trial> trials_;
    CheckReport report_;
};

} // namespace

CheckReport checkProgram(const Puzzle& puzzle, const Program& program, const CheckOptions& options,
                         const OnProgress& onProgress)
{
    return Check(puzzle, program, options, onProgress).run();
}

} // namespace gridwave
