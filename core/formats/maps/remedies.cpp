#include "core/formats/maps/remedies.h"

#include "core/puzzles/puzzle_list.h"

#include <algorithm>

namespace gridwave {
namespace {

bool hasRoomToWalk(const Level& level)
{
    return std::ranges::any_of(level.puzzle->allTiles(), [&](Tile tile) {
        return tile != Tile::Blocked && !isEnd(tile) && !level.map.find(tile, 1).empty();
    });
}

/// Tries a remedy, and then one for each further question that it leads to.
std::optional<std::string> optionsAfter(const Remedy& remedy, const ReadOptions& given,
                                        const Rereading& reread, bool mayLackEnds,
                                        int questionsLeft)
{
    const Remedy all = Remedy{given.puzzle, given.legend} + remedy;
    const std::optional<Interpretation> read = reread({.puzzle = all.puzzle, .legend = all.legend});
    if (!read || read->damage || remedy.options().empty()
        || (!remedy.legend.entries.empty() && !hasRoomToWalk(read->level)))
        return std::nullopt;
    if (read->doubts.empty()) {
        if (!read->unfinished)
            return remedy.options();
        return mayLackEnds
            ? std::optional(remedy.options() + ' ' + read->unfinished->diagnostic.values.back())
            : std::nullopt;
    }
    const Doubt& next = read->doubts.front();
    for (const Remedy& further : questionsLeft > 0 ? next.remedies : std::vector<Remedy>()) {
        if (auto options =
                optionsAfter(remedy + further, given, reread, mayLackEnds, questionsLeft - 1))
            return options;
    }
    return std::nullopt;
}

/// Whether the costs and keys of a puzzle would explain a map's symbols. Bits are walls and floor.
bool explains(const Puzzle& puzzle, const Grid& grid)
{
    const SymbolCounts counts = grid.plainCounts();
    const bool areBits = counts.of('0') > 0 && counts.of('1') > 0
        && counts.symbols().find_first_of("456789") == std::string::npos;
    return !areBits && Dialect(puzzle).fitOf(counts).strays == 0;
}

/// Another puzzle, with each symbol named that it would otherwise take for another tile.
Remedy unchangedAs(const Puzzle& puzzle, const FoundMap& found, const Legend& given)
{
    Remedy remedy{&puzzle};
    const Dialect own = Dialect(puzzle).over(found.grid.symbols);
    for (const Tile tile : {Tile::Floor, Tile::Start, Tile::Target}) {
        std::string codes =
            found.meaning.dialect.symbolsFor(tile, found.grid.symbolCounts().symbols());
        if (!given.names(tile) && std::ranges::any_of(codes, [&](char code) {
                return own.tileOf(code) != tile && code != Symbols::blank;
            }))
            remedy = remedy + Remedy::naming(tile, codes, found.grid.symbols);
    }
    return remedy;
}

} // namespace

Diagnostic withOptionsThatWork(const Doubt& question, const FoundMap& found,
                               const ReadOptions& options, const Rereading& reread)
{
    constexpr int mostQuestions = 2;
    Diagnostic diagnostic = question.diagnostic;
    const auto suggest = [&](const Remedy& remedy, bool mayLackEnds) {
        if (const auto text = optionsAfter(remedy, options, reread, mayLackEnds, mostQuestions))
            diagnostic.values.push_back(*text);
    };
    const Puzzle* richer = options.puzzle ? nullptr : richerThan(found.meaning.dialect.puzzle());
    if (richer && richer->hasManyEnds()
        && (diagnostic.code == Code::ExtraStart || diagnostic.code == Code::ExtraTarget))
        suggest(unchangedAs(*richer, found, options.legend), false);
    else if (richer && found.meaning.doubt && explains(*richer, found.grid))
        suggest({richer}, !found.own);
    const std::string present = found.grid.symbolCounts().symbols();
    const bool hasWalls = std::ranges::any_of(
        present, [&](char code) { return found.grid.symbols.isUsualWall(code); });
    for (const Puzzle* puzzle : allPuzzles()) { // A ragged level may lack the holes round it.
        const Cells& cells = found.ways.front();
        const Remedy asFloor = Remedy::naming(
            Tile::Floor, found.meaning.doubt ? present.substr(0, 1) : "", found.grid.symbols);
        if (!options.puzzle && !(found.meaning.doubt && hasWalls) && puzzle->facts().hasHoles
            && puzzle->isRecognised() && cells.countOddRows() > (found.meaning.doubt ? 0 : 1))
            suggest(Remedy{puzzle} + asFloor, false);
    }
    for (const Remedy& remedy : question.remedies)
        suggest(remedy, true);
    return diagnostic;
}

} // namespace gridwave
