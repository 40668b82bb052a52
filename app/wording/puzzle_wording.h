#pragma once

#include "core/puzzles/puzzle.h"

#include <QString>
#include <map>

namespace gridwave {

/// A move that was tried, legal or not, with the number of moves made before it if that is known.
struct TriedMove {
    State from;
    Move move;
    Step step;
    std::optional<int> movesBefore{};
};

/// How the gallery tells of one mistake.
struct MistakeWording {
    QString title;
    QString explanation;
    /// The line that differs, in the manner of the code panel's Python.
    QString rightCode;
    QString wrongCode;
};

/// By the mistakes' names.
using MistakeWordings = std::map<std::string_view, MistakeWording>;

/// The words that are one puzzle's own.
class PuzzleWording {
public:
    virtual ~PuzzleWording() = default;

    /// Each puzzle's folder defines this for its own rules.
    template <Rules R>
    static std::unique_ptr<const PuzzleWording> of();

    virtual QString name() const = 0;
    virtual QString rules() const = 0;
    virtual QString tileName(Tile tile) const;

    /// Such as "standing". Empty if the puzzle has only one plane.
    virtual QString planeName(int plane) const;

    /// The heading of the diagram that shows how moves change the plane.
    virtual QString dialTitle() const;

    /// For exercises and worksheets: how a printed map, the time and the states are drawn, how
    /// states are written in the visited array, and how to work out a move.
    virtual QString mapTip() const;
    virtual QString timeTip(int /*time*/) const { return {}; }
    virtual QString stateTip() const;
    virtual QString planeTip() const { return {}; }
    virtual QString landingTip() const;
    virtual QString rulesInFull() const { return rules(); } ///< Enough to solve a map on paper.

    // Sentences are whole, with places only for names and numbers, so that they can be translated.

    /// Such as "Roll right from (4, 4)."
    virtual QString action(const TriedMove& tried) const;
    /// Such as "Roll right from (4, 4) to (4, 6) standing."
    virtual QString actionAndResult(const TriedMove& tried) const;

    /// A sentence that says why a move is refused, and the same in a word or two.
    virtual QString refusal(const TriedMove& tried) const;
    virtual QString verdictLabel(Verdict verdict) const;

    /// A sentence that says what a legal move does.
    virtual QString account(const TriedMove& tried) const;

    /// Why the judge would not send a map; see `Puzzle::breaksPromise`.
    virtual QString brokenPromise() const { return {}; }

    /// Those that can be made only in this puzzle.
    virtual MistakeWordings mistakes() const { return {}; }

    /// Such as "(4, 4) standing".
    QString stateName(State state) const;

protected:
    /// Fills in a sentence's %1 with the move and its %2 with the cell that it sets out from.
    static QString about(const TriedMove& tried, const QString& sentence);
};

const PuzzleWording& wordingOf(const Puzzle& puzzle);

/// Such as "(4, 6)", counting from 1.
QString cellName(Cell cell);
QString moveName(Move move);
QString moveSign(Move move);
/// Such as "Moves are tried in this order: up, down, left, right."
QString moveOrderSentence(const Puzzle& puzzle);

} // namespace gridwave
