#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/games/maze/maze.h"

namespace gridwave {
namespace {

/// The maze's words, which are the defaults but for its name and rules.
class MazeWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(MazeWording)

public:
    QString name() const override { return tr("Plain maze"); }
    QString rules() const override
    {
        if (notation().usesCompass)
            return tr("Walk to the target a cell at a time: north, south, west or east, and never "
                      "into a wall.");
        return tr(
            "Walk to the target a cell at a time: up, down, left or right, and never into a wall.");
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<MazeRules>()
{
    return std::make_unique<MazeWording>();
}

} // namespace gridwave
