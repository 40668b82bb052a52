#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/games/numberline/numberline.h"

#include <memory>

namespace gridwave {

namespace {

/// The number line's words. A move is written as its sum.
class NumberLineWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(NumberLineWording)

public:
    QString name() const override { return tr("Number line"); }
    QString rules() const override
    {
        return tr("Get from one number to another by a few sums, such as −1, +1 and ×2, without "
                  "leaving the line.");
    }
    QString rulesOn(const Map& map) const override
    {
        const auto& line = gridwave::rulesOn<NumberLineRules>(map);
        QStringList sums;
        for (const Move move : line.allMoves())
            sums << typeset(line.wordFor(move));
        return tr("Get from %1 to %2 by these moves, without leaving the line: %3.")
            .arg(line.numbers().start)
            .arg(line.numbers().target)
            .arg(sums.join(Words::tr(", ")));
    }
    QString rulesToSolve(const Map& map) const override { return rulesOn(map); }
    QString drawingTip() const override
    {
        return tr("Type the numbers and the moves at the left.");
    }
    QString mapTip() const override { return {}; }
    QString stateTip() const override
    {
        return tr("A state is a number, and above it stand the moves from the start.");
    }
    QString landingTip() const override
    {
        return tr("A move does one sum, and must stay on the line.");
    }

    QString moveOrder() const override
    {
        return mapless() ? QString()
                         : tr("Moves are tried in the order in which they are written.");
    }
    QString moveName(Move move) const override
    {
        return typeset(PuzzleWording::moveName(move).toStdString());
    }
    QString action(const TriedMove& tried) const override
    {
        return about(tried, tr("Do %1 to %2."));
    }
    QString actionAndResult(const TriedMove& tried) const override
    {
        return about(tried, tr("%2 %1 gives %3.")).arg(stateName(tried.step.to));
    }
    QString account(const TriedMove& tried) const override { return actionAndResult(tried); }
    QString refusal(const TriedMove& tried) const override
    {
        return about(tried,
                     tried.step.verdict == NumberLineRules::leavesRemainder
                         ? tr("%2 %1 is no whole number.")
                         : tr("%2 %1 would leave the line."));
    }
    QString verdictLabel(Verdict verdict) const override
    {
        return verdict == NumberLineRules::leavesRemainder ? tr("not whole") : tr("off the line");
    }

private:
    static QString typeset(const std::string& sum)
    {
        return QString::fromStdString(sum)
            .replace(u'-', u'−')
            .replace(u'*', u'×')
            .replace(u'/', u'÷');
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<NumberLineRules>()
{
    return std::make_unique<NumberLineWording>();
}

} // namespace gridwave
