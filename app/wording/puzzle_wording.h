#pragma once

#include "core/puzzles/puzzle.h"

#include <QString>

namespace gridwave {

/// One move of one traveller, with the number of moves made before it.
struct Trip {
    State from;
    Move move;
    Step step;
    int movesBefore = 0;
};

/// The words that are one puzzle's own.
class PuzzleWording {
public:
    virtual ~PuzzleWording() = default;

    virtual QString name() const = 0;
    virtual QString rules() const = 0;
    virtual QString tileName(Tile tile) const;

    /// Such as "standing". Empty if the puzzle has only one plane.
    virtual QString planeName(int plane) const;

    /// The heading of the diagram that shows how moves change the plane.
    virtual QString dialTitle() const;

    /// Such as "Roll right from (4, 4)".
    virtual QString action(const Trip& trip) const;

    /// Such as "Roll right from (4, 4) to (4, 6) standing".
    QString actionAndResult(const Trip& trip) const;

    /// A sentence that says why a move is refused, and the same in a word or two.
    virtual QString refusal(const Trip& trip) const;
    virtual QString verdictLabel(Verdict verdict) const;

    /// A sentence that says what a legal move does.
    virtual QString account(const Trip& trip) const;

    /// Why the judge would not send a map; see `Puzzle::breaksPromise`.
    virtual QString brokenPromise() const { return {}; }

    /// Such as "(4, 4) standing".
    QString stateName(State state) const;
};

const PuzzleWording& wordingOf(const Puzzle& puzzle);

/// Such as "(4, 6)", counting from 1.
QString cellName(Cell cell);
QString moveName(Move move);
QString moveSign(Move move);

} // namespace gridwave
