#include "core/formats/text_source.h"

#include "core/formats/encoding.h"

#include <algorithm>
#include <utility>

namespace gridwave {

bool TextSource::readMore(std::size_t wanted)
{
    buffer_.erase(0, std::exchange(start_, 0));
    if (encoding_ == Encoding::Bytes)
        return appendTo(buffer_, wanted);
    const bool hasMore = appendTo(undecoded_, wanted);
    if (encoding_ == Encoding::NotKnownYet && (undecoded_.size() >= 2 || !hasMore))
        detectEncoding();
    if (encoding_ == Encoding::Bytes) {
        buffer_ = std::exchange(undecoded_, {});
        return !buffer_.empty();
    }
    if (encoding_ != Encoding::NotKnownYet)
        buffer_ += takeUtf16(undecoded_, encoding_ == Encoding::Utf16BigEndian);
    return hasMore;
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

void TextSource::detectEncoding()
{
    if (undecoded_.starts_with("\xFF\xFE"))
        encoding_ = Encoding::Utf16LittleEndian;
    else if (undecoded_.starts_with("\xFE\xFF"))
        encoding_ = Encoding::Utf16BigEndian;
    else
        encoding_ = Encoding::Bytes;
}

} // namespace gridwave
