#pragma once

#include "core/formats/legend.h"

#include <array>
#include <string_view>

namespace gridwave {

/// How often each symbol occurs in some rows.
class SymbolCounts {
public:
    explicit SymbolCounts(std::string_view cells = {}) { add(cells); }

    void add(std::string_view cells);
    void add(char symbol, int count) { counts_[static_cast<unsigned char>(symbol)] += count; }

    int of(char symbol) const { return counts_[static_cast<unsigned char>(symbol)]; }
    /// Those that occur, the commonest first.
    std::string symbols() const;

private:
    std::array<int, 256> counts_{};
};

/// Gives each symbol of one map a byte, so that a row is a string whatever it was written in.
/// An ASCII character is its own code; others, and fields such as "-1", are numbered as they come.
class Symbols {
public:
    static constexpr char blank = ' ';

    char codeOf(std::string_view text);
    char codeOf(char32_t character);
    std::string textOf(char code) const;
    /// In quotes, and safe to print.
    std::string quoted(char code) const;

    /// Such as `"#" "*"`, or a dash for none.
    std::string listOf(std::string_view codes) const;

    /// The capital or sign that it was meant to be, or `foreignCharacter`.
    char plainOf(char code) const { return traitsOf(code).plain; }
    /// The same, but that a small letter stays small.
    char casedOf(char code) const { return traitsOf(code).cased; }
    /// Whether it could be part of a word or a number, in any script.
    bool isLetter(char code) const { return traitsOf(code).isLetter; }
    bool isUndecoded(char code) const { return textOf(code) == "\uFFFD"; }
    /// Whether two differ only in case, or as look-alikes.
    bool areAlike(char one, char other) const;

    /// Whether people draw walls with it, and nothing else.
    bool isUsualWall(char code) const;
    bool isUsualFloor(char code) const;
    bool isUsualStart(char code) const;
    bool isUsualTarget(char code) const;

    /// The codes among `present` that an entry of a legend names to the letter, and those that
    /// it names but for their case or as look-alikes.
    std::string namedBy(const Legend::Entry& entry, std::string_view present) const;
    std::string nearlyNamedBy(const Legend::Entry& entry, std::string_view present) const;

private:
    /// What a symbol is like.
    struct Traits {
        char plain;
        char cased;
        bool isLetter;
    };

    static Traits traitsOf(std::string_view text);
    Traits traitsOf(char code) const;
    std::vector<std::string> namesIn(const Legend::Entry& entry, std::string_view present) const;

    std::vector<std::string> texts_;
    std::vector<Traits> traits_;
};

/// Whether a character is one of `characters`.
template <typename Character>
bool isOneOf(Character character,
             std::type_identity_t<std::basic_string_view<Character>> characters)
{
    return characters.find(character) != characters.npos;
}

} // namespace gridwave
