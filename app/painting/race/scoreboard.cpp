#include "app/painting/race/scoreboard.h"

#include "app/base/wording/race_wording.h"
#include "app/base/wording/words.h"
#include "app/painting/race/lane_title.h"
#include "app/painting/tools/text.h"

namespace gridwave {
namespace {

/// One lane's line in a chart.
struct ScoreBar {
    QString name;
    QColor colour;
    int count;
    std::optional<int> peak; ///< If the count can fall again.
};

/// Bars to one scale.
struct ScoreChart {
    QString heading;
    int full;
    std::vector<ScoreBar> bars;
};

std::array<ScoreChart, 2> chartsOf(const Scene& scene, const Theme& theme)
{
    const Race& race = *scene.race.value().race;
    const Tally greatest = greatestTallyOf(race);
    ScoreChart expanded{Words::tr("States expanded"), greatest.expanded, {}};
    ScoreChart waiting{Words::tr("States waiting"), greatest.largestFrontier, {}};
    for (std::size_t lane = 0; lane < race.lanes.size(); ++lane) {
        const Frame& frame = scene.lanes.at(lane).frame.value();
        const QString name = titleOf(race.lanes[lane], race);
        const QColor colour = penOfLane(race, lane, theme, 1).color();
        expanded.bars.push_back({name, colour, frame.tally().expanded, std::nullopt});
        waiting.bars.push_back({name, colour, frame.queueLength(), frame.tally().largestFrontier});
    }
    return {expanded, waiting};
}

/// The name and the numbers, over a bar that stays pale as far as it has ever reached.
void paintScoreBar(QPainter& painter, const QRectF& row, const ScoreBar& bar, int full,
                   const Theme& theme, double scale)
{
    const double thickness = 0.18 * row.height();
    const auto fillTo = [&](int count, QColor colour) {
        const double share = 1.0 * count / full;
        fillCard(painter,
                 {row.left(), row.top() + 0.6 * row.height(), row.width() * share, thickness},
                 colour, thickness / 3);
    };
    fillTo(full, theme.backdrop);
    fillTo(bar.peak.value_or(0), mixed(theme.surface, bar.colour, 0.35));
    fillTo(bar.count, bar.colour);

    QRectF line(row.topLeft(), QSizeF(row.width(), 0.56 * row.height()));
    const auto writeAtRight = [&](const QString& text, const QFont& font, QColor colour) {
        drawLineOfText(painter, {line.right(), line.center().y()}, Qt::AlignRight, text, font,
                       colour);
        line.setRight(line.right() - widthOf(text, font) - 7 * scale);
    };
    if (bar.peak)
        writeAtRight(Words::tr("(at most %1)").arg(numberText(*bar.peak)),
                     interfaceFont(13 * scale), theme.faintText);
    writeAtRight(numberText(bar.count), interfaceFont(17 * scale, QFont::DemiBold), theme.text);
    drawFittedText(painter, line, bar.name, interfaceFont(14 * scale), theme.text);
}

} // namespace

void paintScoreboard(QPainter& painter, const RaceLayout& layout, const Scene& scene,
                     const Theme& theme)
{
    const double scale = layout.scale;
    const double heading = 40 * scale;
    const double foot = 8 * scale;
    const auto lanes = static_cast<double>(scene.lanes.size());
    QRectF card = layout.scoreboard;
    card.setHeight(
        std::floor(std::min((card.height() - laneGap) / 2, heading + foot + lanes * 78 * scale)));
    const double pitch = (card.height() - heading - foot) / lanes;
    for (const ScoreChart& chart : chartsOf(scene, theme)) {
        paintRaceCard(painter, card, theme);
        QRectF row = card.adjusted(16 * scale, 0, -16 * scale, heading - card.height());
        drawFittedText(painter, row, chart.heading, interfaceFont(14 * scale, QFont::DemiBold),
                       theme.text);
        row.setHeight(std::min(pitch, 56 * scale));
        row.translate(0, heading + (pitch - row.height()) / 2);
        for (const ScoreBar& bar : chart.bars) {
            paintScoreBar(painter, row, bar, chart.full, theme, scale);
            row.translate(0, pitch);
        }
        card.translate(0, card.height() + laneGap);
    }
}

} // namespace gridwave
