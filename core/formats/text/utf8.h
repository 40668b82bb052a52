#pragma once

#include <string>
#include <string_view>

namespace gridwave {

constexpr char32_t replacementCharacter = 0xFFFD;

constexpr bool isControl(char32_t character)
{
    return character < U' ' || (character >= 0x7F && character < 0xA0);
}

void appendUtf8(std::string& text, char32_t character);

/// Removes the first character of a non-empty text. A damaged one gives `replacementCharacter`
/// and loses one byte.
char32_t takeUtf8(std::string_view& text);

std::u32string charactersOf(std::string_view utf8);
std::string utf8Of(std::u32string_view characters);

bool isAscii(std::string_view text);
bool isUtf8(std::string_view text);

} // namespace gridwave
