#pragma once

#include "app/editor/document/document.h"
#include "core/map/reshape.h"

class QMimeData;

namespace gridwave {

/// A rectangle of the current map that can be moved, copied and pasted.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    std::optional<Area> area() const { return area_; }
    void select(std::optional<Area> area);

    void erase();
    void copy() const;

    /// Whether the clipboard's content is cells that this map can take.
    bool canPaste(const QMimeData& data) const;
    void paste(const QMimeData& data, Cell corner);

    /// Begins a stroke that moves the cells, and gives the function that says how far.
    std::function<void(Cell shift)> lift();
    /// Turns the cells about their middle, as one undo step. False, with nothing changed, if they
    /// would then not fit on the map.
    bool turn(const QString& name, Turn turn);

signals:
    void changed();

private:
    const Map& map() const { return document_.current().map; }
    Tile emptyTile() const;
    Area placeFor(const Map& piece, Cell corner) const;
    Lifted lifted() const;

    Document& document_;
    std::optional<Area> area_;

    /// A pasted or moved piece. What it covers is put back if it moves on before any other edit.
    std::shared_ptr<const Lifted> floating_;
};

} // namespace gridwave
