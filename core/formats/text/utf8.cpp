#include "core/formats/text/utf8.h"

#include <array>
#include <bit>

namespace gridwave {
namespace {

char32_t byteAt(std::string_view text, std::size_t index)
{
    return static_cast<unsigned char>(text[index]);
}

bool isSurrogate(char32_t unit)
{
    return unit >= 0xD800 && unit < 0xE000;
}

} // namespace

void appendUtf8(std::string& text, char32_t character)
{
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const unsigned following =
        1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
    for (unsigned left = following; left > 0; --left)
        text += static_cast<char>(0x80U | ((character >> (6 * (left - 1))) & 0x3FU));
}

char32_t takeUtf8(std::string_view& text)
{
    const std::string_view bytes = text;
    text.remove_prefix(1);
    const auto length =
        static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[0])));
    if (length == 0)
        return byteAt(bytes, 0);
    if (length == 1 || length > 4 || length > bytes.size())
        return replacementCharacter;

    char32_t character = byteAt(bytes, 0) & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if ((byteAt(bytes, i) & 0xC0U) != 0x80U)
            return replacementCharacter;
        character = (character << 6U) | (byteAt(bytes, i) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallestOfLength{0, 0, 0x80, 0x800, 0x10000};
    if (character < smallestOfLength[length] || character > 0x10FFFF || isSurrogate(character))
        return replacementCharacter;
    text.remove_prefix(length - 1);
    return character;
}

std::u32string charactersOf(std::string_view utf8)
{
    std::u32string characters;
    characters.reserve(utf8.size());
    while (!utf8.empty())
        characters += takeUtf8(utf8);
    return characters;
}

std::string utf8Of(std::u32string_view characters)
{
    std::string text;
    for (const char32_t character : characters)
        appendUtf8(text, character);
    return text;
}

bool isAscii(std::string_view text)
{
    unsigned char all = 0; // No early exit, so that the loop is vectorised.
    for (const char c : text)
        all |= static_cast<unsigned char>(c);
    return all < 0x80;
}

bool isUtf8(std::string_view text)
{
    while (!text.empty()) {
        const std::size_t before = text.size();
        if (takeUtf8(text) == replacementCharacter && before - text.size() == 1)
            return false;
    }
    return true;
}

} // namespace gridwave
