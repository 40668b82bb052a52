#include "app/canvas/selection.h"

#include "app/document/storage.h"
#include "app/scene/puzzle_look.h"
#include "core/formats/writer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace gridwave {
namespace {

/// The puzzle is part of the type, because one puzzle's tiles mean nothing to another.
QString cellsTypeOf(const Puzzle& puzzle)
{
    return "application/x-gridwave-cells-" + QString::fromStdString(std::string(puzzle.name()));
}

} // namespace

Selection::Selection(Document& document) : document_(document)
{
    connect(&document, &Document::mapReplaced, this, [this] { select(std::nullopt); });
    connect(&document, &Document::cellsChanged, this, [this] { covered_.reset(); });
}

void Selection::select(std::optional<Area> area)
{
    area_ = area ? std::optional(area->within(map().area())) : std::nullopt;
    if (area_ && area_->isEmpty())
        area_.reset();
    covered_.reset();
    emit changed();
}

void Selection::erase()
{
    if (area_)
        document_.paintOnce(tr("Erase"), [this](Brush& brush) { brush.wipe(*area_, emptyTile()); });
}

void Selection::copy() const
{
    if (!area_)
        return;
    const Level piece{document_.current().puzzle, reframed(map(), *area_, Tile::Blocked)};
    auto* data = new QMimeData;
    data->setText(
        QString::fromStdString(rowsOf(piece.map, piece.puzzle->facts().alphabets.front())));
    data->setData(cellsTypeOf(*piece.puzzle),
                  QByteArray::fromStdString(textOf({&piece, 1}, Format::Gridwave)));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool Selection::canPaste(const QMimeData& data) const
{
    return data.hasFormat(cellsTypeOf(*document_.current().puzzle));
}

void Selection::paste(const QMimeData& data, Cell corner)
{
    const LoadResult result = loadText(data.data(cellsTypeOf(*document_.current().puzzle)));
    const Loaded* loaded = std::get_if<Loaded>(&result);
    if (!loaded || loaded->reading.levels.front().puzzle != document_.current().puzzle)
        return;
    const Map& piece = loaded->reading.levels.front().map;
    document_.beginStroke(tr("Paste"));
    putDown(reframed(piece, piece.area().within(map().area()), Tile::Blocked), corner,
            [](Brush&) {});
    document_.endStroke();
}

std::function<void(Cell)> Selection::lift()
{
    const Area origin = area_.value();
    const Map piece = reframed(map(), origin, Tile::Blocked);
    const Map beneath = covered_.value_or(Map(origin.rows, origin.columns, emptyTile()));
    document_.beginStroke(tr("Move"));
    return [this, origin, piece, beneath](Cell shift) {
        putDown(piece, origin.corner() + shift, [&](Brush& brush) {
            brush.wipe(origin, Tile::Floor);
            brush.stamp(beneath, origin.corner());
        });
    };
}

void Selection::putDown(const Map& piece, Cell corner, const Document::Painting& uncover)
{
    // Kept on the map, so that nothing falls off its edge.
    const Area corners{0, 0, map().rows() - piece.rows() + 1,
                       map().columns() - piece.columns() + 1};
    const Area place = piece.area().movedBy(corners.nearestTo(corner));
    Map covered;
    document_.repaint([&](Brush& brush) {
        uncover(brush);
        covered = reframed(brush.map(), place, Tile::Blocked);
        brush.stamp(piece, place.corner());
    });
    select(place);
    covered_ = std::move(covered);
}

Tile Selection::emptyTile() const
{
    return lookOf(*document_.current().puzzle).emptyTile();
}

} // namespace gridwave
