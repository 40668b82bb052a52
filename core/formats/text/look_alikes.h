#pragma once

#include <string_view>

namespace gridwave {

/// Stands in for any character that resembles nothing in ASCII.
constexpr char foreignCharacter = '\x7F';

/// The plain capitals and signs that a character was meant to be: "." for a Chinese full stop,
/// "..." for an ellipsis, " " for any white space, and nothing for an invisible character.
std::string_view plainFormOf(char32_t character);

/// Whether its plain form stands for a small letter.
constexpr bool isSmallLetter(char32_t character)
{
    return (character >= U'a' && character <= U'z') || (character >= U'ａ' && character <= U'ｚ')
        || (character >= 0x430 && character <= 0x45F);
}

} // namespace gridwave
