#include "core/formats/under_lines.h"

#include "core/formats/legends/dialect.h"

#include <map>
#include <tuple>

namespace gridwave {
namespace {

ReadError refusalOf(const Line& line, char symbol)
{
    const std::vector<std::string> words = line.words();
    return ReadError(line.at(0, Code::NothingToLieUnder,
                             {{'"', symbol, '"'}, '(' + words[1] + ", " + words[2] + ')'}));
}

Covered coveredIn(const Line& line, const Level& level)
{
    const std::vector<std::string> words = line.words();
    if (words.size() != 4 || !numberIn(words[1]) || !numberIn(words[2]) || words[3].size() != 1)
        throw ReadError(line.at(0, Code::ExpectedLine, {"under 2 3 9"}));
    const Cell cell{numberIn(words[1]).value() - 1, numberIn(words[2]).value() - 1};
    // A line's words are in capitals, but a small letter is a key and its capital a door.
    const std::string_view text = line.text();
    const char written = text[text.find_last_not_of(" \t\r")];
    const char symbol = written >= 'a' && written <= 'z' ? written : words[3].front();
    const Tile tile = Dialect(*level.puzzle).tileOf(symbol);
    if (tile == Dialect::noTile || !level.puzzle->mayLieOn(level.map.at(cell), tile))
        throw refusalOf(line, symbol);
    return {cell, tile};
}

} // namespace

UnderLines::UnderLines(LineReader& reader)
{
    while (reader.peek() && reader.peek()->cells().starts_with("UNDER"))
        lines_.push_back(reader.take());
}

void UnderLines::putInto(Level& level) const
{
    // By cell and then from the top down, whatever the order of the lines.
    std::map<std::tuple<int, int, int>, std::pair<Covered, const Line*>> said;
    for (const Line& line : lines_) {
        const Covered one = coveredIn(line, level);
        const int layer = isEnd(one.tile) ? 0 : level.puzzle->kindOf(one.tile).isThing ? 1 : 2;
        if (!said.try_emplace({one.cell.row, one.cell.column, layer}, one, &line).second)
            throw ReadError(
                line.at(0, Code::SaidTwice, {"under " + line.words()[1] + ' ' + line.words()[2]}));
    }
    std::vector<Covered> covered;
    for (const auto& entry : said) {
        const auto [one, line] = entry.second;
        if (!covered.empty() && covered.back().cell == one.cell
            && !level.puzzle->mayLieOn(covered.back().tile, one.tile))
            throw refusalOf(*line, level.puzzle->symbolOf(one.tile));
        covered.push_back(one);
    }
    level.map.setCovered(std::move(covered));
}

std::vector<std::string> underLinesOf(const Level& level)
{
    std::vector<std::string> lines;
    for (const auto [cell, tile] : level.map.covered())
        lines.push_back(std::to_string(cell.row + 1) + ' ' + std::to_string(cell.column + 1) + ' '
                        + level.puzzle->symbolOf(tile));
    return lines;
}

} // namespace gridwave
