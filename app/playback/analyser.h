#pragma once

#include "app/background/worker.h"
#include "app/playback/answer.h"
#include "core/puzzles/level.h"
#include "core/puzzles/map_faults.h"
#include "core/replay/analysis.h"

namespace gridwave {

struct Findings {
    Answer answer{};
    std::vector<MapFault> faults{};
    std::shared_ptr<const Analysis> analysis{}; ///< Null unless the map is finished.
};

/// Searches a map in the background, again each time it changes. The answer comes first, from the
/// quick engine, and the trace when it is ready.
class Analyser : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Searching, Done, Stopped, OutOfMemory };

    /// After a small edit the old findings stay until the new ones come, so that nothing flickers.
    void analyse(const Level& level, bool isSmallEdit);
    void stop();

    const Findings& findings() const { return findings_; }

    /// Until it is `Done`, the findings may be those of an earlier map.
    Phase phase() const { return phase_; }

    /// An estimate, which is known only for a search long enough to need one.
    std::optional<int> percentDone() const
    {
        return phase_ == Phase::Searching ? percentDone_ : std::nullopt;
    }

signals:
    void changed();

    /// Only the answer or `percentDone` changed.
    void progressed();

private:
    void findAnswer(const std::shared_ptr<const Level>& level);
    void trace(const std::shared_ptr<const Level>& level);

    Findings findings_;
    Phase phase_ = Phase::Searching;
    std::optional<int> percentDone_;
    Worker answerer_;
    Worker tracer_;
};

} // namespace gridwave
