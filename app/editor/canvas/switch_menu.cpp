#include "app/editor/canvas/switch_menu.h"

#include "app/base/wording/puzzle_wording.h"
#include "core/puzzles/linking.h"

#include <QActionGroup>

#include <map>

namespace gridwave {
namespace {

void addChoice(QMenu& menu, QActionGroup* group, const QString& text, bool isChosen,
               const std::function<void()>& choose)
{
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    group->addAction(action);
}

/// Gives the links from a switch to some cells another action, or with none removes them.
void relink(Document& document, Cell from, const std::vector<Cell>& cells,
            std::optional<Link::Action> action)
{
    document.paintOnce(Document::tr("Link"), [&](Brush& brush) {
        Links links = brush.map().links();
        std::erase_if(links, [&](const Link& link) {
            return link.from == from && std::ranges::count(cells, link.to) > 0;
        });
        for (const Cell cell : action ? cells : std::vector<Cell>())
            links.push_back({from, action.value_or(Link::Action()), cell});
        brush.setLinks(std::move(links));
    });
}

void addChoicesFor(const QString& name, const std::vector<Cell>& cells, const Link& link,
                   QMenu& menu, Document& document)
{
    const Level& level = document.current();
    const PuzzleWording& wording = wordingOf(*level.puzzle);
    auto* group = new QActionGroup(&menu);
    for (const Link::Action action : actionsFrom(*level.puzzle, level.map.at(link.from)))
        addChoice(menu, group, wording.linkChoice(action, name), action == link.action,
                  [=, &document] { relink(document, link.from, cells, action); });
    menu.addAction(wording.linkChoice(std::nullopt, name), &menu,
                   [=, &document] { relink(document, link.from, cells, std::nullopt); });
    menu.addSeparator();
}

} // namespace

QMenu* menuOfSwitch(QWidget* parent, Document& document, Cell cell)
{
    const Level& level = document.current();
    auto* menu = new QMenu(parent);
    menu->setObjectName("switch-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);

    const Puzzle& puzzle = *level.puzzle;
    const auto named = wordingOf(*puzzle.on(level.map)).namesOfLinked(level.map);
    std::map<QString, std::vector<Cell>> unlisted;
    for (const auto& [linked, name] : named)
        unlisted[name].push_back(linked);
    for (const Link& link : soundLinksOf(puzzle, level.map)) {
        if (link.from != cell || puzzle.kindOf(link.action).marksPlace())
            continue;
        const auto found = std::ranges::find(named, link.to, &std::pair<Cell, QString>::first);
        if (found != named.end() && unlisted.contains(found->second))
            addChoicesFor(found->second, unlisted.extract(found->second).mapped(), link, *menu,
                          document);
    }
    auto* kinds = new QActionGroup(menu);
    for (const Tile tile : puzzle.allTiles()) {
        if (isSwitch(puzzle, tile))
            addChoice(*menu, kinds, wordingOf(*level.puzzle).tileName(tile),
                      tile == level.map.at(cell), [=, &document] {
                          document.paintOnce(Document::tr("Place Switch"),
                                             [&](Brush& brush) { brush.line(cell, cell, tile); });
                      });
    }
    return menu;
}

} // namespace gridwave
