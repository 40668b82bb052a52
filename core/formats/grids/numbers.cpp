#include "core/formats/grids/numbers.h"

#include "core/formats/grids/symbols.h"
#include "core/formats/text/look_alikes.h"
#include "core/formats/text/utf8.h"

#include <algorithm>
#include <regex>

namespace gridwave {
namespace {

using Label = NumberLine::Label;

constexpr std::size_t mostNumbers = 6; ///< A size and two ends.

std::optional<Label> labelNamed(const std::string& word)
{
    constexpr std::array<std::pair<std::string_view, Label>, 3> labels{{
        {" SIZE ROWS ROW COLS COL COLUMNS COLUMN WIDTH HEIGHT DIMENSIONS INPUT ", Label::Size},
        {" START BEGIN SOURCE SRC FROM ENTRANCE ENTRY ", Label::Start},
        {" TARGET END GOAL EXIT FINISH DESTINATION DEST TO ", Label::Target},
    }};
    for (const auto& [words, label] : labels) {
        if (words.find(' ' + word + ' ') != std::string_view::npos)
            return label;
    }
    return std::nullopt;
}

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

/// The line's runs of digits and of letters, or nothing if it has any sign but punctuation.
std::vector<std::string> numberWordsOf(const Line& line)
{
    std::vector<std::string> tokens;
    char previous = ' ';
    for (const char32_t character : charactersOf(line.text())) {
        for (const char plain : plainFormOf(character)) {
            const bool isPunctuation = isOneOf(plain, " ,;:=()[]{}\"'");
            if (!isPunctuation && (previous == ' ' || isDigit(previous) != isDigit(plain)))
                tokens.emplace_back();
            if (!isPunctuation)
                tokens.back() += plain;
            previous = isPunctuation ? ' ' : plain;
        }
    }
    return tokens;
}

bool isBetweenCells(char character)
{
    return isOneOf(character, ",;[]{}\"'");
}

/// Its cells if it were a row with a character for each.
int widthAsRow(const Line& line)
{
    return line.width() - static_cast<int>(std::ranges::count_if(line.cells(), isBetweenCells));
}

bool isRowDespiteDigits(const Line& line)
{
    const std::string& cells = line.cells();
    const auto areOpenings = [](char one, char next) {
        return isOneOf(one, "[({") && isOneOf(next, "[({");
    };
    const bool isRowOfBlankFloor = (cells == "00" || cells == "11")
        && line.text().rfind(cells[0]) - line.text().find(cells[0]) > 3;
    const bool isRowWithCross = line.text().find('X') != std::string::npos
        && line.text().find_first_not_of("01X\r") == std::string::npos;
    return std::ranges::adjacent_find(cells, areOpenings) != cells.end() || isRowWithCross
        || isRowOfBlankFloor;
}

} // namespace

std::optional<NumberLine> numberLineOf(const Line& line)
{
    constexpr int longest = 80;
    if (line.width() > longest || std::ranges::none_of(line.cells(), isDigit)
        || isRowDespiteDigits(line))
        return std::nullopt;
    const std::string& cells = line.cells();
    NumberLine found{
        {}, Label::None, line.at(0, Code::NoMap), cells.starts_with('(') && cells.ends_with(')')};
    static const std::regex sizeAndLegend("([1-9][0-9]{0,3})x([1-9][0-9]{0,3})[^0-9x ,;].{2,6}");
    if (std::smatch size;
        line.text().size() < longest && std::regex_match(line.text(), size, sizeAndLegend))
        return NumberLine{{std::stoi(size[1]), std::stoi(size[2])}, Label::Size, found.place};
    const std::vector<std::string> tokens = numberWordsOf(line);
    for (const std::string& token : tokens) {
        const bool isTimesSign = (token == "X" || token == "*") && found.numbers.size() == 1
            && &token != &tokens.back() && found.numbers.front() > 1;
        const bool isNumber = isDigit(token.front()) && token.size() <= 4
            && (token.front() != '0' || token.size() == 1);
        const std::optional<Label> label = isTimesSign ? Label::Size : labelNamed(token);
        if (isNumber)
            found.numbers.push_back(numberIn(token).value());
        else if (!label)
            return std::nullopt;
        else if (found.label == Label::None)
            found.label = *label;
    }
    const std::vector<int>& numbers = found.numbers;
    const bool numbersColumns = numbers.size() > 2
        && (found.label == Label::Size || numbers[0] == 0 || isOneOf(cells.front(), ",;"))
        && std::ranges::adjacent_find(numbers, [](int one, int next) { return next != one + 1; })
            == numbers.end();
    return numbers.size() <= mostNumbers && !numbersColumns ? std::optional(found) : std::nullopt;
}

std::vector<NumberLine> numberLinesAt(LineReader& reader, std::size_t ahead)
{
    std::vector<NumberLine> lines;
    while (lines.size() < mostNumbers && reader.peek(ahead)) {
        std::optional<NumberLine> line = numberLineOf(*reader.peek(ahead++));
        if (!line)
            break;
        lines.push_back(std::move(*line));
    }
    return lines;
}

bool areEndsAsWideAsRows(const NumberLine& line, std::string_view row)
{
    const auto isForeign = [&](int number) {
        return number > 1 && row.find(std::to_string(number)) == std::string::npos;
    };
    const std::vector<int>& numbers = line.numbers;
    return numbers.size() == 4 && isForeign(numbers[2]) && isForeign(numbers[3])
        && numbers[2] + numbers[3] != 2 + 3; // Those two are the usual marks among 0 and 1.
}

bool isRowOfDigits(const Line& line, int width)
{
    const auto isDigitOrSeparator = [](char c) { return isDigit(c) || isBetweenCells(c); };
    const auto digits = static_cast<int>(std::ranges::count_if(line.cells(), isDigit));
    const bool isBinary = line.cells().find_first_of("23456789") == std::string::npos;
    return std::ranges::all_of(line.cells(), isDigitOrSeparator)
        && (digits == width || (isBinary && digits >= 3));
}

std::size_t countNumberLinesBeforeRows(LineReader& reader)
{
    const std::vector<NumberLine> lines = numberLinesAt(reader, 0);
    if (lines.empty())
        return 0;
    // The row to compare with is the first other line, if it has digits, or else the last of these.
    const Line* row = reader.peek(lines.size());
    const bool isRowNext = row && row->cells().find_first_of("01") != std::string::npos
        && 2 * std::ranges::count_if(row->cells(), isDigit) >= widthAsRow(*row);
    if (!isRowNext)
        row = reader.peek(lines.size() - 1);
    const auto isTwoBits = [](const NumberLine& line) {
        return line.numbers.size() == 2 && std::ranges::max(line.numbers) <= 1
            && line.label == Label::None;
    };
    const Line* next = reader.peek(lines.size());
    if (lines.size() > 2 && std::ranges::all_of(lines, isTwoBits)
        && (!next || widthAsRow(*next) == 2 || !isRowNext))
        return 0; // They are a matrix of two columns.
    if (lines.size() == 1 && next && !isRowNext
        && std::ranges::count(lines[0].numbers, next->width()) > 0)
        return 1;
    const int width = std::max(3, widthAsRow(*row));
    for (std::size_t count = 0; count < lines.size(); ++count) {
        if (isRowOfDigits(*reader.peek(count), width)
            && !areEndsAsWideAsRows(lines[count], row->cells()))
            return count;
    }
    return lines.size();
}

std::optional<Coordinates> coordinatesIn(std::span<const NumberLine> lines)
{
    std::vector<int> numbers;
    for (const NumberLine& line : lines) {
        if (line.label == Label::Size || line.numbers.size() % 2 != 0)
            return std::nullopt;
        numbers.insert(line.label == Label::Start ? numbers.begin() : numbers.end(),
                       line.numbers.begin(), line.numbers.end());
    }
    if (numbers.size() != 4)
        return std::nullopt;
    if (lines.size() == 1 && lines.front().label == Label::Target)
        std::rotate(numbers.begin(), numbers.begin() + 2, numbers.end());
    return Coordinates{{numbers[0], numbers[1], numbers[2], numbers[3]},
                       lines.front().place,
                       lines.front().label != Label::None};
}

std::vector<Announcement> sizesIn(std::span<const NumberLine> lines)
{
    std::vector<Announcement> sizes;
    const auto add = [&](std::size_t taken, int rows, int columns) {
        std::vector<NumberLine> rest(lines.begin(), lines.end());
        for (; taken > 0; --taken) {
            rest.front().numbers.erase(rest.front().numbers.begin());
            if (rest.front().numbers.empty())
                rest.erase(rest.begin());
        }
        if (!rest.empty() && rest.front().label == Label::Size)
            rest.front().label = Label::None;
        const std::optional<Coordinates> ends = coordinatesIn(rest);
        const bool isOneEnd = rest.size() == 1 && rest.front().numbers.size() == 2 && columns > 0;
        if (rows == 0 || !(rest.empty() || ends || isOneEnd))
            return;
        sizes.push_back({rows, columns, false, ends, isOneEnd});
        if (columns > 0 && columns != rows)
            sizes.push_back({columns, rows, true, ends, isOneEnd});
    };
    if (lines.empty() || lines.front().label > Label::Size)
        return sizes;
    const std::vector<int>& first = lines.front().numbers;
    if (first.size() % 2 == 0 && first[1] > 0)
        add(2, first[0], first[1]);
    if (first.size() == 1 && lines.size() > 1 && lines[1].numbers.size() == 1)
        add(2, first[0], lines[1].numbers[0]);
    if (first.size() == 1 || first.size() == 5)
        add(1, first[0], 0);
    return sizes;
}

} // namespace gridwave
