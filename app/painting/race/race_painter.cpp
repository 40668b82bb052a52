#include "app/painting/race/race_painter.h"

#include "app/base/wording/race_wording.h"
#include "app/painting/cards/queue_strip.h"
#include "app/painting/race/lane_title.h"
#include "app/painting/race/race_layout.h"
#include "app/painting/race/scoreboard.h"
#include "app/painting/tools/text.h"

#include <QPainter>

namespace gridwave {
namespace {

/// All of a lane's card but its board.
void paintLaneCard(const PaintContext& context, const Scene& scene, const RaceLayout& layout,
                   std::size_t index)
{
    QPainter& painter = context.painter;
    const Theme& theme = context.theme;
    const Race& race = *scene.race.value().race;
    const Lane& lane = race.lanes.at(index);
    const Frame& frame = scene.lanes.at(index).frame.value();
    const RaceLayout::Card& card = layout.cards.at(index);
    const double scale = layout.scale;
    const auto padded = [scale](const QRectF& rect) {
        return rect.adjusted(10 * scale, 1, -6 * scale, -1);
    };

    for (const QRectF& part : {card.title | card.code, card.queue}) {
        if (!part.isEmpty())
            paintRaceCard(painter, part, theme);
    }
    paintLaneTitle(painter, layout, scene, index, theme);
    if (const QString code = codeOf(lane, race); !code.isEmpty()) {
        fillCard(painter, inset(card.code, 2),
                 theme.tint(lane.entrant.mistake ? theme.current : theme.target), 6);
        drawFittedText(painter, padded(card.code), code, codeFont(12 * scale), theme.text);
    }
    if (!card.queue.isEmpty())
        paintQueueStrip(painter, card.queue.adjusted(4, 1, -4, 0), frame, theme);
}

/// Hands each lane to its view's own painter.
class RacePainter final : public ViewPainter {
public:
    QRectF roomOfBoard(const Scene& scene, const QRectF& picture) const override
    {
        return RaceLayout(scene, picture).roomOfBoard(scene, 0);
    }

    void paint(const PaintContext& context, const Scene& scene) const override
    {
        const RaceLayout layout(scene, context.camera.picture);
        if (!layout.explanation.isEmpty())
            drawFittedText(context.painter, layout.explanation.adjusted(8, 0, -8, 0),
                           explanationOf(*scene.race.value().race),
                           interfaceFont(13.4 * layout.scale), context.theme.text);
        if (!layout.scoreboard.isEmpty())
            paintScoreboard(context.painter, layout, scene, context.theme);
        for (std::size_t lane = 0; lane < scene.lanes.size(); ++lane) {
            paintLaneCard(context, scene, layout, lane);
            paintScene(context.through(layout.cameraOf(scene, lane, context.camera)),
                       scene.lanes[lane]);
        }
    }

    Camera cameraAt(const Scene& scene, const Camera& camera, QPointF pixel) const override
    {
        const RaceLayout layout(scene, camera.picture);
        const std::size_t lane = layout.laneAt(pixel);
        const Scene& own = scene.lanes.at(lane);
        return own.painter().cameraAt(own, layout.cameraOf(scene, lane, camera), pixel);
    }

    QPointF pixelOf(const Scene& scene, const Camera& camera, State state) const override
    {
        const Camera own = RaceLayout(scene, camera.picture).cameraOf(scene, 0, camera);
        return scene.lanes.front().painter().pixelOf(scene.lanes.front(), own, state);
    }

    std::optional<State> stateAt(const Scene& scene, const Camera& camera,
                                 QPointF pixel) const override
    {
        const RaceLayout layout(scene, camera.picture);
        const Scene& lane = scene.lanes.at(layout.laneAt(pixel));
        const Camera own = layout.cameraOf(scene, layout.laneAt(pixel), camera);
        return own.picture.contains(pixel) ? lane.painter().stateAt(lane, own, pixel)
                                           : std::nullopt;
    }
};

} // namespace

const ViewPainter& racePainter()
{
    static const RacePainter painter;
    return painter;
}

} // namespace gridwave
