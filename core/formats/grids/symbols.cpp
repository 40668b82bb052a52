#include "core/formats/grids/symbols.h"

#include "core/formats/text/line.h"
#include "core/formats/text/look_alikes.h"
#include "core/formats/text/utf8.h"

#include <algorithm>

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

void SymbolCounts::add(std::string_view cells)
{
    for (const char symbol : cells)
        ++counts_[static_cast<unsigned char>(symbol)];
}

std::string SymbolCounts::symbols() const
{
    std::string symbols;
    for (std::size_t symbol = 0; symbol < counts_.size(); ++symbol) {
        if (counts_[symbol] > 0)
            symbols += static_cast<char>(symbol);
    }
    std::ranges::stable_sort(symbols, std::greater(), [this](char symbol) { return of(symbol); });
    return symbols;
}

Symbols::Traits Symbols::traitsOf(std::string_view text)
{
    const std::string folded = foldedText(text);
    const char plain = folded.size() == 1 ? folded.front() : foreignCharacter;
    return {plain, isSmallLetter(takeUtf8(text)) ? inSmallLetters({plain}).front() : plain,
            std::ranges::any_of(charactersOf(folded), isInWords)};
}

Symbols::Traits Symbols::traitsOf(char code) const
{
    static const auto ascii = [] {
        std::array<Traits, firstNumberedCode> all{};
        for (std::size_t each = 0; each < all.size(); ++each)
            all[each] = traitsOf(std::string(1, static_cast<char>(each)));
        return all;
    }();
    const auto number = static_cast<unsigned char>(code);
    if (number < firstNumberedCode)
        return ascii[number];
    return number - firstNumberedCode < traits_.size()
        ? traits_[number - firstNumberedCode]
        : Traits{foreignCharacter, foreignCharacter, true};
}

char Symbols::codeOf(std::string_view text)
{
    if (text.size() == 1)
        return text.front();
    const auto index = static_cast<std::size_t>(std::ranges::find(texts_, text) - texts_.begin());
    if (index == texts_.size() && index < mostNumbered) {
        texts_.emplace_back(text);
        traits_.push_back(traitsOf(text));
    }
    return static_cast<char>(firstNumberedCode + index);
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
    const std::string text = textOf(code);
    const char32_t first = charactersOf(text).front();
    constexpr std::string_view digits = "0123456789ABCDEF";
    return isControl(first) ? std::string("U+00") + digits[first / 16] + digits[first % 16]
                            : Line(text, 0, 0).quoted();
}

std::string Symbols::listOf(std::string_view codes) const
{
    std::string list;
    for (const char code : codes)
        list += (list.empty() ? "" : " ") + quoted(code);
    return list.empty() ? "—" : list;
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
