#pragma once

#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"
#include "core/puzzles/stairs.h"

namespace gridwave {

class StairsWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(StairsWording)

public:
    QString name() const override { return tr("Turning stairs"); }
    QString dialTitle() const override { return tr("Clock"); }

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

    QString refusal(const Trip& trip) const override
    {
        if (trip.step.verdict == StairsRules::stairTurnedAway)
            return tr("%1: the stair points the other way at minute %2.")
                .arg(action(trip), numberText(trip.movesBefore));
        if (trip.step.verdict == StairsRules::noLanding)
            return tr("%1: the stair points this way, but there is no floor beyond it.")
                .arg(action(trip));
        return PuzzleWording::refusal(trip);
    }

    QString verdictLabel(Verdict verdict) const override
    {
        if (verdict == StairsRules::stairTurnedAway)
            return tr("turned away");
        return verdict == StairsRules::noLanding ? tr("no floor")
                                                 : PuzzleWording::verdictLabel(verdict);
    }

    QString account(const Trip& trip) const override
    {
        if (trip.move == Move::Wait)
            return tr("%1 for a minute, while the stairs turn.").arg(action(trip));
        if (trip.step.to.cell == trip.from.cell + offsetOf(trip.move))
            return PuzzleWording::account(trip);
        return tr("%1: the stair points this way at minute %3, so one stride crosses it to %2.")
            .arg(action(trip), cellName(trip.step.to.cell), numberText(trip.movesBefore));
    }
};

} // namespace gridwave
