#include "core/formats/text_source.h"

#include <algorithm>
#include <utility>

namespace gridwave {

TextSource::TextSource(std::istream& input, const std::string& encoding)
    : input_(*input.rdbuf()), isEncodingKnown_(!encoding.empty())
{
    if (isEncodingKnown_)
        converter_.emplace(encoding);
}

bool TextSource::readMore(std::size_t wanted)
{
    buffer_.erase(0, std::exchange(start_, 0));
    if (isEncodingKnown_ && !converter_)
        return appendTo(buffer_, wanted);
    const bool hasMore = appendTo(undecoded_, wanted);
    if (!isEncodingKnown_ && (undecoded_.size() >= 2 || !hasMore))
        lookForByteOrderMark();
    const std::size_t before = buffer_.size();
    if (converter_)
        buffer_ += converter_->take(undecoded_);
    else if (isEncodingKnown_)
        buffer_ = std::exchange(undecoded_, {});
    return hasMore || buffer_.size() > before;
}

bool TextSource::appendTo(std::string& bytes, std::size_t wanted)
{
    if (isTooLarge()
        || (input_.in_avail() <= 0 && input_.sgetc() == std::streambuf::traits_type::eof()))
        return false;
    const std::streamsize count =
        std::clamp<std::streamsize>(input_.in_avail(), 1, static_cast<std::streamsize>(wanted));
    const std::size_t kept = bytes.size();
    bytes.resize(kept + static_cast<std::size_t>(count));
    const std::streamsize got = input_.sgetn(&bytes[kept], count);
    bytes.resize(kept + static_cast<std::size_t>(got));
    bytesRead_ += got;
    return got > 0;
}

void TextSource::lookForByteOrderMark()
{
    isEncodingKnown_ = true;
    if (undecoded_.starts_with("\xFF\xFE") || undecoded_.starts_with("\xFE\xFF"))
        converter_.emplace("UTF-16", 2);
}

} // namespace gridwave
