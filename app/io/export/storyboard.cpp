#include "app/io/export/storyboard.h"

#include "app/base/wording/words.h"
#include "app/io/web/page_views.h"
#include "core/puzzles/map_faults.h"

#include <cmath>
#include <functional>

namespace gridwave {
namespace {

QString thinningSentence(Tick steps, int frames)
{
    return Words::tr("%1 steps are thinned to %2 frames.")
        .arg(numberText(steps), numberText(frames));
}

} // namespace

Storyboard::Storyboard(ExportOptions options, const Findings& findings)
    : options_(std::move(options)),
      findings_(options_.shown.mode != Mode::Draw && findings.analysis() ? findings
                                                                         : Findings::of(nullptr)),
      track_(trackOf(options_.shown, findings_))
{
    requireSomethingToShow();
    chooseRange();
    if (isAnimated(options_.medium) && range_.first < range_.last)
        choosePace();
    else
        chooseStills();
}

Tick Storyboard::lastFrame() const
{
    return track().stepCount();
}

void Storyboard::requireSomethingToShow() const
{
    if (options_.shown.mode == Mode::Draw)
        return;
    if (!findings_.latest) {
        const std::vector<MapFault> faults = unfinishedParts(*level().puzzle, level().map);
        throw ExportError(faults.empty()
                              ? Words::tr("The map has not been searched yet.")
                              : Words::tr("The map is unfinished: it needs one start and one "
                                          "target. Only the map itself can be shown."));
    }
    const bool isDot = options_.medium == Medium::Dot;
    if (options_.shown.isAnswerHidden && (options_.shown.mode == Mode::Solution || isDot))
        throw ExportError(Words::tr("The answer is hidden. Press V to reveal it."));
    if (isDot && StateGraph(findings_.latest).nodeCount() > mostNodesAsDot)
        throw ExportError(Words::tr("The graph has more than %1 states, which is too many for DOT.")
                              .arg(numberText(mostNodesAsDot)));
    if (!isDot && searchTrackOf(options_.shown, findings_).recordings.empty())
        throw ExportError(sentenceOf(options_.shown, findings_)); // It says why.
    if (options_.shown.mode == Mode::Solution && !findings_.latest->solution())
        throw ExportError(Words::tr("The map has no route, so there is no solution to show. Its "
                                    "search can be shown instead."));
}

void Storyboard::chooseRange()
{
    range_ = options_.frames.value_or(
        FrameRange{isOnePicture(options_.medium) ? lastFrame() : 0, lastFrame()});
    if (range_.first > range_.last)
        throw ExportError(Words::tr("The first frame, %1, comes after the last, %2.")
                              .arg(range_.first)
                              .arg(range_.last));
    if (range_.first < 0 || range_.last > lastFrame())
        throw ExportError(Words::tr("There is no frame %1; the frames run from 0 to %2.")
                              .arg(range_.first < 0 ? range_.first : range_.last)
                              .arg(lastFrame()));
    if (options_.medium == Medium::Svg && range_.first != range_.last)
        throw ExportError(Words::tr("An SVG holds one frame. For several as vectors, use PDF."));
}

/// A page that skipped steps would not be the search.
void Storyboard::requireRoomOnAPage() const
{
    const Tick most = mostStepsOfAPage(options_.shown, findings_);
    if (range_.last - range_.first <= most)
        return;
    QString larger;
    for (const auto& [size, sentence] :
         {std::pair(StepSize::Layer,
                    Words::tr("With a layer to a step (--step layer), all would fit.")),
          {StepSize::State, Words::tr("With a state to a step (--step state), all would fit.")}}) {
        Shown coarser = options_.shown;
        coarser.stepSize = size;
        if (trackOf(coarser, findings_)->stepCount() <= most
            && !(coarser.isRace() && size == StepSize::Layer))
            larger = sentence;
    }
    throw ExportError(joined({Words::tr("%1 steps are too many for a page of this map. Steps %2 to "
                                        "%3 would fit (--frames %2-%3).")
                                  .arg(numberText(range_.last - range_.first))
                                  .arg(range_.first)
                                  .arg(range_.first + most),
                              larger}));
}

void Storyboard::chooseStills()
{
    const Tick steps = range_.last - range_.first;
    const bool isPage = options_.medium == Medium::Html;
    if (isPage)
        requireRoomOnAPage();
    const Tick shown = isPage
        ? steps
        : std::min<Tick>(steps, options_.maxFrames.value_or(ExportOptions::mostStills) - 1);
    for (Tick step = 0; step <= shown; ++step)
        shots_.push_back({range_.first + steps * step / std::max<Tick>(1, shown), 1,
                          options_.seconds.value_or(2)});
    if (shown < steps)
        thinningNotice_ = thinningSentence(steps, shotCount());
}

double Storyboard::readingTimeOf(Tick step) const
{
    if (!options_.shown.has(Part::Sentence))
        return 0;
    const auto sentenceAfter = [this](Tick steps) {
        return sentenceOf(shownAt(range_.first + steps, 1), findings_);
    };
    const QString sentence = sentenceAfter(step);
    return step > 0 && sentence == sentenceAfter(step - 1) ? 0 : secondsToRead(sentence);
}

void Storyboard::choosePace()
{
    const Tick steps = range_.last - range_.first;
    const Pace pace(track(), steps, std::bind_front(&Storyboard::readingTimeOf, this),
                    options_.seconds, ExportOptions::mostSeconds);
    secondsWanted_ = pace.secondsWanted();
    shots_ = pace.shots(options_.fps, true);
    if (const int most = options_.maxFrames.value_or(shotCount()); shotCount() > most) {
        shots_ = pace.shots(options_.fps, false);
        thinTo(most);
        thinningNotice_ = shotCount() <= steps
            ? thinningSentence(steps, shotCount())
            : Words::tr("The motion is thinned away, leaving %1 frames: one a step.")
                  .arg(numberText(shotCount()));
    }
    for (Shot& shot : shots_)
        shot.frame += range_.first;
    if (options_.shown.isRace())
        keepLastingSentences();
}

/// A race's sentence changes seldom, and so may be read however fast the steps are.
void Storyboard::keepLastingSentences()
{
    const auto sentenceAt = [this](const Shot& any) {
        return sentenceOf(shownAt(any.frame, 1), findings_);
    };
    for (auto first = std::ranges::find(shots_, false, &Shot::isRead); first != shots_.end();) {
        const QString sentence = sentenceAt(*first);
        double held = 0;
        auto last = first;
        for (; last != shots_.end() && sentenceAt(*last) == sentence; ++last)
            held += last->seconds;
        for (; first != last; ++first)
            first->isRead = first->isRead || held >= secondsToRead(sentence);
    }
}

/// A shot that is kept takes over the time of those that are dropped after it.
void Storyboard::thinTo(int most)
{
    if (shotCount() <= most)
        return;
    std::vector<Shot> kept;
    for (int number = 0; number < shotCount(); ++number) {
        if (std::int64_t{number} * (most - 1) >= std::ssize(kept) * (shotCount() - 1))
            kept.push_back(shot(number));
        else
            kept.back().seconds += shot(number).seconds;
    }
    shots_ = std::move(kept);
}

double Storyboard::seconds() const
{
    double sum = 0;
    for (const Shot& shot : shots_)
        sum += shot.seconds;
    return sum;
}

QString Storyboard::hurryingNotice() const
{
    if (std::ranges::all_of(shots_, &Shot::isRead))
        return {};
    return secondsWanted_ <= ExportOptions::mostSeconds
        ? Words::tr("Some sentences are left out; reading them all takes %1 seconds.")
              .arg(std::ceil(secondsWanted_))
        : Words::tr("Most sentences are left out; to have them all, choose fewer steps.");
}

QString Storyboard::title() const
{
    return printableTitle(QString::fromStdString(level().title));
}

Shown Storyboard::shownAt(Tick frame, double progress) const
{
    Shown shown = options_.shown;
    const Tick tick = track().tickOfStep(frame);
    shown.playhead = {tick, track().previous(tick), progress};
    return shown;
}

Slide Storyboard::slideOf(const Shot& shot) const
{
    Slide slide{shownAt(shot.frame, shot.progress), findings_, title(), {}, options_.closeUp};
    if (!isAnimated(options_.medium) || lastFrame() == 0)
        return slide;
    slide.counter = options_.shown.isAnswerHidden // The number of steps may give it away.
        ? Words::tr("Step %1").arg(numberText(shot.frame))
        : Words::tr("Step %1 of %2").arg(numberText(shot.frame), numberText(lastFrame()));
    if (!shot.isRead)
        slide.sentence = options_.shown.mode == Mode::Solution
            ? Words::tr("On along the route, more quickly…")
            : Words::tr("The search goes on in the same way, more quickly…");
    slide.hasBoldRoute =
        shot.frame == lastFrame() && shot.progress >= 1 && !options_.shown.isAnswerHidden;
    return slide;
}

void paintSlide(QPainter& painter, const Storyboard& storyboard, const Shot& shot)
{
    paintSlide(painter, storyboard.slideOf(shot), storyboard.options().size,
               *storyboard.options().theme);
}

QImage imageOf(const Storyboard& storyboard, const Shot& shot, double scale)
{
    QImage image((storyboard.options().size * scale).expandedTo({1, 1}), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(storyboard.options().theme->backdrop);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintSlide(painter, storyboard, shot);
    return image;
}

} // namespace gridwave
