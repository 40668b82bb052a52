#include "app/playback/analyser.h"

#include <utility>

namespace gridwave {
namespace {

/// Two traces of a larger map would not fit in memory, and its search is long enough to watch.
bool isHuge(const Map& map)
{
    return map.rows() * map.columns() > 1 << 20;
}

Findings examine(const SharedLevel& level, const IsCancelled& isCancelled)
{
    const std::vector<MapFault> faults = unfinishedParts(*level->puzzle, level->map);
    Findings findings = Findings::of(faults.empty() ? Analysis::of(level, isCancelled) : nullptr);
    findings.faults = faults;
    if (!isCancelled())
        std::ranges::copy(judgeObjections(*level->puzzle, level->map),
                          std::back_inserter(findings.faults));
    return findings;
}

} // namespace

void Analyser::analyse(const SharedLevel& level, bool isSmallEdit)
{
    std::shared_ptr<const Analysis> last = findings_.latest;
    if (!isSmallEdit || isHuge(level->map))
        findings_ = {};
    findings_.phase = Findings::Phase::Searching;
    percentDone_.reset();
    findAnswer(level);
    emit changed();
    // Every view has now let go of it. Giving back hundreds of megabytes takes long enough to be
    // felt, and until then there is no room for the next search.
    searcher_.cancel();
    searcher_.runInTurn([last = std::move(last)] {});
    search(level);
}

void Analyser::stop()
{
    searcher_.cancel();
    findings_.phase = Findings::Phase::Stopped;
    emit changed();
}

void Analyser::giveUp()
{
    answerer_.cancel();
    searcher_.cancel();
    findings_ = {Findings::Phase::OutOfMemory, {Answer::Kind::OutOfMemory}};
    emit changed();
}

void Analyser::findAnswer(const SharedLevel& level)
{
    answerer_.run<Answer>(
        [level](const IsCancelled& isCancelled) { return Answer::of(*level, isCancelled); },
        [this](std::optional<Answer> answer) {
            findings_.answer = answer.value_or(Answer{Answer::Kind::OutOfMemory});
            emit progressed();
        });
}

void Analyser::search(const SharedLevel& level)
{
    const auto work = [this, level](const IsCancelled& isCancelled) {
        const double states =
            1.0 * level->map.rows() * level->map.columns() * level->puzzle->planeCount();
        int checks = 0;
        return examine(level, [&] {
            const auto report =
                [this, percent = qRound(100.0 * ++checks * expansionsBetweenChecks / states)] {
                    if (std::exchange(percentDone_, percent) != percent)
                        emit progressed();
                };
            if (isHuge(level->map) && checks % 16 == 1)
                searcher_.tell(report);
            return isCancelled();
        });
    };
    searcher_.run<Findings>(work, [this](std::optional<Findings> findings) {
        findings_ =
            std::move(findings).value_or(Findings{Findings::Phase::OutOfMemory, findings_.answer});
        emit changed();
    });
}

} // namespace gridwave
