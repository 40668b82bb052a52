#include "core/formats/line_reader.h"

#include "core/formats/encoding.h"

#include <algorithm>
#include <utility>

namespace gridwave {
namespace {

constexpr std::size_t maxLineBytes = 1U << 20U;
constexpr std::streamsize chunkBytes = 1 << 16;

bool isAscii(std::string_view text)
{
    unsigned char all = 0;
    for (const char c : text)
        all |= static_cast<unsigned char>(c);
    return all < 0x80;
}

} // namespace

std::vector<std::string_view> splitAtLineEnds(std::string_view text)
{
    constexpr std::u32string_view lineEnds = U"\n\r\u0085\u2028\u2029";
    std::vector<std::string_view> lines;
    std::string_view line = text;
    while (!text.empty()) {
        const std::size_t length = line.size() - text.size();
        if (text.starts_with("\r\n"))
            text.remove_prefix(1);
        if (lineEnds.find(takeUtf8(text)) != std::u32string_view::npos) {
            lines.push_back(line.substr(0, length));
            line = text;
        }
    }
    lines.push_back(line);
    return lines;
}

const Line* LineReader::peek(std::size_t ahead)
{
    while (lines_.size() <= ahead && !isAtEnd_) {
        if (readChunk())
            continue;
        if (!unfinishedLine_.empty())
            endLine();
        isAtEnd_ = true;
    }
    return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

Line LineReader::take()
{
    Line line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

void LineReader::throwIfBroken() const
{
    if (fault_ && lines_.empty())
        throw ReadError(*fault_);
}

bool LineReader::hasInputWaiting()
{
    return !lines_.empty() || !unfinishedLine_.empty() || (!isAtEnd_ && input_.in_avail() > 0);
}

Diagnostic LineReader::here(Code code, std::vector<std::string> values)
{
    if (const Line* line = peek())
        return line->at(0, code, std::move(values));
    return fault_.value_or(Diagnostic{code, linesRead_ - blanks_ + 1, 1, std::move(values)});
}

bool LineReader::readChunk()
{
    // Waits for one byte and then takes only what has arrived, so typed input is answered.
    if (input_.sgetc() == std::streambuf::traits_type::eof()) {
        if (encoding_ == Encoding::NotKnownYet)
            splitLines(std::exchange(undecoded_, {}));
        return false;
    }
    const std::streamsize wanted = std::clamp<std::streamsize>(input_.in_avail(), 1, chunkBytes);
    const std::size_t kept = undecoded_.size();
    undecoded_.resize(kept + static_cast<std::size_t>(wanted));
    const std::streamsize got = input_.sgetn(&undecoded_[kept], wanted);
    undecoded_.resize(kept + static_cast<std::size_t>(got));
    bytesRead_ += got;

    detectEncoding();
    if (bytesRead_ > maxFileBytes) {
        fail(Code::FileTooLarge);
    } else if (encoding_ == Encoding::Bytes) {
        splitLines(undecoded_);
        undecoded_.clear();
    } else if (encoding_ != Encoding::NotKnownYet) {
        splitLines(takeUtf16(undecoded_, encoding_ == Encoding::Utf16BigEndian));
    }
    return true;
}

void LineReader::detectEncoding()
{
    if (encoding_ != Encoding::NotKnownYet || undecoded_.size() < 2)
        return;
    if (undecoded_.starts_with("\xFF\xFE"))
        encoding_ = Encoding::Utf16LittleEndian;
    else if (undecoded_.starts_with("\xFE\xFF"))
        encoding_ = Encoding::Utf16BigEndian;
    else
        encoding_ = Encoding::Bytes;
}

void LineReader::splitLines(std::string_view text)
{
    // Remembered between lines, or a file without one kind of line end would be scanned for it
    // again at every line.
    std::size_t nextFeed = text.find('\n');
    std::size_t nextReturn = text.find('\r');
    for (std::size_t at = 0; at < text.size() && !isAtEnd_;) {
        nextFeed = nextFeed < at ? text.find('\n', at) : nextFeed;
        nextReturn = nextReturn < at ? text.find('\r', at) : nextReturn;
        const std::size_t end = std::min({nextFeed, nextReturn, text.size()});
        const bool completesPair = followsCarriageReturn_ && nextFeed == at;
        followsCarriageReturn_ = end == nextReturn;
        unfinishedLine_ += text.substr(at, end - at);
        if (unfinishedLine_.size() > maxLineBytes)
            fail(unfinishedLine_.find('\0') == std::string::npos ? Code::LineTooLong
                                                                 : Code::NotText);
        else if (end < text.size() && !completesPair)
            endLine();
        at = end + 1;
    }
}

void LineReader::endLine()
{
    std::string text = std::exchange(unfinishedLine_, {});
    if (text.find('\0') != std::string::npos)
        return fail(Code::NotText);
    if (isAscii(text))
        return addLine(std::move(text));

    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    if (!isUtf8(text))
        text = fromGbk(text);
    for (const std::string_view part : splitAtLineEnds(text))
        addLine(std::string(part));
}

void LineReader::addLine(std::string text)
{
    Line line(std::move(text), ++linesRead_, blanks_);
    if (line.cells().empty()) {
        ++blanks_;
        return;
    }
    blanks_ = 0;
    lines_.push_back(std::move(line));
}

void LineReader::fail(Code code)
{
    fault_ = Diagnostic{code, linesRead_ + 1};
    unfinishedLine_.clear();
    isAtEnd_ = true;
}

} // namespace gridwave
