#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/games/stairs/stairs.h"

namespace gridwave {
namespace {

/// Words of minutes, waiting and stairs.
class StairsWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(StairsWording)

public:
    QString name() const override { return tr("Turning stairs"); }
    QString dialTitle() const override { return tr("Clock"); }
    QString poseNoun() const override { return tr("whether the minute is even or odd"); }

    QString rules() const override
    {
        return tr("Each move takes a minute, and then every stair turns a quarter. Step, wait, or "
                  "cross a stair that points your way as you set out. Nobody stops on a stair.");
    }

    QString brokenPromise() const override
    {
        return tr("Two stairs are side by side, which the judge does not allow.");
    }

    QString tileName(Tile tile) const override
    {
        if (!StairsRules::isStair(tile))
            return PuzzleWording::tileName(tile);
        return tile == StairsRules::upDownStair ? tr("Stair, upright") : tr("Stair, across");
    }

    QString planeName(int plane) const override
    {
        return plane == StairsRules::Even ? tr("even minute") : tr("odd minute");
    }

    QString stateName(State state) const override
    {
        return (state.plane == StairsRules::Even ? tr("%1 at an even minute")
                                                 : tr("%1 at an odd minute"))
            .arg(cellName(state.cell));
    }

    QString mapTip() const override
    {
        return tr("Dark cells are walls. The stairs are drawn as they are at minute 0.");
    }

    QString timeTip(int time) const override
    {
        return time % 2 == 0 ? tr("The stairs are drawn as they are at even minutes.")
                             : tr("The stairs are drawn as they are at odd minutes.");
    }

    QString stateTip() const override
    {
        return tr("A cell's upper half is being there at an even minute, and its lower half at an "
                  "odd one.");
    }

    QString planeTip() const override
    {
        return tr("A cell can be reached twice: once at an even minute, and once at an odd one.");
    }

    QString landingTip() const override
    {
        return tr("Even and odd minutes take turns. A stair that points your way as you set out "
                  "takes you to the cell beyond it.");
    }

    QString actionAndResult(const TriedMove& tried) const override
    {
        if (tried.move != Move::Wait)
            return PuzzleWording::actionAndResult(tried);
        return (tried.step.to.plane == StairsRules::Even ? tr("Wait at %1 until an even minute.")
                                                         : tr("Wait at %1 until an odd minute."))
            .arg(cellName(tried.from.cell));
    }

    QString refusal(const TriedMove& tried) const override
    {
        if (tried.step.verdict == StairsRules::stairTurnedAway && tried.movesBefore)
            return about(tried, tr("Go %1 from %2: the stair points the other way at minute %3."))
                .arg(numberText(*tried.movesBefore));
        if (tried.step.verdict == StairsRules::stairTurnedAway)
            return about(tried,
                         tr("Go %1 from %2: the stair points the other way as you set out."));
        if (tried.step.verdict == StairsRules::noLanding)
            return about(
                tried,
                tr("Go %1 from %2: the stair points this way, but there is no floor beyond it."));
        return PuzzleWording::refusal(tried);
    }

    QString verdictLabel(Verdict verdict) const override
    {
        if (verdict == StairsRules::stairTurnedAway)
            return tr("turned away");
        return verdict == StairsRules::noLanding ? tr("no floor")
                                                 : PuzzleWording::verdictLabel(verdict);
    }

    QString account(const TriedMove& tried) const override
    {
        if (tried.move == Move::Wait)
            return tr("Wait at %1 for a minute, while the stairs turn.")
                .arg(cellName(tried.from.cell));
        if (tried.step.to.cell == tried.from.cell + offsetOf(tried.move))
            return PuzzleWording::account(tried);
        return about(tried,
                     tr("Go %1 from %2: the stair points this way at minute %4, so one stride "
                        "crosses it to %3."))
            .arg(cellName(tried.step.to.cell), numberText(tried.movesBefore.value_or(0)));
    }

    MistakeWordings mistakes() const override
    {
        return {
            {"no-wait",
             {tr("Never waiting"),
              tr("Standing still for a minute is a move: it lets a stair turn your way. Without "
                 "it the search goes the long way round, or finds no route."),
              "MOVES = [UP, DOWN, LEFT, RIGHT, WAIT]", "MOVES = [UP, DOWN, LEFT, RIGHT]"}},
            {"stair-visited",
             {tr("Marking a stair visited"),
              tr("A stair joins one pair of cells now and another a minute later. If the first "
                 "crossing marks it, the second, which may be the one that matters, is refused."),
              "if nxt in visited: continue", "if nxt in visited or stair in visited: continue"}},
            {"late-turn",
             {tr("Reading the stair on arrival"),
              tr("What counts is how the stair points at the minute you set out. A minute later "
                 "it has turned, so this search sees every stair the wrong way round."),
              "upright = (stair == '|') == (minute % 2 == 0)",
              "upright = (stair == '|') == ((minute + 1) % 2 == 0)"}},
            {"wait-as-two",
             {tr("Wait and cross as one move"),
              tr("A move of two minutes joins the queue ahead of moves of one, so the queue is "
                 "no longer in order of time. A slower arrival can then get there first."),
              "if turned_away: push(here, minute + 1)",
              "if turned_away: push(beyond, minute + 2)"}},
            {"mark-early",
             {tr("A heap that marks too early"),
              tr("Waiting and crossing takes two minutes, so the first way to a cell need not be "
                 "the quickest. Marked as it joins, the cell shuts out a later, cheaper arrival."),
              "if time < best[nxt]: push(time, nxt)", "if nxt not in visited: push(time, nxt)"}},
            {"stop-early",
             {tr("A heap that stops too early"),
              tr("The target may join after a wait, and then join again by a quicker way. Only "
                 "when it leaves the queue is its time certain."),
              "time, cell = pop()\nif cell == target: return time",
              "if nxt == target: return time + minutes\npush(time + minutes, nxt)"}},
            {"endless-wait",
             {tr("Waiting without a mark"),
              tr("The walker is queued again, unmarked, for each stair that is turned away. Beside "
                 "two stairs the copies double, and a long route never ends."),
              "if turned_away and beyond not in visited: push(here, minute + 1)",
              "if turned_away: push(here, minute + 1)"}},
        };
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<StairsRules>()
{
    return std::make_unique<StairsWording>();
}

} // namespace gridwave
