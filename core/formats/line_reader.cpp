#include "core/formats/line_reader.h"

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
    if (takenOnTrial_)
        takenOnTrial_->push_back(line);
    return line;
}

void LineReader::tryAhead(std::size_t ahead, const std::function<void()>& read)
{
    takenOnTrial_.emplace();
    for (; ahead > 0 && peek(); --ahead)
        take();
    read();
    lines_.insert(lines_.begin(), std::move_iterator(takenOnTrial_->begin()),
                  std::move_iterator(takenOnTrial_->end()));
    takenOnTrial_.reset();
}

void LineReader::throwIfBroken() const
{
    if (fault_ && lines_.empty())
        throw ReadError(*fault_);
}

std::string_view LineReader::peekBytes(std::size_t size)
{
    if (!lines_.empty() || isAtEnd_)
        return {};
    skipRestOfLineEnd();
    while (source_.text().size() < size && source_.readMore(size - source_.text().size())) {
    }
    return source_.text().substr(0, size);
}

void LineReader::skipBytes(std::size_t size, int lineCount)
{
    source_.consume(size);
    linesRead_ += lineCount;
}

LineReader::BlankLine LineReader::blankLine(int number) const
{
    const auto found = blankLines_.find(number);
    return found == blankLines_.end() ? BlankLine() : found->second;
}

Diagnostic LineReader::here(Code code, std::vector<std::string> values)
{
    if (const Line* line = peek())
        return line->at(0, code, std::move(values));
    return fault_.value_or(Diagnostic{code, linesRead_ - blanks_ + 1, 1, std::move(values)});
}

void LineReader::readLine()
{
    skipRestOfLineEnd();
    std::size_t length = 0;
    do {
        const std::string_view text = source_.text();
        length =
            static_cast<std::size_t>(std::find_if(text.begin() + length, text.end(),
                                                  [](char c) { return c == '\n' || c == '\r'; })
                                     - text.begin());
    } while (length == source_.text().size() && length <= maxBytesOf(source_.text())
             && source_.readMore());

    const std::string_view text = source_.text();
    if (source_.isTooLarge())
        return fail(Code::FileTooLarge);
    if (length > maxBytesOf(text.substr(0, length)))
        return fail(text.find('\0') == std::string::npos ? Code::LineTooLong : Code::NotText);
    isAtEnd_ = length == text.size();
    const bool endsInPair = text.substr(length).starts_with("\r\n");
    followsCarriageReturn_ = text.substr(length) == "\r";
    if (!text.empty())
        decode(std::string(text.substr(0, length)));
    source_.consume(std::min(text.size(), length + (endsInPair ? 2 : 1)));
}

/// For a "\r\n" whose second half had not arrived with the first.
void LineReader::skipRestOfLineEnd()
{
    if (!std::exchange(followsCarriageReturn_, false))
        return;
    while (source_.text().empty() && source_.readMore()) {
    }
    if (source_.text().starts_with('\n'))
        source_.consume(1);
}

void LineReader::decode(std::string text)
{
    if (text.find('\0') != std::string::npos)
        return fail(Code::NotText);
    if (isAscii(text))
        return addLine(std::move(text));

    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    if (!encoding_.name.empty() && source_.hasMetDamage()
        && text.find("\uFFFD") != std::string::npos)
        return fail(Code::NotInEncoding, {'"' + encoding_.name + '"'});
    if (encoding_.isAllGbk || !isUtf8(text)) {
        if (!fromGbk_) {
            fromGbk_.emplace(gbk);
            firstGbkLine_ = linesRead_ + 1;
        }
        text = fromGbk_->convert(std::move(text));
    }
    for (const std::string_view part : splitAtLineEnds(text))
        addLine(std::string(part));
}

void LineReader::addLine(std::string text)
{
    Line line(std::move(text), ++linesRead_, blanks_);
    if (line.cells().empty() && !keepsBlankLines_) {
        ++blanks_;
        if (!line.text().empty())
            blankLines_[linesRead_] = {static_cast<int>(charactersOf(line.text()).size()),
                                       static_cast<int>(std::ranges::count(line.text(), '\t'))};
        if (std::ssize(blankLines_) > 2 * maxMapSide)
            blankLines_.erase(blankLines_.begin());
        return;
    }
    blanks_ = 0;
    lines_.push_back(std::move(line));
}

void LineReader::fail(Code code, std::vector<std::string> values)
{
    fault_ = Diagnostic{code, linesRead_ + 1, 1, std::move(values)};
    isAtEnd_ = true;
}

} // namespace gridwave
