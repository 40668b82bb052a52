#include "app/painting/figure/figure.h"
#include "app/painting/tools/text.h"
#include "core/games/eight/eight.h"

#include <QCoreApplication>
#include <QtMath>

#include <algorithm>
#include <memory>

namespace gridwave {

namespace {

/// Each state is a small board.
class EightLook final : public FigureLook {
    Q_DECLARE_TR_FUNCTIONS(EightLook)

public:
    Face face() const override { return Face::Picture; }

    /// The gap lets the state's colour through.
    void paintPicture(QPainter& painter, const QRectF& room, const Map& /*map*/,
                      const Motion& motion, const Theme& theme) const override
    {
        const EightRules::Board before = EightRules::boardOf(motion.from);
        const EightRules::Board after = EightRules::boardOf(motion.destination());
        const double side = room.width() / 3;
        const QFont font =
            interfaceFont(std::floor(side * (side < 16 ? 0.85 : 0.55)), QFont::DemiBold);
        for (int tile = 1; tile <= 8; ++tile) {
            const QPointF from = cornerOf(EightRules::placeOf(tile, before));
            const QPointF place =
                from + (cornerOf(EightRules::placeOf(tile, after)) - from) * eased(motion.progress);
            const QRectF square =
                inset({room.topLeft() + place * side, QSizeF(side, side)}, side * 0.04);
            painter.setPen(side < 16 ? Qt::NoPen : QPen(theme.floorEdge, 1));
            painter.setBrush(mixed(theme.surface, theme.backdrop, 0.6));
            painter.drawRoundedRect(square, side / 8, side / 8);
            if (side >= 6)
                drawCentredText(painter, square.center(), QString::number(tile), font, theme.text);
        }
    }

    /// A tile beside the gap slides into it.
    std::optional<Move> moveInPicture(State state, QPointF shares) const override
    {
        const Cell away = Cell{qFloor(3 * shares.y()), qFloor(3 * shares.x())}
            - EightRules::placeOf(0, EightRules::boardOf(state));
        return std::ranges::count(fourMoves, away, offsetOf) > 0 ? std::optional(moveBy(away))
                                                                 : std::nullopt;
    }

    std::vector<SetupField> fieldsOf(const Map& map) const override
    {
        return fieldsCaptioned(map, {tr("Start"), tr("Target")});
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<EightRules>()
{
    return std::make_unique<EightLook>();
}

} // namespace gridwave
