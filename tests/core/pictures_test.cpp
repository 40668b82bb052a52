#include "core/generate/dice.h"
#include "core/pictures/picture.h"
#include "tests/support/suite.h"

#include <array>
#include <cmath>
#include <limits>

namespace gridwave::testing {
namespace {

void carvePassages(Map& map, Cell room, Dice& dice)
{
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    map.set(room, Tile::Floor);
    const auto firstTurn = static_cast<std::size_t>(dice.between(0, 3));
    for (std::size_t turn = 0; turn < steps.size(); ++turn) {
        const Cell step = steps[(firstTurn + turn) % steps.size()];
        const Cell next = room + step + step;
        if (map.contains(next) && map.at(next) == Tile::Blocked) {
            map.set(room + step, Tile::Floor);
            carvePassages(map, next, dice);
        }
    }
}

/// Rooms and walls in turn, with a door at the top and one at the bottom.
Map mazeToDraw(Dice& dice)
{
    const int rows = dice.between(4, 9);
    const int columns = dice.between(4, 9);
    Map map(2 * rows + 1, 2 * columns + 1, Tile::Blocked);
    carvePassages(map, {1, 1}, dice);
    for (const int row : {0, 2 * rows})
        map.set({row, 2 * dice.between(0, columns - 1) + 1}, Tile::Floor);
    return map;
}

Map rubbleToDraw(Dice& dice, bool hasBorder)
{
    const int rows = dice.between(8, 18);
    Map map(rows, dice.between(8, 18), Tile::Blocked);
    const int percent = dice.between(15, 40);
    forEachCell(map.area().grownBy(hasBorder ? -1 : 0), [&](Cell cell) {
        map.set(cell, dice.chance(percent) ? Tile::Blocked : Tile::Floor);
    });
    return map;
}

Map anyMapToDraw(Dice& dice, bool needsBorder)
{
    return dice.chance(40) ? mazeToDraw(dice) : rubbleToDraw(dice, needsBorder || dice.chance(50));
}

double sizeBetween(Dice& dice, int low, int high)
{
    return dice.chance(40) ? dice.between(low, high) : dice.between(100 * low, 100 * high) / 100.0;
}

struct DrawingStyle {
    double cell = 1;
    double wall = 0; ///< The size of even rows and columns, if it differs.
    double stretch = 1;
    int margin = 0; ///< The most on any side.
    bool isSmooth = false;
    int noise = 0;
    int gridLineGrey = -1;
    bool hasCaption = false;
    bool hasMarks = false;
};

/// Paints a map by covering pixels with rectangles.
class MazeDrawing {
public:
    MazeDrawing(const Map& map, const DrawingStyle& style, Dice& dice) : style_(style)
    {
        const int captionHeight = style.hasCaption ? 14 : 0;
        xs_ = edges(map.columns(), dice.between(0, style.margin), 1);
        ys_ = edges(map.rows(), dice.between(0, style.margin) + captionHeight, style.stretch);
        width_ = static_cast<int>(std::lround(xs_.back())) + dice.between(0, style.margin);
        height_ = static_cast<int>(std::lround(ys_.back())) + dice.between(0, style.margin);
        greys_.assign(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_), 255);

        forEachCell(map.area(), [&](Cell cell) {
            if (map.at(cell) == Tile::Blocked)
                fillCell(cell, 0);
            else if (style.hasMarks && cell.row % 2 == 1 && cell.column % 2 == 1 && dice.chance(6))
                fillCell(cell, 0.35);
        });
        if (style.gridLineGrey >= 0)
            drawGridLines();
        for (int x = 3; style.hasCaption && x < width_ / 2; x += dice.between(3, 7))
            fill(x, dice.between(1, 5), x + 2, 10, 0);
    }

    GreyPicture picture(Dice& dice) const
    {
        GreyPicture picture{width_, height_, {}};
        for (const double grey : greys_) {
            const int noise = style_.noise > 0 ? dice.between(-style_.noise, style_.noise) : 0;
            picture.pixels.push_back(static_cast<std::uint8_t>(std::clamp(grey + noise, 0., 255.)));
        }
        return picture;
    }

private:
    std::vector<double> edges(int cells, double first, double stretch) const
    {
        std::vector<double> edges{first};
        for (int i = 0; i < cells; ++i) {
            const double size = style_.wall > 0 && i % 2 == 0 ? style_.wall : style_.cell;
            edges.push_back(edges.back() + stretch * size);
        }
        return edges;
    }

    void fillCell(Cell cell, double inset)
    {
        const auto x = static_cast<std::size_t>(cell.column);
        const auto y = static_cast<std::size_t>(cell.row);
        inset *= style_.cell;
        fill(xs_[x] + inset, ys_[y] + inset, xs_[x + 1] - inset, ys_[y + 1] - inset, 0);
    }

    void drawGridLines()
    {
        for (const double x : xs_)
            fill(x - 0.5, ys_.front(), x + 0.5, ys_.back(), style_.gridLineGrey);
        for (const double y : ys_)
            fill(xs_.front(), y - 0.5, xs_.back(), y + 0.5, style_.gridLineGrey);
    }

    double cover(int pixel, double from, double to) const
    {
        if (style_.isSmooth)
            return std::max(0.0, std::min(to, pixel + 1.0) - std::max<double>(from, pixel));
        return from <= pixel + 0.5 && pixel + 0.5 < to ? 1 : 0;
    }

    /// Black adds up, so that two walls that share a pixel leave no seam.
    void fill(double left, double top, double right, double bottom, double grey)
    {
        const Area area = Area::between({static_cast<int>(top), static_cast<int>(left)},
                                        {static_cast<int>(bottom), static_cast<int>(right)});
        forEachCell(area.within({0, 0, height_, width_}), [&](Cell pixel) {
            const int offset = pixel.row * width_ + pixel.column;
            double& old = greys_[static_cast<std::size_t>(offset)];
            const double share = cover(pixel.column, left, right) * cover(pixel.row, top, bottom);
            old = std::max(0.0, old + share * (grey == 0 ? -255 : grey - old));
        });
    }

    DrawingStyle style_;
    std::vector<double> xs_;
    std::vector<double> ys_;
    int width_ = 0;
    int height_ = 0;
    std::vector<double> greys_;
};

GreyPicture drawnMaze(const Map& map, const DrawingStyle& style, Dice& dice)
{
    return MazeDrawing(map, style, dice).picture(dice);
}

DrawingStyle wornStyle(Dice& dice, double cell)
{
    return {.cell = cell, .isSmooth = dice.chance(50), .noise = dice.chance(50) ? 20 : 0};
}

Map tracedOrEmpty(const GreyPicture& picture, const PictureSettings& settings)
{
    return traceMap(picture, settings).value_or(TracedMap()).map;
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

    using Drawing = std::pair<Map, DrawingStyle>;

    template <typename Choose>
    static void expectTraced(Choose choose)
    {
        for (unsigned round = 0; round < 30; ++round) {
            Dice dice(515, round);
            const auto [map, style] = choose(dice);
            const GreyPicture picture = drawnMaze(map, style, dice);
            const PictureSettings settings = findCells(picture, findThreshold(picture), false);
            QVERIFY2(
                tracedOrEmpty(picture, settings) == map,
                qPrintable(QString("Round %1: drew cells of %2 and walls of %3, found %4 and %5")
                               .arg(round)
                               .arg(style.cell)
                               .arg(style.wall)
                               .arg(settings.cellSize)
                               .arg(settings.wallThickness)));
        }
    }

    static void expectSoundResult(const GreyPicture& picture, const PictureSettings& settings)
    {
        const std::optional<TracedMap> traced = traceMap(picture, settings);
        if (!traced)
            return;
        QVERIFY(!traced->map.area().isEmpty());
        QCOMPARE(std::ssize(traced->columnEdges), traced->map.columns() + 1);
        QCOMPARE(std::ssize(traced->rowEdges), traced->map.rows() + 1);
        QVERIFY(std::ranges::is_sorted(traced->columnEdges));
        QVERIFY(traced->columnEdges.front() >= 0 && traced->columnEdges.back() <= picture.width);
    }

private slots:
    void readsOnePixelACell()
    {
        expectTraced([](Dice& dice) { return Drawing{anyMapToDraw(dice, false), {}}; });
    }

    void readsScaledBlocks()
    {
        expectTraced([](Dice& dice) {
            return Drawing{anyMapToDraw(dice, false), wornStyle(dice, sizeBetween(dice, 3, 14))};
        });
    }

    void leavesOutTheMarginRoundABorder()
    {
        expectTraced([](Dice& dice) {
            return Drawing{anyMapToDraw(dice, true),
                           {.cell = 1.0 * dice.between(1, 6), .margin = 12}};
        });
    }

    void keepsTheOuterFloorOfAnOpenMap()
    {
        expectTraced([](Dice& dice) {
            const Map rubble = rubbleToDraw(dice, false);
            Map map(rubble.rows() + 3, rubble.columns() + 2);
            forEachCell(rubble.area(), [&](Cell cell) {
                map.set(cell + Cell{2, 1}, rubble.at(cell));
            });
            return Drawing{map, wornStyle(dice, sizeBetween(dice, 4, 10))};
        });
    }

    void readsThinWalls()
    {
        expectTraced([](Dice& dice) {
            DrawingStyle style = wornStyle(dice, sizeBetween(dice, 10, 30));
            style.wall = sizeBetween(dice, 1, 4);
            style.margin = dice.pick(std::array{0, 15});
            return Drawing{mazeToDraw(dice), style};
        });
    }

    void readsWallsHalfAsThickAsCorridors()
    {
        expectTraced([](Dice& dice) {
            DrawingStyle style = wornStyle(dice, sizeBetween(dice, 4, 16));
            style.wall = style.cell / 2;
            return Drawing{mazeToDraw(dice), style};
        });
    }

    void doesNotTakeGridLinesForWalls()
    {
        expectTraced([](Dice& dice) {
            DrawingStyle style = wornStyle(dice, sizeBetween(dice, 10, 18));
            style.gridLineGrey = dice.pick(std::array{0, 80, 128, 200});
            return Drawing{anyMapToDraw(dice, false), style};
        });
    }

    void copesWithOblongCellsCaptionsAndMarks()
    {
        expectTraced([](Dice& dice) {
            DrawingStyle style = wornStyle(dice, sizeBetween(dice, 10, 16));
            style.wall = dice.pick(std::array{0, 2});
            style.stretch = dice.between(88, 112) / 100.0;
            style.margin = 10;
            style.hasCaption = true;
            style.hasMarks = true;
            return Drawing{style.wall > 0 ? mazeToDraw(dice) : anyMapToDraw(dice, true), style};
        });
    }

    void readsLightWalls()
    {
        Dice dice(516);
        const Map map = mazeToDraw(dice);
        GreyPicture picture = drawnMaze(map, {.cell = 12, .wall = 2, .margin = 9}, dice);
        for (std::uint8_t& grey : picture.pixels)
            grey = grey == 0 ? 90 : 30;
        const PictureSettings settings = findCells(picture, findThreshold(picture), true);
        QCOMPARE(settings.threshold, 60);
        QCOMPARE(settings.cellSize, 14.0);
        QCOMPARE(settings.wallThickness, 2.0);
        QVERIFY(tracedOrEmpty(picture, settings) == map);
    }

    void snapsARoughCellSize()
    {
        Dice dice(517);
        const Map map = mazeToDraw(dice);
        const GreyPicture blocks = drawnMaze(map, {.cell = 10, .margin = 9}, dice);
        const GreyPicture lines = drawnMaze(map, {.cell = 18, .wall = 2, .margin = 9}, dice);
        for (const double error : {0.85, 0.95, 1.1, 1.2}) {
            QVERIFY(tracedOrEmpty(blocks, {.cellSize = 10 * error}) == map);
            QVERIFY(tracedOrEmpty(lines, {.cellSize = 20 * error, .wallThickness = 3}) == map);
        }
        QCOMPARE(tracedOrEmpty(blocks, {.cellSize = 5}).rows(), 2 * map.rows());
        QCOMPARE(tracedOrEmpty(blocks, {.cellSize = 1}).rows(), 10 * map.rows());
    }

    void givesNothingWithoutWallsOrBeyondTheLargestMap()
    {
        QVERIFY(!traceMap({}, {}));
        QVERIFY(!traceMap({2, 2, {0}}, {}));
        QVERIFY(!traceMap({2, 1, {255, 255}}, {}));
        const std::vector<std::uint8_t> black(maxMapSide + 1);
        QVERIFY(traceMap({maxMapSide, 1, black}, {}));
        QVERIFY(!traceMap({maxMapSide + 1, 1, black}, {}));
    }

    void survivesAnyPictureWithAnySettings()
    {
        using Limits = std::numeric_limits<double>;
        constexpr std::array sizes{
            -1.0, 0.0, 1e-9, 1.0, 1.3, 2.0, 7.5, 1e300, Limits::infinity(), Limits::quiet_NaN()};
        Dice dice(518);
        for (int round = 0; round < 400 && !QTest::currentTestFailed(); ++round) {
            constexpr std::array sides{1, 2, 3, 9, 40};
            GreyPicture picture{dice.pick(sides), dice.pick(sides), {}};
            const int percent = dice.pick(std::array{0, 2, 50, 98, 100});
            for (int i = 0; i < picture.width * picture.height; ++i)
                picture.pixels.push_back(dice.chance(percent) ? 0 : 255);
            expectSoundResult(picture, findCells(picture, findThreshold(picture), false));
            expectSoundResult(
                picture,
                {dice.between(-10, 300), dice.chance(50), dice.pick(sizes), dice.pick(sizes)});
        }
    }
};

GRIDWAVE_SUITE(PicturesTest)

} // namespace gridwave::testing

#include "pictures_test.moc"
