#include "app/canvas/selection.h"

#include "app/scene/puzzle_look.h"
#include "core/formats/writer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <cstring>

namespace gridwave {
namespace {

/// The puzzle is part of the type, because one puzzle's tiles mean nothing to another.
QString cellsTypeOf(const Puzzle& puzzle)
{
    return "application/x-gridwave-tiles-" + QString::fromStdString(std::string(puzzle.name()));
}

/// The width, a line feed, and then a byte a tile. Text would be slow to read on a large map.
QByteArray bytesOf(const Map& piece)
{
    QByteArray bytes = QByteArray::number(piece.columns()).append('\n');
    bytes.append(reinterpret_cast<const char*>(piece.row(0).data()),
                 qsizetype{piece.rows()} * piece.columns());
    return bytes;
}

/// As much as fits in `room`. Nothing if the bytes, which any program may have written, are no map.
std::optional<Map> pieceOf(const QByteArray& bytes, const Puzzle& puzzle, Area room)
{
    const qsizetype headerSize = bytes.indexOf('\n') + 1;
    const int width = bytes.left(std::min<qsizetype>(headerSize, 8)).trimmed().toInt();
    if (width < 1 || width > bytes.size() - headerSize)
        return std::nullopt;
    Map piece(static_cast<int>(std::min<qsizetype>((bytes.size() - headerSize) / width, room.rows)),
              std::min(width, room.columns));
    Tile highest = Tile::Blocked;
    for (int row = 0; row < piece.rows(); ++row) {
        std::memcpy(piece.row(row).data(), bytes.data() + headerSize + qsizetype{row} * width,
                    piece.row(row).size());
        for (const Tile tile : piece.row(row))
            highest = std::max(highest, tile);
    }
    if (static_cast<int>(highest) >= puzzle.facts().tileCount)
        return std::nullopt;
    return piece;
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
    data->setData(
        "text/plain",
        QByteArray::fromStdString(rowsOf(piece.map, piece.puzzle->facts().alphabets.front())));
    data->setData(cellsTypeOf(*piece.puzzle), bytesOf(piece.map));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool Selection::canPaste(const QMimeData& data) const
{
    return data.hasFormat(cellsTypeOf(*document_.current().puzzle));
}

void Selection::paste(const QMimeData& data, Cell corner)
{
    const Puzzle& puzzle = *document_.current().puzzle;
    const std::optional<Map> piece = pieceOf(data.data(cellsTypeOf(puzzle)), puzzle, map().area());
    if (!piece)
        return;
    const Area place = placeFor(*piece, corner);
    const auto covered = std::make_shared<const Map>(reframed(map(), place, Tile::Blocked));
    document_.paintOnce(tr("Paste"), [&](Brush& brush) { brush.stamp(*piece, place.corner()); });
    select(place);
    covered_ = covered;
}

std::function<void(Cell)> Selection::lift()
{
    const Area origin = area_.value();
    // Shared, because functions get copied and this may be larger than the map.
    const auto lifted = std::make_shared<Lifted>(
        map(), origin, covered_ ? *covered_ : Map(origin.rows, origin.columns, emptyTile()));
    document_.beginStroke(tr("Move"));
    return [this, lifted, shown = origin](Cell shift) mutable {
        const Area place = placeFor(lifted->piece, lifted->origin.corner() + shift);
        if (std::exchange(shown, place) == place)
            return;
        document_.repaint([&](Brush& brush) { brush.move(*lifted, place.corner()); });
        select(place);
        covered_ = {lifted, &lifted->covered};
    };
}

/// Kept on the map, so that nothing falls off its edge.
Area Selection::placeFor(const Map& piece, Cell corner) const
{
    const Area corners{0, 0, map().rows() - piece.rows() + 1,
                       map().columns() - piece.columns() + 1};
    return piece.area().movedBy(corners.nearestTo(corner));
}

Tile Selection::emptyTile() const
{
    return lookOf(*document_.current().puzzle).emptyTile();
}

} // namespace gridwave
