#pragma once

#include "core/formats/encoding.h"

#include <cstdint>
#include <istream>
#include <optional>

namespace gridwave {

constexpr std::int64_t maxFileBytes = std::int64_t{256} << 20;

/// A window onto a stream of bytes, with UTF-16 or a named encoding already turned into UTF-8.
class TextSource {
public:
    /// With no `encoding`, a byte-order mark tells UTF-16, and other bytes are left as they are.
    TextSource(std::istream& input, const std::string& encoding);

    /// What has been read and not yet consumed. Reading more may move it.
    std::string_view text() const { return std::string_view(buffer_).substr(start_); }
    void consume(std::size_t count) { start_ += count; }

    /// Waits for one byte and takes up to `wanted` of those that have arrived, so that typed input
    /// is answered. False at the end, or once the stream is too large.
    bool readMore(std::size_t wanted = 1U << 12U);

    bool isTooLarge() const { return bytesRead_ > maxFileBytes; }
    bool hasMetDamage() const { return converter_ && converter_->hasMetDamage(); }

private:
    bool appendTo(std::string& bytes, std::size_t wanted);
    void lookForByteOrderMark();

    std::streambuf& input_;
    bool isEncodingKnown_;
    std::optional<Converter> converter_;
    std::string undecoded_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::int64_t bytesRead_ = 0;
};

} // namespace gridwave
