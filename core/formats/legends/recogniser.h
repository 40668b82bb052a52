#pragma once

#include "core/formats/legends/dialect.h"

namespace gridwave {

/// Works out which dialect a file is in.
///
/// A map such as "S..T" fits several, and has the same answer in each. All of those stay
/// candidates until a later map tells them apart, so the file need not be read twice.
class Recogniser {
public:
    /// Null allows every puzzle.
    explicit Recogniser(const Puzzle* only);

    /// Drops the candidates that would read a map differently from the one that it is in.
    void learnFrom(const Map& map, Dialect dialect);
    /// Drops the candidates of other puzzles. It must allow this one.
    void settleOn(const Puzzle& puzzle);

    bool allows(const Puzzle& puzzle) const;
    bool allows(const Dialect& dialect) const;
    /// The likeliest first.
    const std::vector<Dialect>& candidates() const { return candidates_; }
    const Dialect& likeliest() const { return candidates_.front(); }
    const Dialect& bestFor(const SymbolCounts& counts) const;

private:
    std::vector<Dialect> candidates_;
};

} // namespace gridwave
