#include "app/board/puzzle_look.h"
#include "app/wording/puzzle_wording.h"
#include "core/puzzles/maze.h"

namespace gridwave {

class MazeLook final : public PuzzleLook {
public:
    /// With one plane there is nothing to change, so this is a compass of the four moves.
    void paintDial(QPainter& painter, const QRectF& rect, const Motion& motion,
                   const Theme& theme) const override
    {
        const double spacing = std::min(rect.height() / 3.2, 46.0);
        painter.fillPath(discShape(rect.center(), 7), theme.current);
        for (const Move move : fourMoves) {
            const bool isLit = motion.move == move;
            const QPointF centre = rect.center() + cornerOf(offsetOf(move)) * spacing;
            painter.fillPath(discShape(centre, spacing * 0.45),
                             isLit ? theme.current : theme.backdrop);
            drawCentredText(painter, centre, moveSign(move), interfaceFont(18, QFont::DemiBold),
                            isLit ? inkOn(theme.current) : theme.faintText);
        }
    }
};

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<MazeRules>()
{
    return std::make_unique<MazeLook>();
}

} // namespace gridwave
