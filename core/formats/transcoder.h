#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace gridwave {

/// Why a transcoder has stopped.
enum class TranscoderStop : std::uint8_t { AtTheEnd, InACharacter, AtDamage };

/// Moves characters from the front of `bytes` to the end of `utf8`, for as long as it can.
using Transcoder = std::function<TranscoderStop(std::string_view& bytes, std::string& utf8)>;

/// The system's own: iconv, or on Windows a code page. Empty for a name that it does not know.
Transcoder transcoderFrom(const std::string& encoding);

} // namespace gridwave
