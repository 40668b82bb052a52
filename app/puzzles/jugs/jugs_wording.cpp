#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/games/jugs/jugs.h"

#include <array>
#include <memory>

namespace gridwave {

namespace {

/// The jugs' words. A state is written as the litres in the first and in the second.
class JugsWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(JugsWording)

public:
    QString name() const override { return tr("Two jugs"); }
    QString rules() const override
    {
        return tr("Fill a jug, empty one, or pour one into the other until it is empty or the "
                  "other is full.");
    }
    QString rulesOn(const Map& map) const override
    {
        const auto& jugs = gridwave::rulesOn<JugsRules>(map);
        return joined({tr("Get %1 litres into either of two jugs, which hold %2 and %3.")
                           .arg(jugs.amount())
                           .arg(jugs.capacities()[0])
                           .arg(jugs.capacities()[1]),
                       rules()});
    }
    QString rulesToSolve(const Map& map) const override { return rulesOn(map); }
    QString drawingTip() const override { return tr("Type the numbers at the left."); }
    QString mapTip() const override { return stateTip(); }
    QString stateTip() const override
    {
        return tr("A state is the litres in the first jug and in the second.");
    }
    QString landingTip() const override { return rules(); }

    QString moveName(Move move) const override
    {
        return std::array{tr("fill 1"),  tr("fill 2"),     tr("empty 1"),
                          tr("empty 2"), tr("pour 1 → 2"), tr("pour 2 → 1")}
            .at(ownNumberOf(move));
    }
    QString moveSign(Move move) const override
    {
        return std::array{"+1", "+2", "−1", "−2", "1→2", "2→1"}.at(ownNumberOf(move));
    }
    QString action(const TriedMove& tried) const override
    {
        return Words::tr("%1.", "a whole clause").arg(deedOf(tried.move));
    }
    QString actionAndResult(const TriedMove& tried) const override
    {
        return tr("%1: %2 becomes %3.")
            .arg(deedOf(tried.move), stateName(tried.from), stateName(tried.step.to));
    }
    QString account(const TriedMove& tried) const override { return actionAndResult(tried); }
    QString refusal(const TriedMove& tried) const override
    {
        return tr("%1: that changes nothing at %2.").arg(deedOf(tried.move), stateName(tried.from));
    }
    QString verdictLabel(Verdict /*verdict*/) const override { return tr("no change"); }

private:
    static QString deedOf(Move move)
    {
        return std::array{tr("Fill the first jug"),
                          tr("Fill the second jug"),
                          tr("Empty the first jug"),
                          tr("Empty the second jug"),
                          tr("Pour the first jug into the second"),
                          tr("Pour the second jug into the first")}
            .at(ownNumberOf(move));
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<JugsRules>()
{
    return std::make_unique<JugsWording>();
}

} // namespace gridwave
