#pragma once

#include "core/formats/dialect.h"

namespace gridwave {

/// Works out which dialect a file is in.
///
/// A map such as "S..T" fits several, and has the same answer in each. All of those stay
/// candidates until a later map tells them apart, so the file need not be read twice.
class Recogniser {
public:
    /// Null allows every puzzle.
    explicit Recogniser(const Puzzle* only);
    explicit Recogniser(const Dialect& known) : candidates_{known} {}

    /// Drops the candidates that would read these rows differently from the one that fits best.
    void learnFrom(std::span<const Line> rows);

    /// The same for a map that is already known to fit `dialect`.
    void learnFrom(const Map& map, const Dialect& dialect);

    /// Drops the candidates of other puzzles. It must allow this one.
    void settleOn(const Puzzle& puzzle);
    bool allows(const Puzzle& puzzle) const;
    bool allows(const Dialect& dialect) const;

    /// The likeliest first.
    const std::vector<Dialect>& candidates() const { return candidates_; }
    const Dialect& likeliest() const { return candidates_.front(); }
    const Dialect& bestFor(const SymbolCounts& counts) const;

    /// Whether a line is more likely a row of tiles, perhaps damaged, than a title or the like.
    /// A line as wide as the map beside it is given more benefit of the doubt.
    bool looksLikeRow(const Line& line, int mapWidth) const;

private:
    /// By value, because `best` is often one of the candidates that this moves.
    void keepThoseLike(Dialect best, const SymbolCounts& counts);
    std::vector<Dialect> candidates_;
};

} // namespace gridwave
