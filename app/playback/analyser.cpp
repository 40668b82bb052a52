#include "app/playback/analyser.h"

#include "core/wave/fewest_moves.h"

#include <QThreadPool>

namespace gridwave {
namespace {

/// Two traces of a larger map would not fit in memory, and its search is long enough to watch.
bool isHuge(const Map& map)
{
    return map.rows() * map.columns() > 1 << 20;
}

/// Giving back hundreds of megabytes takes long enough to be felt, so another thread does it.
std::shared_ptr<const Analysis> freedInBackground(std::shared_ptr<const Analysis> analysis)
{
    const Analysis* plain = analysis.get();
    return {plain, [owner = std::move(analysis)](const Analysis*) mutable {
                QThreadPool::globalInstance()->start([last = std::move(owner)] {});
            }};
}

Findings examine(const Level& level, const IsCancelled& isCancelled)
{
    Findings findings{{Answer::Kind::Unfinished}, unfinishedParts(*level.puzzle, level.map)};
    if (isHuge(level.map)) // Until the last trace is freed, there is no room for the next.
        QThreadPool::globalInstance()->waitForDone();
    if (findings.faults.empty())
        findings.analysis = Analysis::of(*level.puzzle, level.map, isCancelled);
    if (findings.analysis) {
        const std::optional<Route>& route = findings.analysis->solution();
        findings.answer = Answer::of(route ? std::optional(route->length()) : std::nullopt);
        findings.analysis =
            isHuge(level.map) ? freedInBackground(findings.analysis) : findings.analysis;
    }
    if (!isCancelled())
        std::ranges::copy(judgeObjections(*level.puzzle, level.map),
                          std::back_inserter(findings.faults));
    return findings;
}

} // namespace

Answer Answer::of(const Level& level)
{
    if (!unfinishedParts(*level.puzzle, level.map).empty())
        return {Kind::Unfinished};
    return of(answerOf(level));
}

void Analyser::analyse(const Level& level, bool isSmallEdit)
{
    if (!isSmallEdit || isHuge(level.map))
        findings_ = {};
    phase_ = Phase::Searching;
    percentDone_.reset();
    try {
        const auto copy = std::make_shared<const Level>(Level{level.puzzle, level.map});
        findAnswer(copy);
        emit changed();
        trace(copy);
    } catch (const std::bad_alloc&) {
        stop();
        phase_ = Phase::OutOfMemory;
        findings_ = {{Answer::Kind::OutOfMemory}};
        emit changed();
    }
}

void Analyser::stop()
{
    tracer_.cancel();
    phase_ = Phase::Stopped;
    emit changed();
}

void Analyser::findAnswer(const std::shared_ptr<const Level>& level)
{
    answerer_.run<Answer>([level](const IsCancelled&) { return Answer::of(*level); },
                          [this](std::optional<Answer> answer) {
                              findings_.answer = answer.value_or(Answer{Answer::Kind::OutOfMemory});
                              emit progressed();
                          });
}

void Analyser::trace(const std::shared_ptr<const Level>& level)
{
    const auto work = [this, level](const IsCancelled& isCancelled) {
        const double states =
            1.0 * level->map.rows() * level->map.columns() * level->puzzle->planeCount();
        int checks = 0;
        return examine(*level, [&] {
            const auto report =
                [this, percent = qRound(100.0 * ++checks * expansionsBetweenChecks / states)] {
                    if (std::exchange(percentDone_, percent) != percent)
                        emit progressed();
                };
            if (isHuge(level->map) && checks % 16 == 1)
                tracer_.tell(report);
            return isCancelled();
        });
    };
    tracer_.run<Findings>(work, [this](std::optional<Findings> findings) {
        phase_ = findings ? Phase::Done : Phase::OutOfMemory;
        findings_ = std::move(findings).value_or(Findings{findings_.answer});
        emit changed();
    });
}

} // namespace gridwave
