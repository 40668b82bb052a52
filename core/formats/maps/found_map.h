#pragma once

#include "core/formats/legends/recogniser.h"
#include "core/formats/maps/blanks.h"
#include "core/formats/read_options.h"

namespace gridwave {

/// A map in any layout and legend at the front of a reader, with the numbers that belong to it.
/// Nothing is taken from the reader.
struct FoundMap {
    Grid grid;
    Meaning meaning;
    std::vector<Cells> ways{}; ///< To take its blanks; never empty.

    std::vector<NumberLine> numbers{};  ///< The lines before it.
    std::optional<Announcement> size{}; ///< What they say, if that fits.
    std::optional<Coordinates> ends{};
    /// The alphabet of a puzzle, if it is plainly in that, with at most a few strays.
    std::optional<Dialect> own{};
    std::size_t linesAfter = 0; ///< Those that give the ends.

    bool hasUnexplainedNumbers() const
    {
        return !numbers.empty() && !size && (!ends || linesAfter > 0);
    }
    /// Whether they are a size with one number more, as for a maze of several storeys.
    bool hasThirdNumber() const;
    int firstLine() const
    {
        return numbers.empty() ? grid.rows.front().line : numbers.front().place.line;
    }
    std::size_t lineCount() const
    {
        return numbers.size() + grid.linesBefore + grid.lineCount + linesAfter;
    }
};

/// Nothing if the first line is no part of a map, or is a count or a terminator before one.
std::optional<FoundMap> findMap(LineReader& reader, const ReadOptions& options,
                                const Recogniser& recogniser, bool isFirstMap);

} // namespace gridwave
