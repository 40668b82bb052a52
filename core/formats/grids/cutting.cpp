#include "core/formats/grids/cutting.h"

#include "core/formats/text/look_alikes.h"
#include "core/formats/text/utf8.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace gridwave {
namespace {

using Text = std::u32string_view;

Text trimmed(Text text)
{
    while (!text.empty() && isWhite(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isWhite(text.back()))
        text.remove_suffix(1);
    return text;
}

bool isQuoted(Text text)
{
    return text.size() >= 2 && isQuote(text.front()) && isQuote(text.back());
}

/// The row on the first or the last line of a string in triple quotes.
Text withoutTripleQuotes(Text line)
{
    const std::size_t quotes = std::min(line.find(U"\"\"\""), line.find(U"'''"));
    if (quotes == Text::npos || isOneOf(U',', line))
        return line;
    const Text before = trimmed(line.substr(0, quotes));
    const Text row =
        before.empty() || before.ends_with(U'=') ? line.substr(quotes + 3) : line.substr(0, quotes);
    return row.size() > 1 ? row : line;
}

/// What is inside `[0, 1],` or `"#S #\n" +`; any other line as it is.
Text unwrapped(Text line)
{
    line = withoutTripleQuotes(line);
    Text text = trimmed(line);
    if (const std::size_t opening = text.find(U'"'); opening != Text::npos
        && (trimmed(text.substr(0, opening)) == U"+"
            || trimmed(text.substr(0, opening)).ends_with(U'=')))
        text.remove_prefix(opening);
    while (text.ends_with(U',') || text.ends_with(U';')
           || (text.ends_with(U'+') && text.starts_with(U'"')))
        text = trimmed(text.substr(0, text.size() - 1));
    if (text.size() < 4)
        return line;
    const Text inner = text.substr(1, text.size() - (text.ends_with(U"\\n\"") ? 4 : 2));
    const bool isBracketed = isOneOf(text.front(), U"[{(") && isOneOf(text.back(), U"]})")
        && inner.find_first_of(U"[]{}()") == Text::npos;
    return isBracketed || (isQuoted(text) && std::ranges::none_of(inner, isQuote)) ? inner : line;
}

std::vector<Text> fieldsOf(Text text, Separator separator)
{
    const auto separates = [separator](char32_t character) {
        constexpr char32_t toFullWidth = U'，' - U',';
        const auto sign = static_cast<char32_t>(separator);
        return separator == Separator::Blanks
            ? isWhite(character)
            : character == sign || character == sign + toFullWidth;
    };
    std::vector<Text> fields;
    std::size_t first = 0;
    for (std::size_t next = 0; next <= text.size(); ++next) {
        if (isQuoted(text.substr(next, 3)) && trimmed(text.substr(first, next - first)).empty())
            next += text.substr(next, 3).size(); // It may be the separator that is quoted.
        if (next < text.size() && !separates(text[next]))
            continue;
        if (separator != Separator::Blanks || next > first)
            fields.push_back(text.substr(first, next - first));
        first = next + 1;
    }
    return fields;
}

/// Such as "1" for "1.0" or "1,000e+00". A number with a leading zero is more likely several cells.
std::optional<std::string> wholeNumberIn(Text field)
{
    std::string text;
    for (const char32_t character : field)
        text += character == U',' ? "." : plainFormOf(character);
    const bool hasLeadingZero =
        text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
    if (hasLeadingZero || text.find_first_of("-0123456789") != 0
        || text.find_first_not_of("+-.0123456789eE") != std::string::npos)
        return std::nullopt;
    std::istringstream number(text); // libc++ has no `from_chars` for this.
    double value = 0;
    if (!(number >> value) || !number.eof() || std::abs(value) >= 1000
        || value != std::floor(value))
        return std::nullopt;
    return std::to_string(static_cast<int>(value));
}

bool isOneCharacter(const std::string& symbol)
{
    return charactersOf(symbol).size() == 1;
}

bool isCell(Text field)
{
    constexpr std::size_t longestWord = 6;
    const std::string symbol = symbolIn(field);
    const auto isLetter = [](char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; };
    const bool isDecimal = symbol.size() > 2 && numberIn(symbol.substr(0, 1))
        && symbol.find_first_not_of("0123456789.") == std::string::npos
        && std::ranges::count(symbol, '.') == 1;
    return isOneCharacter(symbol) || wholeNumberIn(charactersOf(symbol)) || isDecimal
        || (symbol.size() <= longestWord && std::ranges::all_of(symbol, isLetter));
}

/// Most of the fields are cells, since one of them may be damaged.
bool isSetApartBy(Text text, Separator separator)
{
    const std::vector<Text> fields = fieldsOf(text, separator);
    if (fields.size() < 2 || 3 * std::ranges::count_if(fields, isCell) < 2 * std::ssize(fields))
        return false;
    // One word among empty fields is an indented or padded row.
    const auto isFilled = [](Text field) { return !trimmed(field).empty(); };
    return std::ranges::count_if(fields, isFilled) != 1
        || isOneCharacter(symbolIn(*std::ranges::find_if(fields, isFilled)));
}

/// Whether the rows are as many words each, all numbers or single characters, and some longer.
bool hasLongNumbers(LineReader& reader, std::size_t ahead)
{
    std::size_t wordCount = 0;
    bool hasLongOne = false;
    int rows = 0;
    for (; rows < maxMapSide && reader.peek(ahead); ++rows, ++ahead) {
        const std::u32string text = charactersOf(reader.peek(ahead)->text());
        const std::vector<Text> words = fieldsOf(unwrapped(text), Separator::Blanks);
        const auto isShort = [](Text word) { return word.size() == 1; };
        const auto isSound = [&](Text word) { return isShort(word) || wholeNumberIn(word); };
        wordCount = rows == 0 ? words.size() : wordCount;
        if (words.size() != wordCount || wordCount < 3 || !std::ranges::all_of(words, isSound))
            break;
        hasLongOne = hasLongOne || !std::ranges::all_of(words, isShort);
    }
    return hasLongOne && rows > 1;
}

/// True of nearly every row of a large map, whose characters are then its cells.
bool isBare(const Line& line)
{
    const auto isPlain = [](char sign) {
        return sign >= ' ' && sign <= '~' && sign != '"' && sign != '\'' && sign != ','
            && sign != ';';
    };
    return std::ranges::all_of(line.text(), isPlain) && !isOneOf(line.cells().back(), "]})");
}

void noteTabs(Row& row, Text text)
{
    const Text inner = trimmed(text);
    row.indentingTabs = static_cast<int>(std::count(text.data(), inner.data(), U'\t'));
    row.hasInnerTab = isOneOf(U'\t', inner);
}

} // namespace

bool isWhite(char32_t character)
{
    return character == U' '
        || ((character < U' ' || character > U'~') && plainFormOf(character) == " ");
}

bool isQuote(char32_t character)
{
    return isOneOf(character, U"\"'“”‘’");
}

Separator separatorAt(LineReader& reader, std::size_t ahead)
{
    if (isBare(*reader.peek(ahead)) && !isOneOf(' ', reader.peek(ahead)->text()))
        return Separator::None;
    const std::u32string text = charactersOf(reader.peek(ahead)->text());
    for (const Separator separator : {Separator::Semicolon, Separator::Comma, Separator::Tab}) {
        if (isSetApartBy(unwrapped(text), separator))
            return separator;
    }
    return hasLongNumbers(reader, ahead) ? Separator::Blanks : Separator::None;
}

Row cut(const Line& line, Separator separator, Symbols& symbols)
{
    if (separator == Separator::None && isBare(line))
        return {.cells = line.text(), .line = line.number()};
    const std::u32string whole = charactersOf(line.text());
    const Text text = unwrapped(whole);
    const auto columnOf = [&](const char32_t* place) {
        return static_cast<int>(place - whole.data()) + 1;
    };
    Row row{.line = line.number()};
    if (separator == Separator::None) {
        noteTabs(row, text);
        for (const char32_t& character : text)
            addCharacter(row, character, columnOf(&character), symbols);
    } else {
        for (const Text field : fieldsOf(text, separator))
            row.add(symbols.codeOf(symbolIn(field)), columnOf(field.data()));
    }
    return row;
}

void addCharacter(Row& row, char32_t character, int column, Symbols& symbols)
{
    const std::string_view plain = plainFormOf(character);
    if (plain.size() == 1 && plain != " ")
        return row.add(symbols.codeOf(character), column);
    for (const char code : plain)
        row.add(code, column);
}

std::string symbolIn(Text field)
{
    field = trimmed(field);
    if (field.starts_with(U"=\"")) // How a spreadsheet is told that it is text.
        field.remove_prefix(1);
    if (isQuoted(field))
        field = trimmed(field.substr(1, field.size() - 2));
    std::u32string visible;
    std::ranges::copy_if(field, std::back_inserter(visible),
                         [](char32_t character) { return !plainFormOf(character).empty(); });
    if (visible.size() <= 1)
        return visible.empty() ? " " : utf8Of(visible);
    return wholeNumberIn(visible).value_or(utf8Of(visible));
}

} // namespace gridwave
