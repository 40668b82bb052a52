#include "app/painting/board/compass.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/painting/tools/text.h"

namespace gridwave {

std::vector<DialButton> compassButtons(const QRectF& rect, std::span<const Move> moves)
{
    int reach = 1;
    for (const Move move : moves)
        reach = std::max({reach, std::abs(offsetOf(move).row), std::abs(offsetOf(move).column)});
    const double spacing = std::min(rect.height() / (2 * reach + 1.6), 46.0);
    std::vector<DialButton> buttons;
    // Moves that are no direction stand in a row, or beside the others in a column.
    const auto ownCount = static_cast<double>(std::ranges::count_if(moves, isOwn));
    const double pitch = std::min(46.0, rect.height() / 3.6);
    for (double place = -(ownCount - 1) / 2; const Move move : moves) {
        if (!isOwn(move))
            buttons.push_back({move, rect.center() + cornerOf(offsetOf(move)) * spacing,
                               spacing * (reach == 1 ? 0.45 : 0.6)});
        else if (isOwn(moves.front()))
            buttons.push_back({move, rect.center() + QPointF(place++ * pitch, 0), pitch * 0.45});
        else
            buttons.push_back(
                {move, rect.center() + QPointF(reach * spacing + 1.3 * pitch, place++ * pitch),
                 pitch * 0.45});
    }
    return buttons;
}

void paintCompass(QPainter& painter, const QRectF& rect, const Puzzle& puzzle, const Motion& motion,
                  const Theme& theme)
{
    const std::span<const Move> moves = puzzle.moves();
    if (!isOwn(moves.front()))
        painter.fillPath(discShape(rect.center(), 7), theme.current);
    for (const auto& [move, centre, radius] : compassButtons(rect, moves)) {
        const bool isLit = motion.move == move;
        painter.fillPath(discShape(centre, radius), isLit ? theme.current : theme.backdrop);
        drawCentredText(
            painter, centre, wordingOf(puzzle).moveSign(move),
            interfaceFont(isLeap(move) || move == Move::Wait ? 11 : 18, QFont::DemiBold),
            isLit ? inkOn(theme.current) : theme.faintText);
    }
}

} // namespace gridwave
