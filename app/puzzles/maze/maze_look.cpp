#include "app/board/compass.h"
#include "app/board/puzzle_look.h"
#include "core/puzzles/maze.h"

namespace gridwave {
namespace {

/// A walker among walls, which is what a look is unless it says otherwise.
class MazeLook final : public PuzzleLook {
public:
    void paintDial(QPainter& painter, const QRectF& rect, const Motion& motion,
                   const Theme& theme) const override
    {
        paintCompass(painter, rect, MazeRules::moves, motion, theme);
    }

    std::vector<DialButton> dialButtons(const QRectF& rect) const override
    {
        return compassButtons(rect, MazeRules::moves);
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<MazeRules>()
{
    return std::make_unique<MazeLook>();
}

} // namespace gridwave
