#include "core/formats/headers.h"

#include "core/formats/encoding.h"
#include "core/formats/format.h"
#include "core/formats/look_alikes.h"
#include "core/puzzles/puzzle_list.h"

namespace gridwave {
namespace {

bool startsWithWord(const Line* line, std::string_view word)
{
    return line && line->cells().starts_with(word) && line->words().front() == word;
}

/// What follows the first word and one space, exactly as it was written.
std::string textAfterKeyword(const Line& line)
{
    std::string_view rest = line.text();
    bool hasSeenKeyword = false;
    while (!rest.empty()) {
        const std::string_view plain = plainFormOf(takeUtf8(rest));
        if (plain == " " && hasSeenKeyword)
            break;
        hasSeenKeyword = hasSeenKeyword || (plain != " " && !plain.empty());
    }
    return std::string(rest);
}

const Puzzle& puzzleNamed(std::string name, const Line& line)
{
    std::ranges::transform(name, name.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    });
    if (const Puzzle* puzzle = findPuzzle(name))
        return *puzzle;
    std::string known;
    for (const std::string& other : puzzleNames())
        known += (known.empty() ? "" : ", ") + other;
    throw ReadError(line.at(3, Code::UnknownPuzzle, {Line(name, 0, 0).quoted(), known}));
}

void takeTitleAndNotes(LineReader& reader, Level& level)
{
    if (startsWithWord(reader.peek(), "TITLE"))
        level.title = textAfterKeyword(reader.take());
    for (const char* separator = ""; startsWithWord(reader.peek(), "NOTE"); separator = "\n")
        level.notes += separator + textAfterKeyword(reader.take());
}

/// The number on a line such as "height 12".
std::optional<int> numberAfter(const Line* line, std::string_view keyword)
{
    if (!startsWithWord(line, keyword) || line->words().size() != 2)
        return std::nullopt;
    return numberIn(line->words()[1]);
}

} // namespace

bool isCodeFence(const Line& line)
{
    return line.cells().starts_with("```") || line.cells().starts_with("~~~");
}

bool isGridwaveSignature(const Line& line)
{
    return numberAfter(&line, "GRIDWAVE").has_value();
}

void requireKnownVersion(const Line& signature)
{
    const int version = numberAfter(&signature, "GRIDWAVE").value_or(0);
    if (version > gridwaveFormatVersion)
        throw ReadError(signature.at(0, Code::LaterVersion, {std::to_string(version)}));
    if (version < 1)
        throw ReadError(signature.at(0, Code::ExpectedLine, {"gridwave 1"}));
}

Header takeGridwaveHeader(LineReader& reader, Level& level)
{
    const std::vector<std::string> words = reader.peek()->words();
    const bool isMapLine = words.size() == 4 && words[0] == "MAP";
    const std::optional<int> rows = isMapLine ? numberIn(words[2]) : std::nullopt;
    const std::optional<int> columns = isMapLine ? numberIn(words[3]) : std::nullopt;
    if (!rows || !columns)
        throw ReadError(reader.here(Code::ExpectedLine, {"map block 7 7"}));
    Header header{reader.take(), *rows, *columns};
    level.puzzle = &puzzleNamed(words[1], header.line);
    takeTitleAndNotes(reader, level);
    return header;
}

bool startsMovingAiMap(const Line& line)
{
    return line.cells() == "TYPEOCTILE";
}

Header takeMovingAiHeader(LineReader& reader)
{
    reader.take();
    const std::optional<int> rows = numberAfter(reader.peek(), "HEIGHT");
    if (!rows)
        throw ReadError(reader.here(Code::ExpectedLine, {"height 12"}));
    Line heightLine = reader.take();
    const std::optional<int> columns = numberAfter(reader.peek(), "WIDTH");
    if (!columns)
        throw ReadError(reader.here(Code::ExpectedLine, {"width 12"}));
    reader.take();
    if (!reader.peek() || reader.peek()->cells() != "MAP")
        throw ReadError(reader.here(Code::ExpectedLine, {"map"}));
    reader.take();
    return {std::move(heightLine), *rows, *columns};
}

} // namespace gridwave
