#pragma once

#include "core/formats/text/line.h"

namespace gridwave {

/// Keeps track of the text between maps, to mention it, and refuses what was meant as a size.
class PassedOver {
public:
    /// Throws if the line is a size run into its row, or may be a row that could not be decoded.
    void add(Line line);
    void addUnchecked(Line line);
    /// A fault that counts only if the text turns out to have a map with a size.
    void suspect(const Diagnostic& fault);
    /// The text's first lines, as far as they were passed over.
    const std::vector<Line>& opening() const { return opening_; }
    /// The lines were a map after all.
    void takeBack(int lineCount) { count_ -= lineCount; }

    /// A map begins. These throw if that shows a line to have been a damaged size.
    void beginSizedMap();
    void beginBareMap(const Line& firstRow);

    /// The notice about the lines since the last call, if there were any.
    std::optional<Diagnostic> takeNotice();

private:
    std::vector<Line> opening_;
    std::optional<Line> first_;
    std::optional<Line> last_;
    int count_ = 0;
    bool hasSizedMaps_ = false;
    std::optional<Diagnostic> faultIfSized_;
};

} // namespace gridwave
