#pragma once

#include "app/background/worker.h"
#include "app/board/scene.h"
#include "app/playback/answer.h"
#include "app/playback/tween.h"
#include "app/wording/puzzle_wording.h"

namespace gridwave {

/// Playing a map by hand. It works on the search's own copy, so it cannot change the document.
class Game : public QObject {
    Q_OBJECT

public:
    Game();

    /// Null stops the game.
    void start(std::shared_ptr<const Analysis> analysis);
    bool isStarted() const { return analysis_ != nullptr; }

    /// A refused move is acted out and then taken back.
    void move(Move move);
    void undo();
    void restart();
    void showHint();
    void setAnimated(bool isAnimated) { isAnimated_ = isAnimated; }

    bool allows(Move move) const;
    bool isWon() const;
    const Route& played() const { return played_; }

    /// The move that a click on a point of the floor asks for.
    std::optional<Move> moveTowards(QPointF point) const;

    /// The shortest way on from here, as far as it is known yet.
    Answer remaining() const { return remaining_; }

    // These need a started game.
    Motion motion() const;
    Scene scene() const;
    QString sentence(bool tellsAnswer) const;

signals:
    void changed();
    void glided();

private:
    const Puzzle& puzzle() const { return analysis_->puzzle(); }
    TriedMove moveFromHere(Move move) const;
    void actOut(const TriedMove& tried, bool isBackwards);
    void lookAhead();
    QString winSentence() const;

    std::shared_ptr<const Analysis> analysis_;
    Route played_;
    std::optional<TriedMove> latestMove_;
    bool isUndoing_ = false;
    bool isAnimated_ = true;
    bool wantsHint_ = false;
    Answer remaining_;
    std::optional<Move> bestMove_;
    Tween tween_;
    Worker worker_;
};

} // namespace gridwave
