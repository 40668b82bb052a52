#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"
#include "core/puzzles/block.h"

namespace gridwave {
namespace {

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

    QString mapTip() const override
    {
        return tr(
            "Two S are one lying block. Cracked tiles are fragile, and dark squares are holes.");
    }

    QString stateTip() const override
    {
        return tr("A square is the block standing on a cell. A pill is the block lying on the two "
                  "cells that it touches, and is named by the upper or left one.");
    }

    QString planeTip() const override
    {
        return tr("A lying block is written in its upper or left cell.");
    }

    QString rulesInFull() const override { return joined({rules(), landingTip()}); }

    QString landingTip() const override
    {
        return tr(
            "The block tips over its leading edge, and covers as many cells ahead as it was tall.");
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

    QString action(const TriedMove& tried) const override
    {
        return about(tried, tr("Roll %1 from %2."));
    }

    QString actionAndResult(const TriedMove& tried) const override
    {
        return about(tried, tr("Roll %1 from %2 to %3.")).arg(stateName(tried.step.to));
    }

    QString refusal(const TriedMove& tried) const override
    {
        if (tried.step.verdict == BlockRules::tileBreaks)
            return about(tried,
                         tr("Roll %1 from %2: the block would stand on the fragile tile %3, which "
                            "breaks."))
                .arg(cellName(tried.step.to.cell));
        if (tried.step.to.plane == BlockRules::Standing)
            return about(
                tried, tr("Roll %1 from %2: the block would have no tile to stand on, and falls."));
        return about(
            tried,
            tr("Roll %1 from %2: the block would not have a tile under both halves, and falls."));
    }

    QString verdictLabel(Verdict verdict) const override
    {
        return verdict == BlockRules::tileBreaks ? tr("breaks") : tr("falls");
    }

    QString account(const TriedMove& tried) const override
    {
        const QString to = cellName(tried.step.to.cell);
        if (tried.from.plane == tried.step.to.plane)
            return about(tried,
                         tr("Roll %1 from %2: the block rolls over its long edge to %3 and stays "
                            "%4."))
                .arg(to, planeName(tried.from.plane));
        if (tried.from.plane == BlockRules::Standing)
            return about(tried,
                         tr("Roll %1 from %2: the standing block tips over and lies %4 at %3."))
                .arg(to, planeName(tried.step.to.plane));
        return about(tried, tr("Roll %1 from %2: the %4 block tips up and stands on %3."))
            .arg(to, planeName(tried.from.plane));
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<BlockRules>()
{
    return std::make_unique<BlockWording>();
}

} // namespace gridwave
