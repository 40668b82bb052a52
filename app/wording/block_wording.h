#pragma once

#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"
#include "core/puzzles/block.h"

namespace gridwave {

class BlockWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(BlockWording)

public:
    QString name() const override { return tr("Rolling block"); }
    QString dialTitle() const override { return tr("Orientation"); }

    QString rules() const override
    {
        return tr("Roll the block until it stands on the target. Every cell under it must be a "
                  "tile, and a fragile tile breaks under a standing block.");
    }

    QString tileName(Tile tile) const override
    {
        const std::array names{tr("Nothing"), tr("Firm tile"), tr("Start"), tr("Target"),
                               tr("Fragile tile")};
        return names.at(indexOf(tile));
    }

    QString planeName(int plane) const override
    {
        const std::array names{tr("standing"), tr("vertical"), tr("horizontal")};
        return names.at(static_cast<std::size_t>(plane));
    }

    QString action(const Trip& trip) const override
    {
        const std::array actions{tr("Roll up from %1"), tr("Roll down from %1"),
                                 tr("Roll left from %1"), tr("Roll right from %1")};
        return actions.at(indexOf(trip.move)).arg(cellName(trip.from.cell));
    }

    QString refusal(const Trip& trip) const override
    {
        if (trip.step.verdict == BlockRules::tileBreaks)
            return tr("%1: the block would stand on the fragile tile %2, which breaks.")
                .arg(action(trip), cellName(trip.step.to.cell));
        if (trip.step.to.plane == BlockRules::Standing)
            return tr("%1: the block would have no tile to stand on, and falls.").arg(action(trip));
        return tr("%1: the block would not have a tile under both halves, and falls.")
            .arg(action(trip));
    }

    QString verdictLabel(Verdict verdict) const override
    {
        return verdict == BlockRules::tileBreaks ? tr("breaks") : tr("falls");
    }

    QString account(const Trip& trip) const override
    {
        const QString to = cellName(trip.step.to.cell);
        if (trip.from.plane == trip.step.to.plane)
            return tr("%1: the block rolls over its long edge to %2 and stays %3.")
                .arg(action(trip), to, planeName(trip.from.plane));
        if (trip.from.plane == BlockRules::Standing)
            return tr("%1: the standing block tips over and lies %3 at %2.")
                .arg(action(trip), to, planeName(trip.step.to.plane));
        return tr("%1: the %3 block tips up and stands on %2.")
            .arg(action(trip), to, planeName(trip.from.plane));
    }
};

} // namespace gridwave
