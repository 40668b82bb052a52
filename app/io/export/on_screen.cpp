#include "app/io/export/on_screen.h"

namespace gridwave {

ExportOptions optionsLike(const Shown& onScreen, const Level& level, const Findings& findings,
                          const Theme& theme)
{
    Shown shown{.level = level,
                .mode = Mode::Solution,
                .view = onScreen.view,
                .parts = (onScreen.parts
                          & (Parts{Part::Tree, Part::Flood, Part::OnlyReached, Part::Estimates,
                                   Part::Table}))
                    | Part::Title | Part::QueuePanel | Part::ColourKey,
                .stepSize = onScreen.stepSize};
    shown.viewpoint = {onScreen.viewpoint.yaw, onScreen.viewpoint.pitch};
    shown.isAnswerHidden = onScreen.isAnswerHidden;
    shown.language = onScreen.language;
    shown.annotations = onScreen.annotations;
    shown.memory = onScreen.memory;
    if (onScreen.mode == Mode::Draw || !findings.analysis())
        shown.mode = Mode::Draw;
    else if (onScreen.mode == Mode::Search || onScreen.isAnswerHidden
             || !findings.analysis()->solution())
        shown.mode = Mode::Search;
    shown.parts.setFlag(Part::Sentence, shown.mode != Mode::Draw);
    shown.method = onScreen.method;
    if (onScreen.isRace() && shown.mode == Mode::Search)
        shown.race = onScreen.race;
    return {.medium = shown.mode == Mode::Draw ? Medium::Png : Medium::Gif,
            .shown = shown,
            .size = shown.isRace() ? ExportOptions::sizeOfRace : ExportOptions().size,
            .theme = &theme};
}

std::optional<CloseUp> closeUpOf(const Shown& onScreen, const Camera& camera)
{
    return onScreen.viewpoint.closeUp
        ? std::optional(CloseUp{camera.focus, camera.viewport.size() / camera.zoom})
        : std::nullopt;
}

Tick frameOnScreen(const Shown& onScreen, const Findings& findings)
{
    return onScreen.mode == Mode::Solution
        ? SolutionTrack::moveAt(onScreen.playhead.tick)
        : searchTrackOf(onScreen, findings).stepsTo(onScreen.playhead.tick);
}

QImage pictureOfBoard(const Scene& scene, const Camera& camera, const Theme& theme,
                      double pixelRatio)
{
    const double scale = std::max(2.0, pixelRatio);
    QImage image((camera.picture.size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(theme.backdrop);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintScene({painter, camera, theme}, scene);
    return image;
}

} // namespace gridwave
