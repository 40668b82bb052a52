#pragma once

#include "core/formats/line.h"
#include "core/formats/text_source.h"

#include <deque>
#include <functional>
#include <map>

namespace gridwave {

/// What is known of a text's encoding beforehand.
struct Encoding {
    std::string name{};    ///< As iconv knows it. Empty for UTF-8, UTF-16 or GBK, whichever it is.
    bool isAllGbk = false; ///< Also those lines that happen to be sound as UTF-8.
};

/// Turns bytes in any encoding and with any line ends into lines, holding only a little at a time.
/// Blank lines are counted and left out.
class LineReader {
public:
    explicit LineReader(std::istream& input, const Encoding& encoding = {})
        : source_(input, encoding.name), encoding_(encoding)
    {
    }

    /// The next line or a later one; null at the end, or where the bytes stop being text.
    const Line* peek(std::size_t ahead = 0);

    /// For showing a text as it is.
    void keepBlankLines() { keepsBlankLines_ = true; }

    /// `peek()` must have given a line.
    Line take();
    void putBack(Line line) { lines_.push_front(std::move(line)); }

    /// Runs `read` on the lines from `ahead` on, and then puts back all that it took.
    void tryAhead(std::size_t ahead, const std::function<void()>& read);

    struct BlankLine {
        int characters = 0;
        int tabs = 0;
    };
    /// What a nearby blank line holds: it may be a row of blank floor.
    BlankLine blankLine(int number) const;
    /// How many blank lines stand before line `ahead`, or before the end.
    int blanksBefore(std::size_t ahead)
    {
        return peek(ahead) ? peek(ahead)->blanksBefore() : blanks_;
    }

    /// The first line that was read as GBK, or 0.
    int firstGbkLine() const { return firstGbkLine_; }

    /// The next `size` bytes as they are, or fewer at the end. Empty if a line has been peeked at.
    std::string_view peekBytes(std::size_t size);
    void skipBytes(std::size_t size, int lineCount);

    /// Throws if the lines ended early because of a fault. It is kept until now so that the maps
    /// before it are still read.
    void throwIfBroken() const;

    /// A diagnostic for the next line, or for the end of the text.
    Diagnostic here(Code code, std::vector<std::string> values = {});

private:
    void readLine();
    void skipRestOfLineEnd();
    void decode(std::string text);
    void addLine(std::string text);
    void fail(Code code, std::vector<std::string> values = {});

    TextSource source_;
    Encoding encoding_;
    std::optional<Converter> fromGbk_;
    std::deque<Line> lines_;
    std::optional<std::vector<Line>> takenOnTrial_;
    std::map<int, BlankLine> blankLines_;
    std::optional<Diagnostic> fault_;
    int linesRead_ = 0;
    int blanks_ = 0;
    int firstGbkLine_ = 0;
    bool followsCarriageReturn_ = false;
    bool isAtEnd_ = false;
    bool keepsBlankLines_ = false;
};

/// Splits at every line end that Unicode knows.
std::vector<std::string_view> splitAtLineEnds(std::string_view text);

} // namespace gridwave
