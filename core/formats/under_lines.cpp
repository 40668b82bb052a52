#include "core/formats/under_lines.h"

#include "core/formats/legends/dialect.h"

#include <set>

namespace gridwave {
namespace {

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
    const Tile top = level.map.at(cell);
    if (tile == Dialect::noTile || !isEnd(top) || tile == top
        || (tile != Tile::Floor && !level.puzzle->kindOf(tile).bearsEnds))
        throw ReadError(line.at(0, Code::NothingToLieUnder,
                                {{'"', symbol, '"'}, '(' + words[1] + ", " + words[2] + ')'}));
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
    std::vector<Covered> covered;
    std::set<std::tuple<int, int, bool>> said;
    for (const Line& line : lines_) {
        const auto [cell, tile] = covered.emplace_back(coveredIn(line, level));
        if (!said.emplace(cell.row, cell.column, isEnd(tile)).second)
            throw ReadError(
                line.at(0, Code::SaidTwice, {"under " + line.words()[1] + ' ' + line.words()[2]}));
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
