#include "app/canvas/selection.h"

#include "app/canvas/copied_cells.h"
#include "app/scene/puzzle_look.h"
#include "core/map/reshape.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridwave {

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
    if (area_)
        QGuiApplication::clipboard()->setMimeData(
            new CopiedCells(*document_.current().puzzle, reframed(map(), *area_, Tile::Blocked)));
}

bool Selection::canPaste(const QMimeData& data) const
{
    return CopiedCells::areIn(data, *document_.current().puzzle);
}

void Selection::paste(const QMimeData& data, Cell corner)
{
    const std::shared_ptr<const Map> piece =
        CopiedCells::read(data, *document_.current().puzzle, map().area());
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
