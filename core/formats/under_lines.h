#pragma once

#include "core/formats/text/line_reader.h"
#include "core/puzzles/level.h"

namespace gridwave {

/// The lines such as "under 2 3 9" of one map in a document, which say what its things lie on.
class UnderLines {
public:
    /// Takes them from the reader.
    explicit UnderLines(LineReader& reader);

    /// Once the rows have been read. Throws at the first line that does not fit them.
    void putInto(Level& level) const;

private:
    std::vector<Line> lines_;
};

/// A map's, without their keyword and their line feeds.
std::vector<std::string> underLinesOf(const Level& level);

} // namespace gridwave
