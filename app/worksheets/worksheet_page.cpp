#include "app/worksheets/worksheet_page.h"

#include "app/board/rulers.h"
#include "app/board/scene.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"
#include "core/exercises/worksheet_maps.h"
#include "core/generate/terrain.h"
#include "core/replay/recording.h"

#include <numeric>

namespace gridwave {
namespace {

constexpr QColor blockedGrey(0x99, 0x99, 0x99);

/// Returns the bottom of the text.
double writeProse(QPainter& painter, const QRectF& rect, const QString& text, int pixels,
                  QFont::Weight weight = QFont::Normal)
{
    QRectF used;
    painter.setPen(Qt::black);
    painter.setFont(interfaceFont(pixels, weight));
    painter.drawText(rect, Qt::TextWordWrap | Qt::TextDontClip, text, &used);
    return used.bottom();
}

QFont fontToFit(const QString& text, double width, int pixels, QFont::Weight weight = QFont::Normal)
{
    return interfaceFont(
        std::min(1.0 * pixels,
                 std::floor(pixels * width
                            / std::max(1.0, widthOf(text, interfaceFont(pixels, weight))))),
        weight);
}

QRectF lineAt(double top, double left = 0)
{
    return {left, top, sheetSize.width() - left, 0};
}

/// A label with a line to write on, from `left` to `right`.
void paintBlank(QPainter& painter, const QString& label, double left, double right, double y)
{
    const QFont font = interfaceFont(13);
    drawLineOfText(painter, {left, y - 6}, Qt::AlignLeft, label, font, Qt::black);
    painter.fillRect(QRectF(QPointF(left + widthOf(label, font) + 8, y), QPointF(right, y + 0.8)),
                     Qt::black);
}

/// One map's search as a form, filled in as far as the start, or else the target.
class SearchForm {
public:
    SearchForm(QPainter& painter, const Level& level, bool isFilledIn)
        : painter_(painter), level_(level), analysis_(Analysis::of(level)),
          puzzle_(analysis_->puzzle()), wording_(wordingOf(puzzle_)),
          known_(whatIsKnown(isFilledIn))
    {
    }

    const Route& route() const { return analysis_->solution().value(); }
    QString stateNameAt(Rank rank) const { return wording_.stateName(known_.stateOfArrival(rank)); }

    void paintMap(const QRectF& rect) const
    {
        Scene scene = mapScene(analysis_->level());
        scene.actor.reset();
        scene.landmarks.used = inner();
        const PaintContext context = contextFor(rect, 60);
        paintScene(context, scene);
        forEachCell(inner(), [&](Cell cell) { // On white paper a hole would look like a tile.
            if (level_.map.at(cell) == Tile::Blocked && !scene.look().hasWalls())
                context.drawOnFloor(roundedShape(inset(rectOf(Area::between(cell, cell)), 0.03), 0),
                                    blockedGrey);
        });
        for (const Cell cell : puzzle_.cellsUnder(known_.stateOfArrival(0)))
            drawCentredText(painter_, context.camera.ground().map(centreOf(cell)), "S",
                            interfaceFont(context.camera.zoom / 2, QFont::Bold), Qt::black);
    }

    void paintPlanes(const QRectF& rect) const
    {
        std::vector<int> planes(static_cast<std::size_t>(puzzle_.planeCount()));
        std::iota(planes.begin(), planes.end(), 0);
        std::erase_if(planes, [this](int plane) { return !puzzle_.hasPlane(plane); });
        // Where there are many, only the first has room for the numbers of its rows.
        const double overlap = planes.size() > 3 ? rulerRoom - 5 : 0;
        const double width = (rect.width() - overlap) / static_cast<double>(planes.size());
        for (double left = rect.left(); const int plane : planes) {
            const PaintContext context =
                contextFor({std::exchange(left, left + width), rect.top() + 14, width + overlap,
                            rect.height() - 14},
                           36);
            const QRectF grid = context.camera.ground().mapRect(rectOf(inner()));
            const QString name =
                boardName(puzzle_, overlap == 0 ? plane : puzzle_.poseOf({{}, plane}));
            const QString memory = overlap == 0 ? QString() : wording_.memoryName(plane);
            drawCentredText(painter_, {grid.center().x(), grid.top() - 48}, memory,
                            fontToFit(memory, width - 6, 10), Qt::black);
            drawCentredText(painter_, {grid.center().x(), grid.top() - 34}, name,
                            fontToFit(name, width - 6, 13, QFont::DemiBold), Qt::black);
            if (overlap == 0 || plane == 0)
                paintRulers(context, inner());
            forEachCell(inner(), [&](Cell cell) { paintPlaneCell(context, {cell, plane}); });
        }
    }

    void paintQueue(const QRectF& rect) const
    {
        constexpr int across = 5;
        const QSizeF size(rect.width() / across, rect.height() * across / worksheetStates);
        for (Rank rank = 0; rank < worksheetStates; ++rank) {
            const auto [row, column] = std::div(static_cast<int>(rank), across);
            const QRectF box(rect.topLeft() + QPointF(column * size.width(), row * size.height()),
                             size);
            painter_.setPen(QPen(Qt::black, 0.8));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(box);
            drawLineOfText(painter_, box.topLeft() + QPointF(3, 7), Qt::AlignLeft,
                           QString::number(rank + 1), interfaceFont(9), Qt::black);
            if (rank < known_.arrivalCount())
                drawCentredText(painter_, box.center() + QPointF(5, 0), stateNameAt(rank),
                                fontToFit(stateNameAt(rank), box.width() - 16, 12), Qt::black);
        }
    }

private:
    Frame whatIsKnown(bool isFilledIn) const
    {
        const Recording recording(analysis_, Extent::ToTarget);
        return recording.frameAt(
            isFilledIn ? recording.tickThatReaches(route().states.back()).value() : 0);
    }

    Area inner() const { return innerArea(puzzle_, level_.map.area()); }

    PaintContext contextFor(const QRectF& rect, double largestCell) const
    {
        Camera camera{.viewport = rect, .focus = {}};
        camera.fit(inner(), rect.adjusted(rulerRoom, rulerRoom - 4, -2, -2), 0, largestCell);
        return {painter_, camera, Theme::print()};
    }

    void paintPlaneCell(const PaintContext& context, State state) const
    {
        const bool isBlocked = level_.map.at(state.cell) == Tile::Blocked;
        context.drawOnFloor(roundedShape(rectOf(Area::between(state.cell, state.cell)), 0),
                            isBlocked ? blockedGrey : QColor(Qt::white), QPen(Qt::black, 0.8));
        if (known_.statusOf(state) != Status::Unseen)
            drawCentredText(
                painter_, context.camera.ground().map(centreOf(state.cell)),
                QString::number(known_.distanceOf(state)),
                interfaceFont(std::min(16.0, context.camera.zoom * 0.65), QFont::DemiBold),
                Qt::black);
    }

    QPainter& painter_;
    const Level& level_;
    std::shared_ptr<const Analysis> analysis_;
    const Puzzle& puzzle_;
    const PuzzleWording& wording_;
    Frame known_;
};

double paintHeading(QPainter& painter, const QString& title, const Puzzle& puzzle,
                    const QString& label)
{
    drawLineOfText(painter, {0, 10}, Qt::AlignLeft, title + "  ·  " + wordingOf(puzzle).name(),
                   interfaceFont(20, QFont::DemiBold), Qt::black);
    drawLineOfText(painter, {sheetSize.width(), 12}, Qt::AlignRight, label, interfaceFont(13),
                   Qt::black);
    return 30;
}

} // namespace

void paintStudentPage(QPainter& painter, const Level& level, int number, Seed seed)
{
    const PuzzleWording& wording = wordingOf(*level.puzzle);
    const SearchForm form(painter, level, false);
    paintHeading(painter, Words::tr("Breadth-first search"), *level.puzzle,
                 Words::tr("Sheet %1 of set %2").arg(number).arg(seed));
    paintBlank(painter, Words::tr("Name"), 0, 420, 58);
    paintBlank(painter, Words::tr("Date"), 450, sheetSize.width(), 58);

    form.paintMap({0, 72, 340, 290});
    double y = 88;
    for (const QString& paragraph :
         {wording.rulesInFull(),
          joined(
              {Words::tr("The start is marked S, and the target is the ring."), wording.mapTip()}),
          Words::tr("A cell is written (row, column)."), moveOrderSentence(*level.puzzle)})
        y = writeProse(painter, lineAt(y, 364), paragraph, 14) + 10;

    writeProse(painter, lineAt(376),
               Words::tr("1. Write the states in the order in which they join the queue. The "
                         "target is the last."),
               14, QFont::DemiBold);
    form.paintQueue({0, 402, sheetSize.width(), 192});
    y = writeProse(painter, lineAt(612),
                   Words::tr("2. As each state joins, write its depth in the visited array."), 14,
                   QFont::DemiBold);
    writeProse(painter, lineAt(y + 2), wording.planeTip(), 13);
    form.paintPlanes({0, 660, sheetSize.width(), 222});
    writeProse(painter, lineAt(898), Words::tr("3. Read the shortest route back from the target."),
               14, QFont::DemiBold);
    paintBlank(painter, Words::tr("Number of moves"), 0, 220, 952);
    paintBlank(painter, Words::tr("The moves"), 250, sheetSize.width(), 952);
}

void paintKeyPage(QPainter& painter, std::span<const Level> levels, int firstNumber, Seed seed)
{
    double top = paintHeading(painter, Words::tr("Answer key"), *levels.front().puzzle,
                              Words::tr("Set %1").arg(seed));
    for (int number = firstNumber; const Level& level : levels) {
        const SearchForm form(painter, level, true);
        QStringList moves;
        for (const Move move : form.route().moves)
            moves << moveName(move);
        writeProse(painter, lineAt(top + 10),
                   Words::tr("Sheet %1 takes %2: %3.")
                       .arg(QString::number(number++), movesText(form.route().length()),
                            moves.join(Words::tr(", "))),
                   14, QFont::DemiBold);
        form.paintMap({0, top + 44, 180, 160});
        form.paintPlanes({184, top + 32, sheetSize.width() - 184, 172});
        form.paintQueue({0, top + 210, sheetSize.width(), 92});
        top += 308;
    }
}

} // namespace gridwave
