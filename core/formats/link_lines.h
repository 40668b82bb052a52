#pragma once

#include "core/formats/text/line_reader.h"
#include "core/puzzles/level.h"

namespace gridwave {

/// The "link" lines of one map in a document, which come before the rows that they speak of.
class LinkLines {
public:
    /// Takes them from the reader. `area` is the map's. Throws if one is malformed or off the map.
    LinkLines(LineReader& reader, const Puzzle& puzzle, Area area);

    const Links& links() const { return links_; }
    /// Throws at the first link that lacks its switch or its bridge.
    void requireTilesOn(const Level& level) const;

private:
    /// Where in which line a link's two cells are written.
    struct Source {
        std::size_t line;
        int from;
        int to;
    };

    void read(const Line& line, const Puzzle& puzzle, Area area);

    Links links_;
    std::vector<Source> sources_; ///< By link.
    std::vector<Line> lines_;
};

/// A map's links as such lines, without their line feeds.
std::vector<std::string> linkLinesOf(const Level& level);

/// For a splitter that lacks its cells: the values of that diagnostic.
std::vector<std::string> splitterAdviceFor(Cell splitter);

} // namespace gridwave
