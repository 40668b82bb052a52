#pragma once

#include "core/formats/text/line.h"

#include <cstdint>
#include <deque>
#include <istream>
#include <map>

namespace gridwave {

constexpr std::int64_t maxFileBytes = std::int64_t{256} << 20;

/// Turns a stream with any line ends into lines. Of UTF-8 it holds only a little at a time, and
/// waits for no more than it must, so that typed input is answered. Blank lines are left out.
class LineReader {
public:
    /// The encoding is as for `decoded`.
    explicit LineReader(std::istream& input, std::string encoding = {})
        : input_(*input.rdbuf()), encoding_(std::move(encoding))
    {
    }

    /// The next line or a later one; null at the end, or where the bytes stop being text.
    const Line* peek(std::size_t ahead = 0);
    /// Those that have been peeked at.
    const std::deque<Line>& seenAhead() const { return lines_; }
    /// `peek()` must have given a line.
    Line take();
    void putBack(Line line) { lines_.push_front(std::move(line)); }

    /// For showing a text as it is.
    void keepBlankLines() { keepsBlankLines_ = true; }
    /// What a nearby blank line holds: it may be a row of blank floor.
    std::string_view blankLine(int number) const;
    /// How many blank lines stand before line `ahead`, or before the end.
    int blanksBefore(std::size_t ahead)
    {
        return peek(ahead) ? peek(ahead)->blanksBefore() : blanks_;
    }

    /// The next `size` bytes as they are, or fewer at the end. Empty if a line has been peeked at.
    std::string_view peekBytes(std::size_t size);
    void skipBytes(std::size_t size, int lineCount);

    /// Throws if the lines ended early because of a fault. It is kept until now so that the maps
    /// before it are still read.
    void throwIfBroken() const;
    /// A diagnostic for the next line, or for the end of the text.
    Diagnostic here(Code code, std::vector<std::string> values = {});

private:
    std::string_view bytes() const { return std::string_view(buffer_).substr(start_); }
    bool readMore(std::size_t wanted = 1U << 12U);
    void begin();
    void skipRestOfLineEnd();
    void readLine();
    void addLine(std::string_view text);
    void fail(Code code);

    std::streambuf& input_;
    std::string encoding_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::int64_t bytesRead_ = 0;
    std::deque<Line> lines_;
    std::map<int, std::string> blankLines_;
    std::optional<Diagnostic> fault_;
    int linesRead_ = 0;
    int blanks_ = 0;
    bool followsCarriageReturn_ = false;
    bool isAtEnd_ = false;
    bool keepsBlankLines_ = false;
};

/// Splits at every line end that Unicode knows.
std::vector<std::string_view> splitAtLineEnds(std::string_view text);

/// As `decoded`, but throws `ReadError` for an unknown encoding, or at a line that is not in it.
std::string textOfBytes(std::string_view bytes, const std::string& encoding);

} // namespace gridwave
