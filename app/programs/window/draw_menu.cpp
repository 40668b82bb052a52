#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/editor/canvas/link_gestures.h"
#include "app/editor/canvas/map_dialogs.h"
#include "app/editor/controls/notices.h"
#include "app/editor/document/edits.h"
#include "app/io/files/opener.h"
#include "app/painting/scene/pictures.h"
#include "app/programs/window/menus.h"
#include "core/puzzles/linking.h"
#include "core/puzzles/puzzle_list.h"
#include "core/puzzles/twisting.h"

#include <QMainWindow>
#include <QMenuBar>

namespace gridwave {
namespace {

Command& addDrawing(const WindowParts& parts, QMenu* menu, const QString& id, const QString& text,
                    const QString& key)
{
    return parts.actions.add(menu, id, text)
        .keys({QKeySequence(key)})
        .enabledIf(parts.drawsTiles());
}

void addTools(const WindowParts& parts, QMenu* menu)
{
    Editor& editor = parts.editor;
    const auto add = [&](Tool tool, const char* id, const QString& text, const char* key) {
        addDrawing(parts, menu, id, text, key)
            .icon(id)
            .chosenIf([&editor, tool] { return editor.tool() == tool; })
            .does([&editor, tool] { editor.setTool(tool); });
    };
    add(Tool::Brush, "brush", Words::tr("&Brush"), "B");
    add(Tool::Line, "line", Words::tr("&Line"), "L");
    add(Tool::Rectangle, "rectangle", Words::tr("&Rectangle"), "R");
    add(Tool::Fill, "fill", Words::tr("&Fill"), "F");
    add(Tool::Eraser, "eraser", Words::tr("&Eraser"), "E");
    add(Tool::Picker, "picker", Words::tr("P&ick a Tile"), "I");
    add(Tool::Select, "select", Words::tr("&Select and Move"), "S");
}

void addTile(const WindowParts& parts, QMenu* menu, std::size_t place)
{
    const auto tile = [parts, place] {
        const std::vector<Tile>& palette = parts.editor.palette();
        return place < palette.size() ? std::optional(palette[place]) : std::nullopt;
    };
    using Appearance = std::tuple<const Puzzle*, std::vector<const TwistKind*>, const Theme*>;
    const auto depict = [parts, tile, place, shown = Appearance()](QAction& action) mutable {
        const Puzzle& puzzle = *parts.session.shown().level->puzzle;
        const Puzzle& twisted = parts.session.shown().puzzle();
        const Theme& theme = parts.session.theme();
        const Appearance wanted(&puzzle, Twisting::of(twisted).kinds, &theme);
        if (std::exchange(shown, wanted) == wanted)
            return;
        const auto holdsIt = [&](const TileGroup& group) { return group.holds(*tile()); };
        action.setVisible(tile()
                          && (!puzzle.facts().hasSettings || indexOf(*tile()) < commonTileCount
                              || std::ranges::any_of(tileGroupsOf(twisted), holdsIt)));
        if (!action.isVisible())
            return;
        const PuzzleWording& wording = wordingOf(puzzle);
        const bool isGrouped = std::ranges::any_of(wording.tileGroups(), holdsIt);
        action.setShortcut(isGrouped || place > 9 ? QString() : QString::number((place + 1) % 10));
        action.setText(wording.tileName(*tile()));
        action.setIconText(u' ' + action.text());
        action.setIcon(tilePicture(puzzle, *tile(), 24, theme, parts.window.devicePixelRatioF()));
    };
    addDrawing(parts, menu, QStringLiteral("tile-%1").arg(place + 1), Words::tr("Tile"), {})
        .updatedBy(depict)
        .chosenIf([parts, tile] { return tile() == parts.editor.tile(); })
        .does([parts, tile] { parts.editor.setTile(tile().value()); });
}

/// A group's number key chooses its first tile, and then each in turn.
void addTileGroup(const WindowParts& parts, QMenu* menu, std::size_t place)
{
    const auto groups = [parts] { return tileGroupsOf(parts.session.shown().puzzle()); };
    addDrawing(parts, menu, QStringLiteral("group-%1").arg(place), Words::tr("Tile"),
               keyOfTileGroup(place))
        .updatedBy([=](QAction& action) {
            action.setVisible(place < groups().size());
            if (action.isVisible())
                action.setText(groups()[place].name);
        })
        .does([=] {
            const TileGroup group = groups().at(place);
            const int now = static_cast<int>(parts.editor.tile()) - static_cast<int>(group.first);
            parts.editor.setTile(
                group.at(group.holds(parts.editor.tile()) ? (now + 1) % group.count : 0));
        });
}

/// What `reframeMap` takes to give each storey this frame.
Area frameOfSheet(const Map& map, Area frame)
{
    const Area board = map.boardAt({});
    return {frame.top, frame.left, map.rows() + frame.rows - board.rows,
            map.columns() + frame.columns - board.columns};
}

void addReshaping(const WindowParts& parts, QMenu* menu)
{
    Document& document = parts.session.document();
    const auto emptyTile = [parts] { return lookOf(parts.session.shown().puzzle()).emptyTile(); };
    addDrawing(parts, menu, "resize", Words::tr("Resi&ze…"), "Ctrl+E")
        .icon("resize")
        .does([=, &document] {
            const Map& map = document.current().map;
            if (const std::optional<Area> frame = askForFrame(&parts.window, map.boardAt({})))
                reframeMap(document, Words::tr("Resize"), frameOfSheet(map, *frame), emptyTile());
        });
    addDrawing(parts, menu, "crop", Words::tr("&Crop to Selection or Content"), "Ctrl+K")
        .icon("crop")
        .does([=, &document] {
            const Map& map = document.current().map;
            const Area kept = parts.editor.selection().area().value_or(usedArea(map));
            const Area board = map.boardAt(kept.corner());
            reframeMap(document, Words::tr("Crop"),
                       frameOfSheet(map, kept.within(board).movedBy(Cell{} - board.corner())),
                       emptyTile());
        });
    addDrawing(parts, menu, "clear", Words::tr("Cle&ar"), "Ctrl+Shift+Delete")
        .icon("bin")
        .does([=, &document] {
            document.paintOnce(Words::tr("Clear"),
                               [&](Brush& brush) { brush.wipe(brush.map().area(), emptyTile()); });
        });
}

void turnSelectionOrMap(const WindowParts& parts, const QString& name, Turn turn)
{
    Document& document = parts.session.document();
    Selection& selection = parts.editor.selection();
    const Area whole = document.current().map.area();
    if (selection.area().value_or(whole) == whole)
        turnMap(document, name, turn);
    else if (!selection.turn(name, turn))
        say(parts.window, Words::tr("Turned, the selection would not fit on the map"));
}

void addTurning(const WindowParts& parts, QMenu* menu)
{
    const auto add = [&](Turn turn, const char* id, const QString& text, const char* key) {
        Command& command = addDrawing(parts, menu, id, text, key).icon(id);
        command.does([parts, turn, name = plainTextOf(command.action())] {
            turnSelectionOrMap(parts, name, turn);
        });
    };
    add(Turn::Clockwise, "rotate-right", Words::tr("Rotate Ri&ght"), "Ctrl+R");
    add(Turn::Anticlockwise, "rotate-left", Words::tr("Rotate Left"), "Ctrl+Shift+R");
    add(Turn::MirrorLeftRight, "mirror", Words::tr("&Mirror Left to Right"), "Ctrl+H");
    add(Turn::MirrorTopBottom, "flip", Words::tr("Mirror Top to Bottom"), "Ctrl+Shift+H");
}

/// One key makes a maze a dungeon, and gives a block map switches.
void addEnriching(const WindowParts& parts, QMenu* menu)
{
    for (const Puzzle* richer : allPuzzles()) {
        if (richer->facts().enriches.empty())
            continue;
        const QString text = wordingOf(*richer).offerToEnrich();
        const auto suits = [parts, richer] {
            return parts.session.shown().puzzle().name() == richer->facts().enriches;
        };
        parts.actions.add(menu, "to-" + QString::fromUtf8(richer->name()), text)
            .keys({QKeySequence("Ctrl+Shift+U")})
            .enabledIf(suits)
            .updatedBy([suits](QAction& action) { action.setVisible(suits()); })
            .does([parts, richer, name = withoutMenuMarks(text)] {
                changePuzzle(parts.session.document(), name, *richer);
                parts.session.set(&Shown::mode, Mode::Draw);
            });
    }
}

void addTwistTo(const WindowParts& parts, const TwistChoice& choice)
{
    const Puzzle& puzzle = *choice.example.puzzle;
    const Level& level = parts.session.document().current();
    const TwistWording wording = wordingOf(puzzle).wordingOfTwist(*choice.twist);
    replaceLevel(parts.session.document(), Words::tr("Add a Twist"), puzzle,
                 withTwist(puzzle, level.map, *choice.twist, choice.example.map, wording.pieces));
    parts.session.set(&Shown::mode, Mode::Draw);
    for (const TileGroup& group : wordingOf(puzzle).tileGroups()) {
        if (group.twist == choice.twist->name)
            parts.editor.setTile(isHeight(group.first) ? group.at(1) : group.first);
    }
}

/// A map of a plainer puzzle becomes one of the puzzle that has the twists.
void addTwisting(const WindowParts& parts, QMenu* menu)
{
    const auto hasTwists = [parts] {
        return !parts.session.shown().puzzle().facts().twists.empty();
    };
    const auto choose = [parts] {
        if (const std::optional<TwistChoice> choice =
                askForTwist(&parts.window, parts.session.theme()))
            choice->opensExample ? parts.opener.show(choice->example) : addTwistTo(parts, *choice);
    };
    parts.actions.add(menu, "twist", Words::tr("Add a Tw&ist…"))
        .keys({QKeySequence("Ctrl+Shift+T")})
        .enabledIf([parts, hasTwists] {
            const Puzzle* richer = richerThan(parts.session.shown().puzzle());
            return hasTwists() || (richer && !richer->facts().twists.empty());
        })
        .does(choose);
}

void addDesigning(const WindowParts& parts, QMenu* menu)
{
    Session& session = parts.session;
    const auto canDesign = [&session] { return hasPlaceFor(Part::DesignPanel, session.shown()); };
    parts.addToggle(menu, "design-panel", Words::tr("Desig&n Aids"), Part::DesignPanel)
        .keys({Qt::Key_D})
        .enabledIf(canDesign);
    parts.actions.add(menu, "harder", Words::tr("Make It &Harder"))
        .keys({Qt::Key_H})
        .enabledIf(canDesign)
        .does(
            [&session] { session.set(&Shown::parts, session.shown().parts | Part::DesignPanel); });
    parts.actions.add(menu, "remove-loose", Words::tr("Remove Loose Lin&ks"))
        .keys({QKeySequence("Ctrl+Alt+K")})
        .enabledIf([&session] {
            const Level& level = session.document().current();
            return session.shown().mode == Mode::Draw
                && soundLinksOf(*level.puzzle, level.map) != level.map.links();
        })
        .updatedBy(
            [&session](QAction& action) { action.setVisible(session.shown().puzzle().hasLinks()); })
        .does([&session] { removeLooseLinks(session.document()); });
}

} // namespace

void addDrawMenu(const WindowParts& parts)
{
    QMenu* menu = parts.window.menuBar()->addMenu(Words::tr("&Draw"));
    addTools(parts, menu->addMenu(Words::tr("Too&l")));
    QMenu* tiles = menu->addMenu(Words::tr("Tile"));
    for (std::size_t place = 0; std::cmp_less(place, mostTilesOfAnyPuzzle()); ++place)
        addTile(parts, tiles, place);
    for (std::size_t place = 0; place < mostTileGroups; ++place)
        addTileGroup(parts, tiles, place);
    addDrawing(parts, menu, "turn", Words::tr("&Turn the Stair or Start, or Set the Switch"), "T")
        .icon("turn")
        .does([parts] { parts.editor.turn(); });
    addTurning(parts, menu->addMenu(Words::tr("Rotate or &Mirror")));
    addReshaping(parts, menu->addMenu(Words::tr("&Whole Map")));
    menu->addSeparator();
    addEnriching(parts, menu);
    addTwisting(parts, menu);
    addDesigning(parts, menu);
    menu->addSeparator();
    parts.addToggle(menu, "route", Words::tr("Show the Shortest R&oute"), Part::Route)
        .keys({Qt::Key_O})
        .icon("route")
        .enabledIf(parts.inMode(Mode::Draw));
    parts.addToggle(menu, "dim", Words::tr("Dim &Unreachable Cells"), Part::Dimming)
        .keys({Qt::Key_U})
        .icon("dim")
        .enabledIf(parts.inMode(Mode::Draw));
}

} // namespace gridwave
