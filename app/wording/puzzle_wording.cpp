#include "app/wording/puzzle_wording.h"

#include "app/wording/block_wording.h"
#include "app/wording/maze_wording.h"
#include "app/wording/stairs_wording.h"
#include "app/wording/words.h"

#include <map>

namespace gridwave {

const PuzzleWording& wordingOf(const Puzzle& puzzle)
{
    static const std::map<std::string_view, std::shared_ptr<const PuzzleWording>> wordings{
        {"block", std::make_shared<BlockWording>()},
        {"stairs", std::make_shared<StairsWording>()},
        {"maze", std::make_shared<MazeWording>()},
    };
    return *wordings.at(puzzle.name());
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

QString PuzzleWording::dialTitle() const
{
    return Words::tr("Direction");
}

QString PuzzleWording::action(const Trip& trip) const
{
    const std::array actions{Words::tr("Go up from %1"), Words::tr("Go down from %1"),
                             Words::tr("Go left from %1"), Words::tr("Go right from %1"),
                             Words::tr("Wait at %1")};
    return actions.at(indexOf(trip.move)).arg(cellName(trip.from.cell));
}

QString PuzzleWording::actionAndResult(const Trip& trip) const
{
    const State to = trip.step.to;
    return trip.move == Move::Wait
        ? Words::tr("%1 until an %2").arg(action(trip), planeName(to.plane))
        : Words::tr("%1 to %2").arg(action(trip), stateName(to));
}

QString PuzzleWording::refusal(const Trip& trip) const
{
    if (trip.step.verdict == Verdict::Wall)
        return Words::tr("%1: the wall at %2 is in the way.")
            .arg(action(trip), cellName(trip.step.to.cell));
    return Words::tr("%1: that would leave the map.").arg(action(trip));
}

QString PuzzleWording::verdictLabel(Verdict verdict) const
{
    return verdict == Verdict::Wall ? Words::tr("wall") : Words::tr("off the map");
}

QString PuzzleWording::account(const Trip& trip) const
{
    return Words::tr("%1 to %2.").arg(action(trip), cellName(trip.step.to.cell));
}

QString PuzzleWording::stateName(State state) const
{
    const QString plane = planeName(state.plane);
    return plane.isEmpty() ? cellName(state.cell)
                           : Words::tr("%1 %2").arg(cellName(state.cell), plane);
}

QString cellName(Cell cell)
{
    return QStringLiteral("(%1,\u00A0%2)").arg(cell.row + 1).arg(cell.column + 1);
}

QString moveName(Move move)
{
    const std::array names{Words::tr("up"), Words::tr("down"), Words::tr("left"),
                           Words::tr("right"), Words::tr("wait")};
    return names.at(indexOf(move));
}

QString moveSign(Move move)
{
    return QStringLiteral("↑↓←→W").at(static_cast<qsizetype>(indexOf(move)));
}

} // namespace gridwave
