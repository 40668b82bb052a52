#include "core/formats/layouts/symbols.h"

#include "core/formats/encoding.h"
#include "core/formats/line.h"
#include "core/formats/look_alikes.h"

namespace gridwave {
namespace {

// The legends that need no option, beside the puzzles' own alphabets.
constexpr std::u32string_view usualWalls = U"#*%█▓■⬛🧱";
constexpr std::u32string_view usualFloors = U".░□⬜";
constexpr std::string_view usualStarts = "SAP";
constexpr std::string_view usualTargets = "TGEFBX";

constexpr std::size_t firstNumberedCode = 128;
constexpr std::size_t mostNumbered = 127; ///< All further ones share the last code.

bool isInWords(char32_t character)
{
    const bool isAsciiLetter = (character | 0x20U) >= U'a' && (character | 0x20U) <= U'z';
    return isAsciiLetter || (character >= U'0' && character <= U'9')
        || (character >= 0xC0 && character < 0x2000) || (character >= 0x3040 && character < 0xFE00)
        || character == replacementCharacter;
}

/// In capitals and without look-alikes, with other characters as they are.
std::string foldedText(std::string_view text)
{
    std::string folded;
    for (const char32_t character : charactersOf(text)) {
        const std::string_view plain = plainFormOf(character);
        if (plain.starts_with(foreignCharacter))
            appendUtf8(folded, character);
        else
            folded += plain;
    }
    return folded;
}

} // namespace

Symbols::Symbols()
{
    plain_.fill(foreignCharacter);
    isLetter_.back() = true;
    for (char32_t character = U' '; character <= U'~'; ++character) {
        plain_[character] = plainFormOf(character).front();
        isLetter_[character] = isInWords(character);
    }
}

char Symbols::codeOf(std::string_view text)
{
    if (text.size() == 1)
        return text.front();
    const auto index = static_cast<std::size_t>(std::ranges::find(texts_, text) - texts_.begin());
    const std::size_t code = firstNumberedCode + index;
    if (index == texts_.size() && index < mostNumbered) {
        texts_.emplace_back(text);
        const std::string folded = foldedText(text);
        plain_[code] = folded.size() == 1 ? folded.front() : foreignCharacter;
        isLetter_[code] = std::ranges::any_of(charactersOf(folded), isInWords);
    }
    return static_cast<char>(code);
}

char Symbols::codeOf(char32_t character)
{
    return character < firstNumberedCode ? static_cast<char>(character)
                                         : codeOf(utf8Of({&character, 1}));
}

std::string Symbols::textOf(char code) const
{
    const auto number = static_cast<unsigned char>(code);
    if (number < firstNumberedCode)
        return {code};
    return number - firstNumberedCode < texts_.size() ? texts_[number - firstNumberedCode] : "…";
}

std::string Symbols::quoted(char code) const
{
    const Line text(textOf(code), 0, 0);
    return text.width() == 1 ? text.quotedCell(0) : text.quoted();
}

char Symbols::casedOf(char code) const
{
    return isSmallLetter(charactersOf(textOf(code)).front())
        ? inSmallLetters({plainOf(code)}).front()
        : plainOf(code);
}

bool Symbols::areAlike(char one, char other) const
{
    return foldedText(textOf(one)) == foldedText(textOf(other));
}

bool Symbols::isUsualFloor(char code) const
{
    const std::u32string folded = charactersOf(foldedText(textOf(code)));
    return folded.size() == 1 && isOneOf(folded.front(), usualFloors);
}

bool Symbols::isUsualWall(char code) const
{
    const std::u32string folded = charactersOf(foldedText(textOf(code)));
    return folded.size() == 1 && isOneOf(folded.front(), usualWalls);
}

bool Symbols::isUsualStart(char code) const
{
    return isOneOf(plainOf(code), usualStarts);
}

bool Symbols::isUsualTarget(char code) const
{
    return isOneOf(plainOf(code), usualTargets);
}

std::string Symbols::namedBy(const Legend::Entry& entry, std::string_view present) const
{
    std::string codes;
    for (const std::string& name : namesIn(entry, present))
        std::ranges::copy_if(present, std::back_inserter(codes),
                             [&](char code) { return textOf(code) == name; });
    return codes;
}

std::string Symbols::nearlyNamedBy(const Legend::Entry& entry, std::string_view present) const
{
    std::string codes;
    for (const std::string& name : namesIn(entry, present))
        std::ranges::copy_if(present, std::back_inserter(codes), [&](char code) {
            return foldedText(textOf(code)) == foldedText(name);
        });
    return codes;
}

std::vector<std::string> Symbols::namesIn(const Legend::Entry& entry,
                                          std::string_view present) const
{
    const std::string& text = entry.symbols;
    const bool isOneSymbol = (text.starts_with('-') && numberIn(text.substr(1)))
        || std::ranges::any_of(present, [&](char code) {
                                 return foldedText(textOf(code)) == foldedText(text);
                             });
    if (isOneSymbol)
        return {text};
    std::vector<std::string> names;
    for (const char32_t character : charactersOf(text))
        names.push_back(utf8Of({&character, 1}));
    return names.empty() ? std::vector<std::string>{" "} : names;
}

} // namespace gridwave
