#include "core/formats/legends/inference.h"

#include "core/puzzles/puzzle_list.h"

#include <algorithm>

namespace gridwave {
namespace {

/// Assigns tiles to symbols: first what the user named, then what is usual.
class Inference {
public:
    Inference(const Grid& grid, const Clues& clues)
        : grid_(grid), symbols_(grid.symbols), clues_(clues), counts_(grid.symbolCounts()),
          hasBlankCells_(grid.hasBlankCells()), present_(counts_.symbols())
    {
        std::erase(present_, Symbols::blank);
    }

    Meaning infer();

private:
    Tile tileOf(char code) const { return dialect_.tileOf(code); }
    std::string withTile(Tile tile) const { return dialect_.symbolsFor(tile, present_); }
    std::string open() const { return withTile(Dialect::noTile); }
    void assign(std::string_view codes, Tile tile);

    void takeNames();
    bool covers(const Dialect& alphabet);
    Dialect likeliestAlphabet();
    bool mayStandAt(Cell cell, char code) const;
    void takeUsualMarks(const Dialect& alphabet);
    void takePellets();
    void takeUsualTerrain(const Dialect& alphabet);
    void decideBlank(Meaning& meaning);
    void doubtPuzzle(Meaning& meaning);

    const Grid& grid_;
    const Symbols& symbols_;
    const Clues& clues_;
    SymbolCounts counts_;
    bool hasBlankCells_;
    std::string present_;
    Dialect dialect_{plainPuzzle(),
                     std::span<const std::pair<char, Tile>>()}; ///< What is settled so far.
    bool hasPellets_ = false;
};

void Inference::assign(std::string_view codes, Tile tile)
{
    const int tileCount = clues_.puzzle ? clues_.puzzle->tileCount() : commonTileCount;
    for (const char code : codes) {
        if (tileOf(code) == Dialect::noTile && static_cast<int>(tile) < tileCount)
            dialect_.set(code, tile);
    }
}

void Inference::takeNames()
{
    const std::string nameable = present_ + Symbols::blank;
    for (const Legend::Entry& entry : clues_.legend.entries)
        assign(symbols_.namedBy(entry, nameable), entry.tile);
    for (const Legend::Entry& entry : clues_.legend.entries) {
        if (symbols_.namedBy(entry, nameable).empty())
            assign(symbols_.nearlyNamedBy(entry, nameable), entry.tile);
    }
    if (grid_.layout == Layout::ThinWalls) {
        assign(symbols_.namedBy({std::string(thinWallSymbol), {}}, present_), Tile::Blocked);
        assign(" ", Tile::Floor);
    }
}

bool Inference::covers(const Dialect& alphabet)
{
    const auto tileIn = [&](char code) { return alphabet.meantBy(code, symbols_); };
    const std::string rest = open();
    const auto count = [&](Tile tile) {
        int cells = 0;
        for (const char code : rest)
            cells += tileIn(code) == tile ? counts_.of(code) : 0;
        return cells;
    };
    const auto isOwnTile = [&](char code) { return indexOf(tileIn(code)) >= commonTileCount; };
    const bool isSettled = !clues_.isFirstMap && alphabet == clues_.alphabets.front();
    if (count(Dialect::noTile) > 0 || !(isSettled || alphabet.suits(grid_.plainCounts())))
        return false;
    if (clues_.puzzle || alphabet.puzzle().isPlain())
        return true;
    // Blank floor, or a crowd of X and no target, makes it a maze in another puzzle's signs.
    const bool isMaze =
        ((hasBlankCells_ && count(Tile::Floor) == 0) || (clues_.hasCoordinates && alphabet.isOurs())
         || (clues_.hasMazes && alphabet.puzzle().hasTurningTiles()))
        && std::ranges::none_of(rest, isOwnTile);
    return !isMaze && grid_.layout != Layout::ThinWalls
        && (count(Tile::Start) <= 2 || count(Tile::Target) > 0 || !alphabet.isOurs());
}

/// Of the named puzzle or else the maze, the one that agrees most with what was named.
Dialect Inference::likeliestAlphabet()
{
    const Puzzle& puzzle = clues_.puzzle ? *clues_.puzzle : plainPuzzle();
    const auto agreement = [&](const Dialect& dialect) {
        return std::ranges::count_if(withTile(Tile::Floor), [&](char code) {
            return dialect.tileOf(symbols_.plainOf(code)) == Tile::Floor;
        });
    };
    return std::ranges::max(Dialect::allOf(puzzle), {}, agreement);
}

/// Whether the blanks turn out to be cells or gaps.
bool Inference::mayStandAt(Cell cell, char code) const
{
    if (cell.row >= std::ssize(grid_.rows))
        return false;
    const std::string& row = grid_.rows[static_cast<std::size_t>(cell.row)].cells;
    std::string packed = row;
    std::erase(packed, Symbols::blank);
    const auto column = static_cast<std::size_t>(cell.column);
    return row.find(code, column) == column || packed.find(code, column) == column;
}

void Inference::takeUsualMarks(const Dialect& alphabet)
{
    const Legend& legend = clues_.legend;
    const int few = std::max(2, static_cast<int>(grid_.rows.size()) * grid_.width() / 20);
    const auto take = [&](Tile mark, const auto& isEnd) {
        const std::optional<Cell> given = mark == Tile::Start ? legend.from : legend.to;
        for (const char code : legend.names(mark) ? std::string() : open()) {
            // Several of a letter are rather an obstacle, if the end is given elsewhere.
            const bool isObstacle = given && !mayStandAt(*given, code) && counts_.of(code) > 1
                && legend.names(Tile::Floor);
            if (isEnd(code) && counts_.of(code) <= few && !isObstacle)
                dialect_.set(code, mark);
        }
    };
    for (const Tile mark : {Tile::Start, Tile::Target})
        take(mark, [&](char code) { return alphabet.meantBy(code, symbols_) == mark; });
    const bool isOurMaze = alphabet.puzzle().isPlain();
    if (isOurMaze || withTile(Tile::Start).empty())
        take(Tile::Start, [&](char code) { return symbols_.isUsualStart(code); });
    if (isOurMaze || withTile(Tile::Target).empty()) {
        take(Tile::Target, [&](char code) {
            const bool isCross = symbols_.plainOf(code) == 'X'; // More often a wall.
            return symbols_.isUsualTarget(code) && !isCross;
        });
    }
    if (withTile(Tile::Target).empty())
        take(Tile::Target,
             [&](char code) { return symbols_.plainOf(code) == 'X' && counts_.of(code) == 1; });
}

/// Beside Pac-Man and blank floor, dots are what he is after.
void Inference::takePellets()
{
    const Legend& legend = clues_.legend;
    const std::string start = withTile(Tile::Start);
    const bool isPacMan = start.size() == 1 && symbols_.plainOf(start.front()) == 'P';
    for (const char code : open()) {
        if (!isPacMan || symbols_.plainOf(code) != '.' || (counts_.of(code) > 1 && !hasBlankCells_))
            continue;
        hasPellets_ = true;
        const bool isWanted = !legend.names(Tile::Target) && !legend.to;
        if (isWanted && (hasBlankCells_ || withTile(Tile::Target).empty()))
            dialect_.set(code, Tile::Target);
    }
}

void Inference::takeUsualTerrain(const Dialect& alphabet)
{
    const Legend& legend = clues_.legend;
    for (const Legend::Entry& entry : legend.entries) {
        if (!isEnd(entry.tile))
            assign(symbols_.nearlyNamedBy(entry, present_), entry.tile);
    }
    for (const char code : open()) {
        const Tile tile = alphabet.meantBy(code, symbols_);
        if (tile != Dialect::noTile && indexOf(tile) >= commonTileCount)
            dialect_.set(code, tile);
    }
    if (legend.names(Tile::Blocked) || legend.names(Tile::Floor))
        return;
    const auto takeWall = [&](const auto& isWall) {
        for (const char code : open()) {
            const std::string walls = withTile(Tile::Blocked);
            if (isWall(code) && (walls.empty() || symbols_.areAlike(code, walls.front())))
                dialect_.set(code, Tile::Blocked);
        }
    };
    takeWall([&](char code) { return symbols_.isUsualWall(code); });
    takeWall([&](char code) {
        return symbols_.plainOf(code) == 'X'
            && (counts_.of(code) > 1 || !withTile(Tile::Blocked).empty());
    });
    for (const char code : open()) {
        if (symbols_.isUsualFloor(code))
            dialect_.set(code, Tile::Floor);
    }
}

void Inference::decideBlank(Meaning& meaning)
{
    const Legend& legend = clues_.legend;
    const Dialect& dialect = meaning.dialect;
    const auto isStray = [&](char code) {
        return hasBlankCells_ && counts_.of(code) == 1 && isOneOf(code, meaning.guessed);
    };
    const bool hasWallSign = !dialect.symbolsFor(Tile::Blocked, present_).empty();
    const bool isAllCosts = dialect.puzzle().hasCostTiles() && !hasWallSign;
    const bool hasFloorSign = isAllCosts
        || (!std::ranges::all_of(dialect.symbolsFor(Tile::Floor, present_), isStray)
            && !hasPellets_);
    const bool namesWall = legend.names(Tile::Blocked);
    const bool namesFloor = legend.names(Tile::Floor);
    const bool hasHoles = dialect.puzzle().facts().hasHoles && hasFloorSign
        && (!meaning.known || !meaning.known->isOurs() || (clues_.puzzle && !hasWallSign));
    const bool isFloorAsUsual = dialect.puzzle().isPlain() || (clues_.puzzle && !hasFloorSign);

    Tile tile = tileOf(Symbols::blank);
    meaning.needsBlanks = meaning.namesBlank = tile != Dialect::noTile;
    if (meaning.needsBlanks)
        return;
    if (hasHoles || (namesFloor && !namesWall)) {
        tile = Tile::Blocked;
        meaning.needsBlanks = !hasWallSign;
    } else if (!hasFloorSign && isFloorAsUsual) {
        tile = Tile::Floor;
        meaning.needsBlanks = true;
    } else if (grid_.layout != Layout::Characters || (namesWall && !namesFloor)
               || legend.blanks == Blanks::Cells) {
        tile = Tile::Floor;
    }
    meaning.dialect.set(Symbols::blank, tile);
}

void Inference::doubtPuzzle(Meaning& meaning)
{
    const Dialect& alphabet = *meaning.known;
    const Row& top = grid_.rows.front();
    const auto isFlush = [&](const Row& row) {
        return row.indent() == top.indent() && row.extent() == top.extent();
    };
    // A course's level with blanks for holes is ragged. A rectangle is rather walled with "o".
    const bool mayBeWalls = !alphabet.isOurs() && hasBlankCells_ && withTile(Tile::Blocked).empty()
        && std::ranges::all_of(grid_.rows, isFlush);
    const SymbolCounts plain = grid_.plainCounts();
    const bool mayBeFloor = grid_.rows.size() > 1 && alphabet.puzzle().hasTurningTiles()
        && plain.of('.') + plain.of('|') == 0 && plain.of('-') >= 4 && plain.of('*') > 0;
    if (!mayBeWalls && !mayBeFloor)
        return;
    meaning.guessed = withTile(alphabet.tileOf(mayBeWalls ? 'O' : '-'));
    meaning.doubt = {
        top.at(top.indent(), Code::PuzzleUnclear, {std::string(alphabet.puzzle().name())}),
        {{&alphabet.puzzle()},
         Remedy::naming(mayBeWalls ? Tile::Blocked : Tile::Floor, meaning.guessed, symbols_)}};
}

Meaning Inference::infer()
{
    takeNames();
    const Legend& legend = clues_.legend;
    const bool namesTerrain = legend.names(Tile::Blocked) || legend.names(Tile::Floor);
    const auto known = namesTerrain
        ? clues_.alphabets.end()
        : std::ranges::find_if(clues_.alphabets,
                               [this](const Dialect& any) { return covers(any); });
    Meaning meaning{known == clues_.alphabets.end() ? likeliestAlphabet() : *known};
    if (known == clues_.alphabets.end()) {
        takeUsualMarks(meaning.dialect);
        takePellets();
        takeUsualTerrain(meaning.dialect);
    } else {
        meaning.known = *known;
        for (const char code : open()) {
            const Tile tile = known->meantBy(code, symbols_);
            dialect_.set(code, isEnd(tile) && legend.names(tile) ? Dialect::noTile : tile);
        }
        // Only the first map can show that the file is no maze.
        if (!clues_.puzzle && clues_.isFirstMap)
            doubtPuzzle(meaning);
    }
    for (const char code : present_ + Symbols::blank)
        meaning.dialect.set(code, tileOf(code));
    settleTheRest(meaning, grid_, clues_);
    decideBlank(meaning);
    return meaning;
}

} // namespace

Meaning meaningOf(const Grid& grid, const Clues& clues)
{
    return Inference(grid, clues).infer();
}

} // namespace gridwave
