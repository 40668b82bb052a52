#include "app/base/wording/puzzle_wording.h"

#include "app/base/wording/race_wording.h"
#include "app/base/wording/words.h"
#include "core/puzzles/all_rules.h"
#include "core/puzzles/mapless.h"

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

namespace gridwave {

const PuzzleWording& wordingOf(const Puzzle& puzzle)
{
    struct Made {
        std::unique_ptr<const PuzzleWording> wording;
        std::weak_ptr<const MaplessRules> rules; ///< While it is held, no others get their address.
    };
    static std::mutex making;
    static std::map<std::tuple<std::string_view, Notation, const MaplessRules*, Twisting>, Made>
        made;
    const std::lock_guard lock(making);
    const MaplessRules* rules = puzzle.facts().mapless;
    auto& [wording, held] = made[{puzzle.name(), puzzle.notation(), rules, Twisting::of(puzzle)}];
    if (!wording) {
        wording = partsByName<WordingMaker>().at(puzzle.name())();
        wording->notation_ = puzzle.notation();
        wording->mapless_ = rules;
        wording->twisting_ = Twisting::of(puzzle);
        held = rules ? rules->weak_from_this() : held;
        std::erase_if(made, [](const auto& any) {
            return any.second.wording->mapless_ && any.second.rules.expired();
        });
    }
    return *wording;
}

std::vector<TileGroup> tileGroupsOf(const Puzzle& puzzle)
{
    const PuzzleWording& wording = wordingOf(puzzle);
    std::vector<TileGroup> groups = wording.tileGroups();
    std::erase_if(groups, [&](const TileGroup& group) {
        return !group.twist.empty() && !wording.twisting().has(group.twist);
    });
    return groups;
}

QString boardName(const Puzzle& puzzle, int plane)
{
    return puzzle.memoryCount() > 1 && puzzle.poseCount() == 1 ? wordingOf(puzzle).memoryName(plane)
                                                               : wordingOf(puzzle).planeName(plane);
}

QString PuzzleWording::tileName(Tile tile) const
{
    const std::array names{Words::tr("Wall"), Words::tr("Floor"), Words::tr("Start"),
                           Words::tr("Target")};
    return names.at(indexOf(tile));
}

QString PuzzleWording::planeName(int /*plane*/) const
{
    return {};
}

QString PuzzleWording::limitAdvice(const Map& /*map*/) const
{
    return joined({tooLargeSentence(),
                   Words::tr("You can still edit and save this map. Fewer keys or fewer cells "
                             "would bring it within the limit.")});
}

QString PuzzleWording::sizeOf(const Map& map) const
{
    if (const Storeys& storeys = map.storeys(); storeys.areMany())
        return QStringLiteral("%1 × %2")
            .arg(storeys.count)
            .arg(sizeText(storeys.rows, storeys.columns));
    return map.setup() ? statesText(gridwave::rulesOn(map).stateCount())
                       : sizeText(map.rows(), map.columns());
}

QString PuzzleWording::drawingTip() const
{
    return Words::tr("Drag to draw the chosen tile; the right button erases.");
}

QString PuzzleWording::dialTitle() const
{
    return Words::tr("Direction");
}

QString PuzzleWording::mapTip() const
{
    return Words::tr("Dark cells are walls.");
}

QString PuzzleWording::stateTip() const
{
    return Words::tr("A state is a cell, and its number is the moves from the start.");
}

QString PuzzleWording::landingTip() const
{
    return Words::tr("A move goes one cell, unless a wall or the edge is in the way.");
}

QString PuzzleWording::about(const TriedMove& tried, const QString& sentence) const
{
    return sentence.arg(moveName(tried.move), cellName(tried.from.cell));
}

QString PuzzleWording::action(const TriedMove& tried) const
{
    return tried.move == Move::Wait ? Words::tr("Wait at %1.").arg(cellName(tried.from.cell))
                                    : about(tried, Words::tr("Go %1 from %2."));
}

QString PuzzleWording::actionAndResult(const TriedMove& tried) const
{
    return about(tried, Words::tr("Go %1 from %2 to %3.")).arg(stateName(tried.step.to));
}

QString PuzzleWording::refusal(const TriedMove& tried) const
{
    if (tried.step.verdict == Verdict::Wall)
        return about(tried, Words::tr("Go %1 from %2: the wall at %3 is in the way."))
            .arg(cellName(tried.step.to.cell));
    return about(tried, Words::tr("Go %1 from %2: that would leave the map."));
}

QString PuzzleWording::verdictLabel(Verdict verdict) const
{
    return verdict == Verdict::Wall ? Words::tr("wall") : Words::tr("off the map");
}

QString PuzzleWording::account(const TriedMove& tried) const
{
    return about(tried, Words::tr("Go %1 from %2 to %3.")).arg(cellName(tried.step.to.cell));
}

QString PuzzleWording::stateName(State state) const
{
    const QString plane = planeName(state.plane);
    return plane.isEmpty()
        ? cellName(state.cell)
        : Words::tr("%1 %2", "a cell and a plane").arg(cellName(state.cell), plane);
}

QString PuzzleWording::cellName(Cell cell) const
{
    if (mapless_)
        return forLabel(QString::fromStdString(mapless_->nameOf({cell})), 40);
    const auto [one, other] = notation_.numbersOf(cell);
    const QString storey = notation_.storeys.areMany()
        ? QStringLiteral("%1,\u00A0").arg(notation_.numberOfStorey(cell))
        : QString();
    return QStringLiteral("(%1%2,\u00A0%3)").arg(storey).arg(one).arg(other);
}

QString PuzzleWording::briefCellName(Cell cell) const
{
    if (mapless_)
        return cellName(cell);
    const auto [one, other] = notation_.numbersOf(cell);
    const QString storey = notation_.storeys.areMany()
        ? QStringLiteral("%1,").arg(notation_.numberOfStorey(cell))
        : QString();
    return QStringLiteral("%1%2,%3").arg(storey).arg(one).arg(other);
}

QString briefPlaceOf(const Puzzle& puzzle, State state)
{
    const PuzzleWording& wording = wordingOf(puzzle);
    const QString first = wording.briefCellName(state.cell);
    const std::optional<Cell> second = puzzle.secondCellOf(state);
    return second ? first + u'+' + wording.briefCellName(*second)
                  : first + wording.signBesideTag(state.plane);
}

QString listOfLetters(const QString& letters)
{
    return letters.split(QString(), Qt::SkipEmptyParts).join(Words::tr(", "));
}

QString PuzzleWording::moveName(Move move) const
{
    if (mapless_ && isOwn(move))
        return forLabel(QString::fromStdString(mapless_->wordFor(move)), 40);
    return isOwn(move) ? QString::number(ownNumberOf(move) + 1) : directionName(move);
}

QString PuzzleWording::moveSign(Move move) const
{
    return isOwn(move) || move == Move::Wait ? moveName(move) : directionSign(move);
}

QString PuzzleWording::directionName(Move direction) const
{
    const auto names = notation_.usesCompass
        ? std::array{Words::tr("north"), Words::tr("south"), Words::tr("west"), Words::tr("east"),
                     Words::tr("wait")}
        : std::array{Words::tr("up"), Words::tr("down"), Words::tr("left"), Words::tr("right"),
                     Words::tr("wait")};
    // Languages differ in which half of these comes first.
    if (const Cell way = offsetOf(direction);
        notation_.usesCompass && std::abs(way.row * way.column) == 1)
        return std::array{Words::tr("north-west"), Words::tr("north-east"), Words::tr("south-west"),
                          Words::tr("south-east")}
            .at((way.row > 0 ? 2U : 0U) + (way.column > 0 ? 1U : 0U));
    QStringList parts;
    for (const char letter : lettersOf(direction))
        parts << names.at(std::string_view("UDLRW").find(letter));
    return parts.join(u'-');
}

QString directionSign(Move direction)
{
    if (isLeap(direction))
        return QString::fromStdString(lettersOf(direction));
    return QStringLiteral("↑↓←→W").at(static_cast<qsizetype>(indexOf(direction)));
}

QString moveOrderSentence(const Puzzle& puzzle)
{
    if (QString own = wordingOf(puzzle).moveOrder(); !own.isEmpty())
        return own;
    QStringList names;
    for (const Move move : puzzle.moves())
        names << wordingOf(puzzle).moveName(move);
    return Words::tr("Moves are tried in this order: %1.").arg(names.join(Words::tr(", ")));
}

} // namespace gridwave
