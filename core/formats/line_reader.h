#pragma once

#include "core/formats/line.h"
#include "core/formats/text_source.h"

#include <deque>

namespace gridwave {

/// Turns bytes in any encoding and with any line ends into lines, holding only a little at a time.
/// Blank lines are counted and left out.
class LineReader {
public:
    explicit LineReader(std::istream& input) : source_(input) {}

    /// The next line or a later one; null at the end, or where the bytes stop being text.
    const Line* peek(std::size_t ahead = 0);

    /// `peek()` must have given a line.
    Line take();

    /// The next `size` bytes as they are, or fewer at the end. Empty if a line has been peeked at.
    std::string_view peekBytes(std::size_t size);
    void skipBytes(std::size_t size, int lineCount);

    /// Throws if the lines ended early because of a fault. It is kept until now so that the maps
    /// before it are still read.
    void throwIfBroken() const;

    /// Whether `peek()` could give a line without waiting for someone to type it.
    bool hasInputWaiting();

    /// A diagnostic for the next line, or for the end of the text.
    Diagnostic here(Code code, std::vector<std::string> values = {});

private:
    void readLine();
    void skipRestOfLineEnd();
    void decode(std::string text);
    void addLine(std::string text);
    void fail(Code code);

    TextSource source_;
    std::deque<Line> lines_;
    std::optional<Diagnostic> fault_;
    int linesRead_ = 0;
    int blanks_ = 0;
    bool followsCarriageReturn_ = false;
    bool isAtEnd_ = false;
};

/// Splits at every line end that Unicode knows.
std::vector<std::string_view> splitAtLineEnds(std::string_view text);

} // namespace gridwave
