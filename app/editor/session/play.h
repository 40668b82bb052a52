#pragma once

#include "app/base/wording/puzzle_wording.h"
#include "app/editor/playback/findings.h"
#include "app/painting/scene/scene.h"

namespace gridwave {

/// How a level that is being played stands among its document's, and among earlier games.
struct Standing {
    bool isOneOfMany = false;
    std::optional<int> bestScore{};
    std::optional<int> bestUnaided{}; ///< It earns a star if it is the answer.
};

/// Where a game stands.
struct Play {
    static constexpr double secondsPerMove = 0.34;
    static constexpr double secondsPerMishap = 0.8;
    static constexpr double secondsPerWin = 1.3;

    Route played{};
    std::optional<Cell> chosenCube{}; ///< While there are two.
    /// The move that is being acted out, or was last, and how far that has got.
    std::optional<TriedMove> latest{};
    bool isUndoing = false;
    double progress = 1;

    /// The best way on from here, as far as it is known yet.
    Answer remaining{};
    std::optional<Move> bestMove{};
    bool wantsHint = false;

    // These need a game that has started, and the search of its map.
    bool isWon(const Analysis& analysis) const;
    TriedMove tryMove(const Analysis& analysis, Move move) const;
    Scene scene(const Analysis& analysis) const;
    /// An `introduction` takes the place of the rules, before the first move.
    QString sentence(const Analysis& analysis, bool tellsAnswer,
                     const QString& introduction = {}) const;
    /// What a best win means for its star. Empty for any other game, and where no list has stars.
    QString starSentence(const Analysis& analysis, Standing standing) const;
};

} // namespace gridwave
