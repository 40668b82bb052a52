#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"
#include "core/puzzles/block.h"

namespace gridwave {
namespace {

/// Words of rolling, standing and falling.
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

    MistakeWordings mistakes() const override
    {
        return {
            {"cell-only",
             {tr("Visited ignores the orientation"),
              tr("Standing on a cell and lying on it lead to different places. With one mark a "
                 "cell, the first to arrive shuts the others out."),
              "if (row, col, orientation) in visited: continue",
              "if (row, col) in visited: continue"}},
            {"lying-finish",
             {tr("Lying on the target counts"),
              tr("The block must stand on the target. This search stops as soon as half of it "
                 "lies there, so its answer is too small."),
              "return orientation == STANDING and at(row, col) == 'O'",
              "return 'O' in tiles_under(state)"}},
            {"firm-fragile",
             {tr("Standing on fragile tiles"),
              tr("A fragile tile bears a lying block but breaks under a standing one. This "
                 "search stands on it, and finds a short cut that is not there."),
              "if orientation == STANDING: return tile not in '#E'",
              "if orientation == STANDING: return tile != '#'"}},
            {"standing-start",
             {tr("A lying start read as standing"),
              tr("Two X side by side are one lying block. This search stands it up on the first "
                 "X, and so solves another puzzle."),
              "start = (row, col, orientation_of_x(row, col))", "start = (row, col, STANDING)"}},
        };
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<BlockRules>()
{
    return std::make_unique<BlockWording>();
}

} // namespace gridwave
