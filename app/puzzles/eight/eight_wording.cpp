#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/games/eight/eight.h"

#include <memory>

namespace gridwave {

namespace {

/// The 8-puzzle's words. A board is written row by row.
class EightWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(EightWording)

public:
    QString name() const override { return tr("8-puzzle"); }
    QString rules() const override
    {
        return tr("Slide the tiles into the target's order. A move says where the gap goes.");
    }
    QString furtherRules() const override
    {
        return tr("Half of all orders cannot be reached. The estimate adds up how many rows and "
                  "columns each tile is from its place.");
    }
    /// The other half of the orders is never reached.
    QString sizeOf(const Map& map) const override
    {
        return statesText(gridwave::rulesOn(map).stateCount() / 2);
    }
    QString drawingTip() const override
    {
        return tr("Type the tiles at the left, row by row, with x for the gap.");
    }

    QString stateTip() const override
    {
        return tr("A state is the whole board, written row by row.");
    }

    QString action(const TriedMove& tried) const override
    {
        return tr("Move the gap %1.").arg(moveName(tried.move));
    }
    QString actionAndResult(const TriedMove& tried) const override
    {
        return about(tried, tr("Move the gap %1: %2 becomes %3.")).arg(stateName(tried.step.to));
    }
    QString account(const TriedMove& tried) const override { return actionAndResult(tried); }
    QString refusal(const TriedMove& tried) const override
    {
        return tr("The gap cannot go %1: the frame is in the way.").arg(moveName(tried.move));
    }
    QString verdictLabel(Verdict /*verdict*/) const override { return tr("frame"); }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<EightRules>()
{
    return std::make_unique<EightWording>();
}

} // namespace gridwave
