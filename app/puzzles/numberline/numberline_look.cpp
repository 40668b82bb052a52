#include "app/painting/figure/figure.h"
#include "core/games/numberline/numberline.h"

#include <QCoreApplication>

#include <algorithm>
#include <memory>

namespace gridwave {

namespace {

/// The numbers along a line, which goes on in further rows of ten or twenty.
class NumberLineLook final : public FigureLook {
    Q_DECLARE_TR_FUNCTIONS(NumberLineLook)

public:
    bool placesAll(const Map& map) const override { return rulesOn(map).stateCount() <= 121; }
    Area areaOf(const Map& map, bool /*isEditable*/) const override
    {
        const int count = rulesOn(map).stateCount();
        const int rows = (count - 1) / lengthOfRow(map) + 1;
        const int spare = rows == 1 ? 2 : 1; // For the arcs.
        return {-spare, 0, 2 * rows - 1 + 2 * spare, std::min(count, lengthOfRow(map))};
    }
    QRectF boundsOf(const Map& map, State state) const override
    {
        const int number = numberOfState(state);
        return inset(rectOf({number / lengthOfRow(map) * 2, number % lengthOfRow(map), 1, 1}),
                     0.14);
    }
    /// Moves to the right go over the line, and moves to the left under it.
    double bowBetween(const Map& map, State from, State to) const override
    {
        const QLineF chord(boundsOf(map, from).center(), boundsOf(map, to).center());
        return chord.dy() == 0 ? std::min(4.4, 0.75 + 0.4 * chord.length()) : 0.5;
    }
    void paintGround(const PaintContext& context, const Map& map) const override
    {
        const int count = rulesOn(map).stateCount();
        context.painter.setPen(roundPen(context.theme.floorEdge, context.stroke(0.06, 1, 3)));
        for (int first = 0; first < count; first += lengthOfRow(map)) {
            const int last = std::min(first + lengthOfRow(map), count) - 1;
            context.painter.drawLine(context.camera.ground().map(
                QLineF(boundsOf(map, stateNumbered(first)).center() - QPointF(0.5, 0),
                       boundsOf(map, stateNumbered(last)).center() + QPointF(0.5, 0))));
        }
    }
    std::vector<SetupField> fieldsOf(const Map& map) const override
    {
        return fieldsCaptioned(map, {tr("From and to"), tr("Start"), tr("Target"), tr("Moves")});
    }

private:
    static int lengthOfRow(const Map& map)
    {
        const int count = rulesOn(map).stateCount();
        return count <= 21 ? 21 : count <= 51 ? 10 : 20;
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<NumberLineRules>()
{
    return std::make_unique<NumberLineLook>();
}

} // namespace gridwave
