#pragma once

#include <string>
#include <string_view>

namespace gridwave {

constexpr char32_t replacementCharacter = 0xFFFD;

void appendUtf8(std::string& text, char32_t character);

/// Removes the first character of a non-empty text. A damaged one gives `replacementCharacter`
/// and loses one byte.
char32_t takeUtf8(std::string_view& text);

bool isUtf8(std::string_view text);

/// GBK as UTF-8. Only the signs that can stand for a tile are known; Chinese words, which are
/// never part of a map, come out as replacement characters.
std::string fromGbk(std::string_view text);

/// Converts the whole characters at the front of `bytes` and removes them, leaving a part of one
/// for the next call.
std::string takeUtf16(std::string& bytes, bool isBigEndian);

} // namespace gridwave
