#pragma once

#include "app/editor/canvas/gestures.h"
#include "app/editor/canvas/selection.h"

#include <map>

namespace gridwave {

enum class Tool : std::uint8_t { Brush, Line, Rectangle, Fill, Eraser, Picker, Select };

/// A puzzle's tiles, in the order of their number keys. Those in groups come last.
const std::vector<Tile>& paletteOf(const Puzzle& puzzle);
/// The longest that a palette gets.
int mostTilesOfAnyPuzzle();
constexpr std::size_t mostTileGroups = 12;
/// The number keys after those of the common tiles. Empty once they have run out.
QString keyOfTileGroup(std::size_t place);

/// The drawing tools. They think in cells, so the mouse and the keyboard drive them alike.
class Editor : public QObject {
    Q_OBJECT

public:
    /// How a press is meant: to draw, to erase, or to draw only an outline.
    enum class Intent : std::uint8_t { Draw, Erase, Outline };

    explicit Editor(Document& document);

    Tool tool() const { return tool_; }
    void setTool(Tool tool);

    Tile tile() const;
    void setTile(Tile tile);

    const std::vector<Tile>& palette() const { return paletteOf(*level().puzzle); }

    Selection& selection() { return selection_; }
    const Selection& selection() const { return selection_; }

    /// The cell under the mouse or the keyboard's cursor. It may be off the map.
    std::optional<Cell> cursor() const { return cursor_; }
    void moveTo(std::optional<Cell> cell);

    void press(Intent intent);
    void release();
    void cancel();
    bool isPressed() const { return press_.has_value(); }
    /// The switch from which a link is being dragged, or the cube's cell that is.
    std::optional<Cell> linkingFrom() const
    {
        return press_ && press_->isLinking ? std::optional(press_->first) : std::nullopt;
    }

    /// What a press would paint at the cursor, if it would paint.
    std::optional<Tile> previewTile() const;

    /// Whether a press at the cursor would pick something up.
    bool wouldCarry() const;

    void eraseAtCursor();

    /// The stair or the switch at the cursor, or else the start.
    void turn();

signals:
    void changed();
    /// A switch was clicked.
    void switchChosen(gridwave::Cell cell);

private:
    struct Press {
        Cell first;
        Intent intent;
        bool isLinking = false;
        Gesture gesture{}; ///< Empty while the press may yet be a click, and no drag.
    };

    const Level& level() const { return document_.current(); }
    Tile emptyTile() const;
    void beginGesture(Press press);
    void click(const Press& press);
    bool wouldLink(Intent intent) const;
    bool wouldPaintUnderEnd(Intent intent) const;
    bool isOnLinkEnd(Cell cell) const;
    Gesture linkingGesture(const Press& press);
    Gesture gestureFor(Cell first, Intent intent);
    Gesture selectingGesture(Cell first);
    Document& document_;
    Selection selection_;
    Tool tool_ = Tool::Brush;
    std::map<const Puzzle*, Tile> chosenTiles_;
    std::optional<Cell> cursor_;
    std::optional<Press> press_;
    bool hasJustEdited_ = false; ///< The cell at the cursor, so a preview would hide the result.
};

} // namespace gridwave
