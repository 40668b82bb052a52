#include "app/editor/canvas/gestures.h"

namespace gridwave {
namespace {

Tile quarterTurnOf(const Level& level, Cell cell)
{
    return level.puzzle->quarterTurnOf(level.map.at(cell));
}

/// The ways of putting the start into its next orientations that keep it on `cell`. Those that
/// only cover floor come first.
std::vector<std::vector<Cell>> turnedStarts(const Level& level, State start, Cell cell)
{
    const PuzzleFacts& facts = level.puzzle->facts();
    const auto coversOnlyFloor = [&](const std::vector<Cell>& cells) {
        return std::ranges::all_of(cells, [&](Cell under) {
            return level.map.at(under) == Tile::Floor || level.map.at(under) == Tile::Start;
        });
    };
    std::vector<std::vector<Cell>> ways;
    for (int turns = 1; turns < facts.startPlanes; ++turns) {
        const int plane = (start.plane + turns) % facts.startPlanes;
        ways.push_back(level.puzzle->cellsUnder({cell, plane}));
        ways.push_back(
            level.puzzle->cellsUnder({cell - facts.reach[static_cast<std::size_t>(plane)], plane}));
        std::stable_partition(ways.end() - 2, ways.end(), coversOnlyFloor);
    }
    return ways;
}

/// Where there may be many, it carries the one that it begins on, or else a new one.
Gesture oneOfManyGesture(Document& document, Cell first, Tile mark)
{
    const bool isCarried = document.current().map.at(first) == mark;
    return [&document, first, mark, isCarried, place = first](Cell pointer) mutable {
        document.repaint([&](Brush& brush) {
            if (isCarried)
                brush.lift(first, mark);
            if (const Cell cell = brush.map().area().nearestTo(pointer);
                !isEnd(brush.map().at(cell)))
                place = cell;
            brush.placeEnd(std::array{place}, mark);
        });
    };
}

} // namespace

Gesture brushGesture(Document& document, Cell first, Tile tile)
{
    document.beginStroke(Document::tr("Paint"));
    // A line from the last cell, because a fast pointer reports only a few of those it crosses.
    return [&document, tile, last = first](Cell cell) mutable {
        document.paint([&](Brush& brush) { brush.line(std::exchange(last, cell), cell, tile); });
    };
}

Gesture eraserGesture(Document& document, Cell first, Tile tile)
{
    const Pile pile = document.current().map.pileAt(first);
    document.beginStroke(Document::tr("Paint"));
    // Of a pile it takes only the top, and so it keeps off that cell afterwards.
    document.paint([&](Brush& brush) {
        if (pile.size() > 1)
            brush.lift(first, pile.front());
        else
            brush.wipe(Area::between(first, first), tile);
    });
    return [&document, first, tile, last = first](Cell cell) mutable {
        document.paint([&](Brush& brush) {
            for (const Cell crossed : cellsBetween(std::exchange(last, cell), cell)) {
                if (crossed != first)
                    brush.line(crossed, crossed, tile);
            }
        });
    };
}

Gesture lineGesture(Document& document, Cell first, Tile tile)
{
    document.beginStroke(Document::tr("Line"));
    return [&document, first, tile](Cell cell) {
        document.repaint([&](Brush& brush) { brush.line(first, cell, tile); });
    };
}

Gesture rectangleGesture(Document& document, Cell first, Tile tile, bool isHollow)
{
    document.beginStroke(Document::tr("Rectangle"));
    return [&document, first, tile, isHollow](Cell cell) {
        const Area area = Area::between(first, cell).within(document.current().map.area());
        document.repaint([&](Brush& brush) {
            if (!area.isEmpty())
                isHollow ? brush.outline(area, tile) : brush.rectangle(area, tile);
        });
    };
}

Gesture fillGesture(Document& document, Cell first, Tile tile)
{
    document.beginStroke(Document::tr("Fill"));
    document.paint([&](Brush& brush) { brush.fill(first, tile); });
    return [](Cell) {};
}

Gesture markGesture(Document& document, Cell first, Tile mark)
{
    const Level& level = document.current();
    const std::optional<State> start =
        mark == Tile::Start ? level.puzzle->startOf(level.map) : std::nullopt;
    const int plane = start ? start->plane : 0;
    const Cell grip = start && level.map.at(first) == mark ? first - start->cell : Cell{};
    document.beginStroke(mark == Tile::Start ? Document::tr("Place Start")
                                             : Document::tr("Place Target"));
    if (level.puzzle->hasManyEnds())
        return oneOfManyGesture(document, first, mark);
    return [&document, mark, plane, grip, lastPlace = std::vector<Cell>()](Cell pointer) mutable {
        const Puzzle& puzzle = *document.current().puzzle;
        const Cell cell = document.current().map.area().nearestTo(pointer);
        document.repaint([&](Brush& brush) {
            for (const std::vector<Cell>& place :
                 {puzzle.cellsUnder({cell - grip, plane}), lastPlace, std::vector{cell}}) {
                if (!place.empty() && brush.placeEnd(place, mark)) {
                    lastPlace = place;
                    return;
                }
            }
        });
    };
}

bool canTurnTileAt(const Level& level, Cell cell)
{
    if (level.map.at(cell) == Tile::Start)
        return level.puzzle->facts().startPlanes > 1 && level.puzzle->startOf(level.map);
    return quarterTurnOf(level, cell) != level.map.at(cell);
}

void turnTileAt(Document& document, Cell cell)
{
    const Level& level = document.current();
    if (!canTurnTileAt(level, cell))
        return;
    document.paintOnce(Document::tr("Turn"), [&](Brush& brush) {
        if (level.map.at(cell) != Tile::Start)
            return brush.line(cell, cell, quarterTurnOf(level, cell));
        for (const std::vector<Cell>& cells :
             turnedStarts(level, level.puzzle->startOf(level.map).value(), cell)) {
            if (brush.placeEnd(cells, Tile::Start))
                return;
        }
    });
}

} // namespace gridwave
