#pragma once

#include "app/files/staging.h"
#include "app/paint/theme.h"
#include "core/puzzles/level.h"
#include "core/replay/replay.h"

#include <QSize>

namespace gridwave {

enum class Subject : std::uint8_t { Map, Search, Solution };
enum class Medium : std::uint8_t { Png, Svg, Gif, Pdf, Mp4 };

/// By `Medium`.
inline constexpr std::array mediumEndings{"png", "svg", "gif", "pdf", "mp4"};

constexpr bool isAnimated(Medium medium)
{
    return medium == Medium::Gif || medium == Medium::Mp4;
}

/// Frame 0 is the start, and frame N the picture after N steps. Both ends are included.
struct FrameRange {
    Tick first = 0;
    Tick last = 0;
};

struct ExportOptions {
    static constexpr int smallestSide = 64;
    static constexpr int largestSide = 8192;
    static constexpr int highestFps = 50; ///< A GIF cannot show a frame for less than 0.02 s.

    Medium medium = Medium::Gif;
    Subject subject = Subject::Solution;
    bool is3d = true;
    StepSize stepSize = StepSize::State;
    Extent extent = Extent::ToTarget;

    /// Without one, a PNG or an SVG shows the last frame and the others show all.
    std::optional<FrameRange> frames{};

    QSize size{800, 600};
    const Theme* theme = &Theme::light();
    int fps = 25;
    int maxFrames = 600;

    bool withTitle = true;
    bool withSentence = false;
    bool withQueue = false;
    bool withLayers = false;
    bool withLegend = false;
    bool withTree = false;
};

/// What is exported. The analysis is null for an unfinished map.
struct ExportSource {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Analysis> analysis;
};

/// Carries a sentence for the user.
using ExportError = WriteError;

} // namespace gridwave
