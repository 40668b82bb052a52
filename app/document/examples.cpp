#include "app/document/examples.h"

#include "app/wording/words.h"
#include "core/formats/reading.h"
#include "core/map/brush.h"
#include "core/puzzles/puzzle_list.h"

#include <QFile>

namespace gridwave {

Levels exampleLevels()
{
    Levels levels;
    for (const std::string& puzzle : puzzleNames()) {
        if (QFile file(":/examples/" + QString::fromStdString(puzzle) + ".gridwave");
            file.open(QIODevice::ReadOnly))
            std::ranges::copy(readAll(file.readAll().toStdString()).levels,
                              std::back_inserter(levels));
    }
    for (Level& level : levels) {
        for (std::string* text : {&level.title, &level.notes})
            *text = translatedContent(QString::fromStdString(*text)).toStdString();
    }
    return levels;
}

Level freshLevel(const Puzzle& puzzle, int rows, int columns)
{
    const bool hasBorder = puzzle.facts().judge.hasBorder && std::min(rows, columns) >= 4;
    Map map(rows, columns, Tile::Blocked);
    const Area floor = map.area().grownBy(hasBorder ? -1 : 0);
    Patch patch;
    Brush brush(map, patch);
    if (hasBorder) { // Two islands, to be joined with the first tile of the palette.
        for (const Cell corner : {floor.corner(), Cell{floor.bottom() - 3, floor.right() - 3}})
            brush.rectangle(Area{corner.row, corner.column, 3, 3}.within(floor), Tile::Floor);
    } else {
        brush.rectangle(floor, Tile::Floor);
    }
    const Area inner = floor.grownBy(!hasBorder && std::min(rows, columns) >= 5 ? -1 : 0);
    map.set({inner.bottom() - 1, inner.right() - 1}, Tile::Target);
    map.set(inner.corner(), Tile::Start);
    return {&puzzle, std::move(map)};
}

} // namespace gridwave
