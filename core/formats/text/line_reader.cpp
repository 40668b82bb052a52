#include "core/formats/text/line_reader.h"

#include "core/formats/text/decoding.h"
#include "core/formats/text/utf8.h"
#include "core/map/map.h"

#include <algorithm>
#include <utility>

namespace gridwave {
namespace {

/// Programs write a whole nested list on one line.
std::size_t maxBytesOf(std::string_view line)
{
    const std::string_view opening = line.substr(0, 200);
    const bool isList = opening.find("[[") != std::string_view::npos
        || opening.find("[\"") != std::string_view::npos;
    return (isList ? 96U : 1U) << 20U;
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

std::string textOfBytes(std::string_view bytes, const std::string& encoding)
{
    std::optional<Decoded> read = decoded(bytes, encoding);
    if (!read)
        throw ReadError({Code::UnknownEncoding, 1, 1, {'"' + encoding + '"'}});
    if (!read->isWhole)
        throw ReadError({Code::NotInEncoding,
                         static_cast<int>(splitAtLineEnds(read->text).size()),
                         1,
                         {'"' + (encoding.empty() ? "UTF-16" : encoding) + '"'}});
    return std::move(read->text);
}

const Line* LineReader::peek(std::size_t ahead)
{
    while (lines_.size() <= ahead && !isAtEnd_)
        readLine();
    return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

Line LineReader::take()
{
    Line line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

std::string_view LineReader::blankLine(int number) const
{
    const auto found = blankLines_.find(number);
    return found == blankLines_.end() ? std::string_view() : found->second;
}

std::string_view LineReader::peekBytes(std::size_t size)
{
    if (!lines_.empty() || isAtEnd_)
        return {};
    begin();
    skipRestOfLineEnd();
    while (bytes().size() < size && readMore(size - bytes().size() + 64)) {
    }
    return bytes().substr(0, size);
}

void LineReader::skipBytes(std::size_t size, int lineCount)
{
    start_ += size;
    linesRead_ += lineCount;
}

void LineReader::throwIfBroken() const
{
    if (fault_ && lines_.empty())
        throw ReadError(*fault_);
}

Diagnostic LineReader::here(Code code, std::vector<std::string> values)
{
    if (const Line* line = peek())
        return line->at(0, code, std::move(values));
    return fault_.value_or(Diagnostic{code, linesRead_ - blanks_ + 1, 1, std::move(values)});
}

/// Waits for one byte, and takes up to `wanted` of those that have arrived.
bool LineReader::readMore(std::size_t wanted)
{
    if (bytesRead_ > maxFileBytes
        || (input_.in_avail() <= 0 && input_.sgetc() == std::streambuf::traits_type::eof()))
        return false;
    buffer_.erase(0, std::exchange(start_, 0));
    const std::size_t kept = buffer_.size();
    const auto count =
        std::clamp<std::streamsize>(input_.in_avail(), 1, static_cast<std::streamsize>(wanted));
    buffer_.resize(kept + static_cast<std::size_t>(count));
    const std::streamsize got = input_.sgetn(&buffer_[kept], count);
    buffer_.resize(kept + static_cast<std::size_t>(got));
    bytesRead_ += got;
    return got > 0;
}

/// A text that is, or may be marked as, in another encoding is decoded all at once.
void LineReader::begin()
{
    if (bytesRead_ > 0 || !readMore()
        || (encoding_.empty() && !bytes().starts_with('\xFE') && !bytes().starts_with('\xFF')))
        return;
    while (readMore(1U << 20U)) {
    }
    if (bytesRead_ <= maxFileBytes)
        buffer_ = textOfBytes(buffer_, encoding_);
}

/// For a "\r\n" whose second half had not arrived with the first.
void LineReader::skipRestOfLineEnd()
{
    if (std::exchange(followsCarriageReturn_, false) && (!bytes().empty() || readMore())
        && bytes().starts_with('\n'))
        ++start_;
}

void LineReader::readLine()
{
    begin();
    skipRestOfLineEnd();
    std::size_t length = 0;
    do {
        const std::string_view rest = bytes().substr(length);
        length += static_cast<std::size_t>(
            std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; })
            - rest.begin());
    } while (length == bytes().size() && length <= maxBytesOf(bytes()) && readMore());

    const std::string_view rest = bytes();
    const std::string_view line = rest.substr(0, length);
    if (bytesRead_ > maxFileBytes)
        return fail(Code::FileTooLarge);
    if (line.find('\0') != std::string_view::npos)
        return fail(Code::NotText);
    if (length > maxBytesOf(line))
        return fail(Code::LineTooLong);
    isAtEnd_ = length == rest.size();
    followsCarriageReturn_ = rest.substr(length).starts_with('\r');
    start_ += std::min(rest.size(), length + 1);
    if (!isAscii(line))
        std::ranges::for_each(splitAtLineEnds(line), [this](auto part) { addLine(part); });
    else if (!rest.empty())
        addLine(line);
}

void LineReader::addLine(std::string_view text)
{
    if (text.starts_with("\uFEFF"))
        text.remove_prefix(3);
    Line line(std::string(text), ++linesRead_, blanks_);
    if (!line.cells().empty() || keepsBlankLines_) {
        blanks_ = 0;
        return lines_.push_back(std::move(line));
    }
    ++blanks_;
    if (!text.empty())
        blankLines_[linesRead_] = text;
    if (std::ssize(blankLines_) > 2 * maxMapSide)
        blankLines_.erase(blankLines_.begin());
}

void LineReader::fail(Code code)
{
    fault_ = Diagnostic{code, linesRead_ + 1};
    isAtEnd_ = true;
}

} // namespace gridwave
