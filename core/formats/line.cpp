#include "core/formats/line.h"

#include "core/formats/encoding.h"
#include "core/formats/look_alikes.h"

#include <algorithm>

namespace gridwave {
namespace {

/// True for nearly every row of a judge's file, which then needs no second copy.
bool isAlreadyPlain(std::string_view text)
{
    unsigned char misfits = 0; // No early exit, so that the loop is vectorised.
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        misfits |= static_cast<unsigned char>((byte <= ' ') | ((byte >= 'a') & (byte != '|')));
    }
    return misfits == 0;
}

bool isControl(char32_t character)
{
    return character < U' ' || (character >= 0x7F && character < 0xA0);
}

} // namespace

Line::Line(std::string text, int number, int blanksBefore)
    : text_(std::move(text)), number_(number), blanksBefore_(blanksBefore),
      isPlain_(isAlreadyPlain(text_))
{
    if (!isPlain_)
        cells_ = plainCells();
}

std::string Line::casedCells() const
{
    if (isPlain_ || (text_.size() == cells_.size() && isAscii(text_)))
        return text_;
    std::string cells;
    for (std::string_view rest = text_; !rest.empty();) {
        const char32_t character = takeUtf8(rest);
        if (const std::string plain(plainForm(character)); plain != " ")
            cells += isSmallLetter(character) ? inSmallLetters(plain) : plain;
    }
    return cells;
}

std::vector<std::string> Line::words(std::size_t enough) const
{
    std::vector<std::string> words(1);
    for (std::string_view rest = text_; !rest.empty() && words.size() <= enough;) {
        const std::string_view plain = plainForm(takeUtf8(rest));
        if (plain != " " && plain != ",")
            words.back() += plain;
        else if (!words.back().empty())
            words.emplace_back();
    }
    if (words.back().empty())
        words.pop_back();
    return words;
}

std::vector<int> Line::numbers() const
{
    if (!numberIn(cells().substr(0, 1)))
        return {};
    std::vector<int> numbers;
    for (const std::string& word : words()) {
        const std::optional<int> number = numberIn(word);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

void Line::restoreDashes(int width)
{
    if (isPlain_ || this->width() >= width)
        return;
    hasDoubleDashes_ = true;
    hasDoubleDashes_ = std::ssize(plainCells()) == width;
    cells_ = plainCells();
}

Diagnostic Line::at(int cell, Code code, std::vector<std::string> values) const
{
    return {code, number_, sourceOf(cell).column, std::move(values), text_};
}

std::string Line::quotedCell(int cell) const
{
    const char32_t character = sourceOf(cell).character;
    if (isControl(character))
        return std::string("U+00") + "0123456789ABCDEF"[character / 16 % 16]
            + "0123456789ABCDEF"[character % 16];
    std::string text = "\"";
    appendUtf8(text, character);
    return text + '"';
}

std::string Line::quoted() const
{
    constexpr int longest = 40;
    std::string text = "\"";
    std::string_view rest = text_;
    for (int count = 0; !rest.empty() && count < longest; ++count) {
        const char32_t character = takeUtf8(rest);
        if (character == replacementCharacter)
            text += '?';
        else
            appendUtf8(text, isControl(character) ? U' ' : character);
    }
    return text + (rest.empty() ? "\"" : "...\"");
}

std::string_view Line::plainForm(char32_t character) const
{
    return hasDoubleDashes_ && character == U'—' ? "--" : plainFormOf(character);
}

std::string Line::plainCells() const
{
    std::string cells;
    for (std::string_view rest = text_; !rest.empty();) {
        if (const std::string_view plain = plainForm(takeUtf8(rest)); plain != " ")
            cells += plain;
    }
    return cells;
}

Line::Source Line::sourceOf(int cell) const
{
    Source pastTheEnd{1, U' '};
    std::string_view rest = text_;
    for (int column = 1; !rest.empty(); ++column) {
        const char32_t character = takeUtf8(rest);
        const std::string_view plain = plainForm(character);
        if (plain == " ")
            continue;
        cell -= static_cast<int>(plain.size());
        if (cell < 0)
            return {column, character};
        pastTheEnd.column = column + 1;
    }
    return pastTheEnd;
}

std::optional<int> numberIn(std::string_view word)
{
    constexpr int cap = 100'000'000;
    int number = 0;
    for (const char digit : word) {
        if (digit < '0' || digit > '9')
            return std::nullopt;
        number = std::min(cap, number * 10 + (digit - '0'));
    }
    return word.empty() ? std::nullopt : std::optional(number);
}

std::string inSmallLetters(std::string text)
{
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

} // namespace gridwave
