#pragma once

#include <cstdint>
#include <istream>
#include <string>

namespace gridwave {

constexpr std::int64_t maxFileBytes = std::int64_t{256} << 20;

/// A window onto a stream of bytes, with UTF-16 already turned into UTF-8.
class TextSource {
public:
    explicit TextSource(std::istream& input) : input_(*input.rdbuf()) {}

    /// What has been read and not yet consumed. Reading more may move it.
    std::string_view text() const { return std::string_view(buffer_).substr(start_); }
    void consume(std::size_t count) { start_ += count; }

    /// Waits for one byte and takes up to `wanted` of those that have arrived, so that typed input
    /// is answered. False at the end, or once the stream is too large.
    bool readMore(std::size_t wanted = 1U << 12U);

    bool isTooLarge() const { return bytesRead_ > maxFileBytes; }
    bool hasInputWaiting() const { return !text().empty() || input_.in_avail() > 0; }

private:
    enum class Encoding : std::uint8_t { NotKnownYet, Bytes, Utf16LittleEndian, Utf16BigEndian };

    bool appendTo(std::string& bytes, std::size_t wanted);
    void detectEncoding();

    std::streambuf& input_;
    Encoding encoding_ = Encoding::NotKnownYet;
    std::string undecoded_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::int64_t bytesRead_ = 0;
};

} // namespace gridwave
