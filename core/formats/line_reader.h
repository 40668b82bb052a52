#pragma once

#include "core/formats/line.h"

#include <deque>
#include <istream>

namespace gridwave {

constexpr std::int64_t maxFileBytes = std::int64_t{256} << 20;

/// Turns bytes in any encoding and with any line ends into lines, holding only a little at a time.
/// Blank lines are counted and left out.
class LineReader {
public:
    explicit LineReader(std::istream& input) : input_(*input.rdbuf()) {}

    /// The next line or a later one; null at the end, or where the bytes stop being text.
    const Line* peek(std::size_t ahead = 0);

    /// `peek()` must have given a line.
    Line take();

    /// Throws if the lines ended early because of a fault. It is kept until now so that the maps
    /// before it are still read.
    void throwIfBroken() const;

    /// Whether `peek()` could give a line without waiting for someone to type it.
    bool hasInputWaiting();

    /// A diagnostic for the next line, or for the end of the text.
    Diagnostic here(Code code, std::vector<std::string> values = {});

private:
    enum class Encoding : std::uint8_t { NotKnownYet, Bytes, Utf16LittleEndian, Utf16BigEndian };

    bool readChunk();
    void detectEncoding();
    void splitLines(std::string_view text);
    void endLine();
    void addLine(std::string text);
    void fail(Code code);

    std::streambuf& input_;
    Encoding encoding_ = Encoding::NotKnownYet;
    std::string undecoded_;
    std::string unfinishedLine_;
    std::deque<Line> lines_;
    std::optional<Diagnostic> fault_;
    std::int64_t bytesRead_ = 0;
    int linesRead_ = 0;
    int blanks_ = 0;
    bool followsCarriageReturn_ = false;
    bool isAtEnd_ = false;
};

/// Splits at every line end that Unicode knows.
std::vector<std::string_view> splitAtLineEnds(std::string_view text);

} // namespace gridwave
