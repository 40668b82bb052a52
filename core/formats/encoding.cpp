#include "core/formats/encoding.h"

#include <algorithm>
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

char32_t gbkCharacter(char32_t code)
{
    constexpr char32_t firstWideAscii = 0xA3A1;
    constexpr char32_t lastWideAscii = 0xA3FE;
    if (code >= firstWideAscii && code <= lastWideAscii)
        return U'！' + (code - firstWideAscii);

    using Pair = std::pair<char32_t, char32_t>;
    constexpr std::array<Pair, 17> signs{{
        {0xA1A1, 0x3000},
        {0xA1A3, U'。'},
        {0xA1A4, U'·'},
        {0xA1AA, U'—'},
        {0xA1AD, U'…'},
        {0xA1C1, U'×'},
        {0xA1F0, U'○'},
        {0xA843, U'–'},
        {0xA844, U'―'},
        {0xA95C, U'‐'},
        {0xA996, U'〇'},
        {0xA9A4, U'─'},
        {0xA9A5, U'━'},
        {0xA9A6, U'│'},
        {0xA9A7, U'┃'},
        {0xD2BB, U'一'},
        {0xD8AD, U'丨'},
    }};
    const auto* sign = std::ranges::find(signs, code, &Pair::first);
    return sign == signs.end() ? replacementCharacter : sign->second;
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

bool isUtf8(std::string_view text)
{
    while (!text.empty()) {
        const std::size_t before = text.size();
        if (takeUtf8(text) == replacementCharacter && before - text.size() == 1)
            return false;
    }
    return true;
}

std::string fromGbk(std::string_view text)
{
    std::string converted;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char32_t first = byteAt(text, i);
        if (first < 0x80)
            appendUtf8(converted, first);
        else if (i + 1 < text.size() && byteAt(text, i + 1) >= 0x40)
            appendUtf8(converted, gbkCharacter((first << 8U) | byteAt(text, ++i)));
        else
            appendUtf8(converted, replacementCharacter);
    }
    return converted;
}

std::string takeUtf16(std::string& bytes, bool isBigEndian)
{
    const auto unitAt = [&](std::size_t i) -> char32_t {
        return (byteAt(bytes, isBigEndian ? i : i + 1) << 8U)
            | byteAt(bytes, isBigEndian ? i + 1 : i);
    };
    std::string text;
    std::size_t used = 0;
    for (; used + 2 <= bytes.size(); used += 2) {
        char32_t character = unitAt(used);
        const bool opensPair = isSurrogate(character) && character < 0xDC00;
        if (opensPair && used + 4 > bytes.size())
            break;
        if (opensPair && isSurrogate(unitAt(used + 2)) && unitAt(used + 2) >= 0xDC00) {
            used += 2;
            character = 0x10000 + ((character - 0xD800) << 10U) + (unitAt(used) - 0xDC00);
        }
        appendUtf8(text, isSurrogate(character) ? replacementCharacter : character);
    }
    bytes.erase(0, used);
    return text;
}

} // namespace gridwave
