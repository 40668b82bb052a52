#pragma once

#include "app/board/scene.h"
#include "app/export/export_options.h"
#include "app/playback/track.h"

namespace gridwave {

/// One picture of an export.
struct Shot {
    Tick frame = 0;
    double progress = 1; ///< Through the step that leads to that frame.
    double seconds = 0;  ///< How long an animation shows it.
};

/// Decides which pictures an export has. Each is worked out from its number, so none is stored.
class Storyboard {
public:
    /// Throws `ExportError` if the options ask for something that this map does not have.
    Storyboard(ExportSource source, const ExportOptions& options);

    const ExportOptions& options() const { return options_; }
    const Level& level() const { return *source_.level; }

    Tick lastFrame() const;
    int shotCount() const { return 1 + stepsShown_ * shotsPerStep_; }
    Shot shot(int number) const;

    /// Says what was left out to stay within the most frames allowed; empty if nothing was.
    QString thinningNotice() const;

    Scene sceneOf(const Shot& shot) const;
    QString sentenceOf(const Shot& shot) const;

private:
    const Track& track() const;
    void requireSubject() const;
    void chooseRange();
    void choosePace();
    Frame searchFrameOf(const Shot& shot) const;

    ExportSource source_;
    ExportOptions options_;
    SearchTrack search_;
    SolutionTrack solution_;
    FrameRange range_;
    int stepsShown_ = 0;
    int shotsPerStep_ = 1;
    double secondsPerStep_ = 0;
    bool hasLostMotion_ = false;
};

} // namespace gridwave
