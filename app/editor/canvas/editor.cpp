#include "app/editor/canvas/editor.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/editor/canvas/link_gestures.h"
#include "app/painting/scene/puzzle_look.h"
#include "core/puzzles/linking.h"
#include "core/puzzles/puzzle_list.h"

namespace gridwave {

int mostTilesOfAnyPuzzle()
{
    int most = 0;
    for (const Puzzle* puzzle : allPuzzles())
        most = std::max(most, static_cast<int>(paletteOf(*puzzle).size()));
    return most;
}

QString keyOfTileGroup(std::size_t place)
{
    return commonTileCount + place < 10 ? QString::number((commonTileCount + 1 + place) % 10)
                                        : QString();
}

const std::vector<Tile>& paletteOf(const Puzzle& puzzle)
{
    // Each tile's entry in the menu asks for it at every step of a search.
    static std::map<std::string_view, std::vector<Tile>> byName;
    std::vector<Tile>& tiles = byName[puzzle.name()];
    if (!tiles.empty())
        return tiles;
    const Tile empty = lookOf(puzzle).emptyTile();
    tiles = {empty == Tile::Floor ? Tile::Blocked : Tile::Floor, empty};
    for (int own = 0; own < puzzle.tileCount() - commonTileCount; ++own)
        tiles.push_back(ownTile(own));
    for (int height = 0; height < heightCount && !puzzle.facts().twists.empty(); ++height)
        tiles.push_back(heightTile(height));
    const bool hasGroups = !wordingOf(puzzle).tileGroups().empty();
    tiles.insert(hasGroups ? tiles.begin() + 2 : tiles.end(), {Tile::Start, Tile::Target});
    return tiles;
}

Editor::Editor(Document& document) : document_(document), selection_(document)
{
    // Undo, or anything else that ends the stroke, must end the drag that was painting it.
    connect(&document, &Document::strokeEnded, this, [this] { press_.reset(); });
    connect(&document, &Document::mapReplaced, this, [this] { press_.reset(); });
    connect(&selection_, &Selection::changed, this, &Editor::changed);
}

Tile Editor::tile() const
{
    const auto chosen = chosenTiles_.find(level().puzzle);
    return chosen == chosenTiles_.end() ? palette().front() : chosen->second;
}

void Editor::setTool(Tool tool)
{
    release();
    tool_ = tool;
    hasJustEdited_ = false;
    if (tool != Tool::Select)
        selection_.select(std::nullopt);
    emit changed();
}

void Editor::setTile(Tile tile)
{
    chosenTiles_[level().puzzle] = tile;
    const bool paints = tool_ != Tool::Eraser && tool_ != Tool::Picker && tool_ != Tool::Select;
    setTool(paints ? tool_ : Tool::Brush);
}

void Editor::moveTo(std::optional<Cell> cell)
{
    if (std::exchange(cursor_, cell) == cell)
        return;
    hasJustEdited_ = false;
    if (cell && press_ && !press_->gesture)
        beginGesture(*press_);
    if (cell && press_)
        press_->gesture(*cell);
    emit changed();
}

void Editor::press(Intent intent)
{
    if (press_ || !cursor_)
        return;
    const bool isPlacingEnd =
        isEnd(tile()) && tile() != level().map.at(*cursor_) && tool_ != Tool::Select;
    const bool mayTurn = intent == Intent::Draw && tool_ != Tool::Eraser && tool_ != Tool::Picker
        && tool_ != Tool::Fill && !isPlacingEnd && canTurnTileAt(level(), *cursor_);
    const Press press{*cursor_, intent, wouldLink(intent)};
    if (mayTurn || wouldPaintUnderEnd(intent) || (press.isLinking && isOnLinkEnd(*cursor_)))
        press_ = press;
    else
        beginGesture(press);
    emit changed();
}

bool Editor::wouldPaintUnderEnd(Intent intent) const
{
    const Tile top = level().map.at(*cursor_);
    return intent != Intent::Erase && tool_ <= Tool::Fill && isEnd(top) && !isEnd(tile())
        && (isHeight(tile()) || level().puzzle->mayLieOn(top, tile()));
}

bool Editor::isOnLinkEnd(Cell cell) const
{
    return isSwitchAt(level(), cell) || isLandingAt(level(), cell);
}

/// A switch that the brush places can be linked in the same drag.
bool Editor::wouldLink(Intent intent) const
{
    if (intent == Intent::Erase || tool_ > Tool::Rectangle || !level().puzzle->hasLinks())
        return false;
    const bool isFree = level().map.contains(*cursor_) && !isEnd(level().map.at(*cursor_));
    return isOnLinkEnd(*cursor_)
        || (isFree && tool_ == Tool::Brush && isSwitch(*level().puzzle, tile()));
}

Gesture Editor::linkingGesture(const Press& press)
{
    if (isLandingAt(level(), press.first))
        return landingGesture(document_, press.first);
    return linkGesture(document_, press.first,
                       isSwitchAt(level(), press.first) ? std::nullopt : std::optional(tile()),
                       press.intent == Intent::Outline);
}

void Editor::click(const Press& press)
{
    if (!press.isLinking && canTurnTileAt(level(), press.first))
        turnTileAt(document_, press.first);
    else if (!press.isLinking)
        brushGesture(document_, press.first, tile())(press.first);
    else if (isSwitchAt(level(), press.first))
        emit switchChosen(press.first);
    else
        gestureFor(press.first, press.intent)(press.first);
}

void Editor::beginGesture(Press press)
{
    press_.reset();
    press.gesture = press.isLinking ? linkingGesture(press) : gestureFor(press.first, press.intent);
    press_ = std::move(press);
    press_->gesture(press_->first);
}

void Editor::release()
{
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    hasJustEdited_ = press.has_value();
    if (press && !press->gesture)
        click(*press);
    document_.endStroke();
    emit changed();
}

void Editor::cancel()
{
    document_.cancelStroke();
    press_.reset();
    selection_.select(std::nullopt);
}

Gesture Editor::gestureFor(Cell first, Intent intent)
{
    const bool erases = intent == Intent::Erase || tool_ == Tool::Eraser;
    const Tile under = level().map.at(first);
    if (!erases && tool_ == Tool::Select)
        return selectingGesture(first);
    if (!erases && tool_ == Tool::Picker) {
        if (level().map.contains(first))
            setTile(isHeight(tile()) ? heightTile(level().map.heightAt(first)) : under);
        return [](Cell) {};
    }
    if (!erases && (isEnd(under) || (isEnd(tile()) && level().map.contains(first))))
        return markGesture(document_, first, isEnd(under) ? under : tile());

    const Tile tile = erases ? emptyTile() : this->tile();
    if (isEnd(tile))
        return [](Cell) {};
    const bool takesTop = isEnd(under) || (erases && level().map.pileAt(first).size() > 1);
    switch (takesTop ? Tool::Eraser : tool_) {
    case Tool::Line: return lineGesture(document_, first, tile);
    case Tool::Rectangle:
        return rectangleGesture(document_, first, tile, intent == Intent::Outline);
    case Tool::Fill: return fillGesture(document_, first, tile);
    default:
        return erases ? eraserGesture(document_, first, tile)
                      : brushGesture(document_, first, tile);
    }
}

Gesture Editor::selectingGesture(Cell first)
{
    if (const std::optional<Area> area = selection_.area(); area && area->contains(first))
        return [first, move = selection_.lift()](Cell cell) { move(cell - first); };
    return [this, first](Cell cell) { selection_.select(Area::between(first, cell)); };
}

std::optional<Tile> Editor::previewTile() const
{
    if (!cursor_ || press_ || hasJustEdited_ || !level().map.isOnABoard(*cursor_)
        || tool_ == Tool::Picker || tool_ == Tool::Select)
        return std::nullopt;
    if (tool_ == Tool::Eraser)
        return emptyTile();
    const bool paints =
        !wouldCarry() && !canTurnTileAt(level(), *cursor_) && tile() != level().map.at(*cursor_);
    return paints ? std::optional(tile()) : std::nullopt;
}

bool Editor::wouldCarry() const
{
    if (!cursor_ || tool_ == Tool::Eraser || tool_ == Tool::Picker)
        return false;
    if (tool_ == Tool::Select)
        return selection_.area() && selection_.area()->contains(*cursor_);
    return isEnd(level().map.at(*cursor_)) || (tool_ <= Tool::Rectangle && isOnLinkEnd(*cursor_));
}

void Editor::eraseAtCursor()
{
    if (selection_.area()) {
        selection_.erase();
    } else if (cursor_) {
        hasJustEdited_ = true;
        eraserGesture(document_, *cursor_, emptyTile());
        document_.endStroke();
    }
}

void Editor::turn()
{
    if (cursor_ && isSwitchAt(level(), *cursor_))
        emit switchChosen(*cursor_);
    else if (cursor_ && canTurnTileAt(level(), *cursor_))
        turnTileAt(document_, *cursor_);
    else if (const std::optional<State> start = level().puzzle->startOf(level().map))
        turnTileAt(document_, start->cell);
}

Tile Editor::emptyTile() const
{
    return lookOf(*level().puzzle).emptyTile();
}

} // namespace gridwave
