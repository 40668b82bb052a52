#pragma once

#include "app/playback/answer.h"
#include "app/playback/worker.h"
#include "core/puzzles/level.h"
#include "core/puzzles/problems.h"
#include "core/replay/analysis.h"

namespace gridwave {

struct Findings {
    Answer answer{};
    std::vector<Problem> problems{};
    std::shared_ptr<const Analysis> analysis{}; ///< Null unless the map is finished.
};

/// Searches a map in the background, again each time it changes.
class Analyser : public QObject {
    Q_OBJECT

public:
    /// After a small edit the old findings stay until the new ones come, so that nothing flickers.
    void analyse(const Level& level, bool isSmallEdit);

    const Findings& findings() const { return findings_; }

    /// Whether the findings are those of the latest map.
    bool isUpToDate() const { return isUpToDate_; }

signals:
    void changed();

private:
    Findings findings_;
    bool isUpToDate_ = false;
    Worker worker_;
};

} // namespace gridwave
