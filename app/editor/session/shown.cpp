#include "app/editor/session/shown.h"

#include "app/base/wording/messages.h"
#include "app/base/wording/method_wording.h"
#include "app/base/wording/narration.h"
#include "app/base/wording/race_wording.h"
#include "app/base/wording/words.h"
#include "app/painting/figure/figure_look.h"
#include "core/design/insight.h"

namespace gridwave {
namespace {

bool isSolutionHidden(const Shown& shown)
{
    return shown.isAnswerHidden && shown.mode == Mode::Solution;
}

Scene drawingScene(const Shown& shown, const Findings& findings)
{
    Scene scene = mapScene(shown.level);
    scene.isEditable = shown.mode == Mode::Draw && shown.has(Part::DrawingAids);
    if (shown.mode == Mode::Search)
        scene.actor.reset();
    const Analysis* latest = findings.latest.get();
    if (!latest || !scene.isEditable || shown.isAnswerHidden)
        return scene;
    if (latest->solution() && shown.has(Part::Route)) {
        scene.route = &*latest->solution();
        scene.routeWalked = scene.route->length();
    }
    scene.dimUnreachableBy = shown.has(Part::Dimming) ? latest : nullptr;
    return scene;
}

/// A file or a command may ask for one that the puzzle lacks.
View viewShownIn(const Shown& shown)
{
    return kindOf(shown.view).isTilted && shown.puzzle().isMapless() ? View::Flat : shown.view;
}

Frame withMemoryOf(const Shown& shown, const Frame& frame)
{
    return shown.memory && shown.memory < frame.puzzle().memoryCount()
        ? frame.showingMemory(*shown.memory)
        : frame;
}

Scene sceneOfSearch(const Frame& frame, const Shown& shown, double progress)
{
    Scene scene = searchScene(withMemoryOf(shown, frame), progress, viewShownIn(shown));
    scene.showsTree = shown.has(Part::Tree);
    scene.showsEstimates = shown.has(Part::Estimates) && frame.method().usesEstimate();
    scene.hidesRoute = shown.isAnswerHidden;
    scene.inspected = shown.inspected;
    return scene;
}

std::optional<Cell> placeOfParting(const Race& race)
{
    const std::optional<Tick> tick = race.firstWrongTick();
    const std::optional<State> state =
        tick ? race.lanes.back().recording.frameAt(*tick, StepSize::Move).current() : std::nullopt;
    return state ? std::optional(state->cell) : std::nullopt;
}

Scene raceScene(const Shown& shown, const Findings& findings)
{
    Scene scene = drawingScene(shown, findings);
    if (!findings.race() || findings.race()->lanes.empty())
        return scene;
    const Tick tick = shown.playhead.tick;
    scene.race = {findings.race().get(), tick,
                  shown.has(Part::QueuePanel) && shown.view != View::Graph,
                  shown.has(Part::Sentence)};
    scene.hidesRoute = shown.isAnswerHidden;
    for (const Lane& lane : findings.race()->lanes) {
        Scene& own = scene.lanes.emplace_back(sceneOfSearch(
            lane.recording.frameAt(tick, shown.stepSize), shown, shown.playhead.stepProgress()));
        own.graph.emplace(findings.latest);
        own.hidesUnreached = shown.has(Part::OnlyReached) || shown.isAnswerHidden;
        own.pointed = shown.pointed;
        own.inspected = shown.isAnswerHidden ? std::nullopt : placeOfParting(*findings.race());
        own.annotations = &shown.annotations;
    }
    return scene;
}

Scene sceneOfMode(const Shown& shown, const Findings& findings)
{
    if (shown.isRace())
        return raceScene(shown, findings);
    if (shown.mode == Mode::Play && findings.analysis())
        return shown.play.scene(*findings.latest);
    if (shown.mode == Mode::Draw || !findings.chosen() || isSolutionHidden(shown))
        return drawingScene(shown, findings);
    // Its result is the whole tree, or the regions.
    if (shown.mode == Mode::Solution && (!hasGoal(shown.puzzle()) || countsRegions(shown.puzzle())))
        return sceneOfSearch(Recording(findings.chosen(), Extent::WholeMap).lastFrame(), shown, 1);
    if (shown.mode == Mode::Solution)
        return solutionScene(*findings.chosen(),
                             shown.playhead.clock() / SolutionTrack::framesPerMove);
    return sceneOfSearch(frameOf(shown, findings).value(), shown, shown.playhead.stepProgress());
}

QString unrecordedSentence(const Shown& shown, const Findings& findings)
{
    const QString result =
        resultText({findings.foundByMethod}, {findings.latest->answer()}, shown.puzzle());
    return joined({tooLargeSentence(),
                   shown.isAnswerHidden || !findings.hasMethodEnded
                       ? QString()
                       : Words::tr("%1: %2.").arg(titleOf(Entrant{&shown.methodInUse()}), result)});
}

QString drawingSentence(const Shown& shown, const Findings& findings)
{
    if (findings.phase == Findings::Phase::OutOfMemory)
        return Words::tr(
            "There is not enough memory to step through this map. You can still edit and save it.");
    if (findings.phase == Findings::Phase::TooLarge)
        return wordingOf(shown.puzzle()).limitAdvice(shown.level->map);
    if (findings.phase == Findings::Phase::Stopped)
        return Words::tr("The search was stopped. Press F5 to run it again.");
    if (shown.mode != Mode::Draw && findings.phase == Findings::Phase::Searching)
        return Words::tr("Searching…");
    QStringList sentences;
    for (const MapFault& fault : findings.faults)
        sentences << faultSentence(shown.puzzle(), fault);
    if (shown.mode != Mode::Draw)
        sentences << Words::tr("Finish it in Draw mode.");
    else if (findings.latest && !findings.latest->answer() && !shown.isAnswerHidden
             && hasGoal(shown.puzzle()))
        sentences << noRouteSentence(findings.latest);
    return sentences.isEmpty()
        ? joined({wordingOf(shown.puzzle()).rulesOn(shown.level->map),
                  shown.puzzle().isMapless()
                      ? QString()
                      : reasonFor(methodFor(shown.puzzle(), shown.level->map), shown.level)})
        : joined(sentences);
}

} // namespace

bool hasPlaceFor(Part part, const Shown& shown)
{
    const FigureLook* figure = lookOf(shown.puzzle()).figure();
    const bool isSearch = shown.mode == Mode::Search && !shown.isRace();
    const bool isWalk = shown.mode == Mode::Solution || shown.mode == Mode::Play;
    switch (part) {
    case Part::ToolsPanel:
    case Part::MapsPanel:
    case Part::DetailsPanel: return shown.mode == Mode::Draw;
    case Part::DesignPanel: return shown.mode == Mode::Draw && hasDesignAids(shown.puzzle());
    case Part::ColourKey: return shown.mode == Mode::Search && !kindOf(shown.view).hasOwnColourKey;
    case Part::VisitedPanel:
        return isSearch && !kindOf(shown.view).spreadsStates && (!figure || figure->hasCard());
    case Part::QueuePanel: return isSearch;
    case Part::Table: return shown.has(Part::QueuePanel) && canHaveTable(shown);
    case Part::CodePanel: return isSearch && hasListing(listingOf(shown));
    case Part::Estimates: return shown.mode == Mode::Search && usesEstimate(shown);
    case Part::MovesPanel: return isWalk;
    case Part::DialPanel: return isWalk && !figure;
    default: return true;
    }
}

bool usesEstimate(const Shown& shown)
{
    return shown.isRace() ? std::ranges::any_of(
               shown.race, [](const Entrant& any) { return any.method->usesEstimate(); })
                          : shown.methodInUse().usesEstimate();
}

bool canHaveTable(const Shown& shown)
{
    return shown.mode == Mode::Search && !shown.isRace() && !shown.methodInUse().backtracks()
        && shown.methodInUse().frontier != Frontier::TwoQueues;
}

Listing listingOf(const Shown& shown)
{
    const MapSettings& settings = shown.level->map.settings();
    const bool hasRounds = settings.isAnsweredByRounds(); // Each of them has one start.
    return {&shown.methodInUse(),
            shown.language,
            hasRounds ? Extent::WholeMap : shown.extent(),
            shown.puzzle().hasManyEnds() && !hasRounds,
            tracesRoute(shown),
            shown.methodInUse().testsOnJoining(shown.level->map),
            settings.goal == MapSettings::Goal::Regions};
}

QString faultOfSearches(const Shown& shown)
{
    LineUp entrants = shown.race;
    if (shown.method)
        entrants.push_back({shown.method});
    for (const Entrant& entrant : entrants) {
        if (const QString reason = unfitnessOf(entrant, shown.level); !reason.isEmpty())
            return joined({Words::tr("%1 cannot search this map.").arg(nameOf(entrant)), reason});
        if (std::ranges::count(shown.race, entrant) > 1)
            return Words::tr("%1 is in the race twice.").arg(nameOf(entrant));
    }
    if (shown.race.empty())
        return {};
    if (shown.race.size() < fewestEntrants || shown.race.size() > mostEntrants)
        return Words::tr("A race has two to four methods or mistakes.");
    if (!shown.isRace() || shown.stepSize == StepSize::Layer)
        return Words::tr("A race shows searches, by move or by state.");
    return {};
}

Scene sceneOf(const Shown& shown, const Findings& findings)
{
    Scene scene = sceneOfMode(shown, findings);
    scene.annotations = &shown.annotations;
    const bool hasStates = scene.frame
        || (shown.mode == Mode::Solution && findings.chosen() && !isSolutionHidden(shown));
    scene.view = hasStates || scene.race || !kindOf(shown.view).spreadsStates ? viewShownIn(shown)
                                                                              : View::Flat;
    if (!hasStates)
        return scene;
    scene.graph.emplace(findings.latest);
    scene.pointed = shown.pointed;
    // The columns to come would give the answer away.
    scene.hidesUnreached = scene.frame && (shown.has(Part::OnlyReached) || shown.isAnswerHidden);
    if (shown.flight < 1)
        scene.flight = {shown.viewBefore, shown.flight, shown.viewpoint};
    return scene;
}

QString sentenceOf(const Shown& shown, const Findings& findings)
{
    if (shown.mode == Mode::Draw || !findings.analysis())
        return drawingSentence(shown, findings);
    if (shown.mode == Mode::Play)
        return joined({shown.play.sentence(*findings.latest, !shown.isAnswerHidden,
                                           shown.standing.isOneOfMany
                                               ? QString::fromStdString(shown.level->notes)
                                               : QString()),
                       shown.isAnswerHidden
                           ? QString()
                           : shown.play.starSentence(*findings.latest, shown.standing)});
    if (shown.isRace())
        return findings.race() ? raceSentence(*findings.race(), shown.level, shown.playhead.tick,
                                              !shown.isAnswerHidden)
                               : QString();
    if (isSolutionHidden(shown))
        return Words::tr("The answer is hidden. Press V to reveal it.");
    const std::shared_ptr<const Analysis> chosen = findings.chosen();
    if (!chosen)
        return unrecordedSentence(shown, findings);
    if (shown.mode == Mode::Search)
        return searchSentence(frameOf(shown, findings).value(), !shown.isAnswerHidden);
    return chosen->solution()
        ? solutionSentence(*chosen, SolutionTrack::moveAt(shown.playhead.tick))
        : noRouteSentence(hasGoal(shown.puzzle()) ? findings.latest : chosen);
}

QString allSentencesOf(const Shown& shown, const Findings& findings)
{
    QStringList sentences{sentenceOf(shown, findings)};
    if (const std::shared_ptr<const Race> race = shown.isRace() ? findings.race() : nullptr) {
        for (const Lane& lane : race->lanes)
            sentences << Words::tr("%1: %2").arg(
                titleOf(lane, *race),
                laneSentence(lane, lane.recording.frameAt(shown.playhead.tick, shown.stepSize),
                             !shown.isAnswerHidden));
    }
    return joined(sentences);
}

Answer answerShown(const Shown& shown, const Findings& findings)
{
    Answer answer = findings.answer;
    const bool showsMethod =
        shown.mode == Mode::Solution || (shown.mode == Mode::Search && !shown.isRace());
    if (showsMethod && findings.analysis() && findings.foundByMethod > answer.distance)
        answer.found = findings.foundByMethod;
    return answer.hiddenIf(shown.isAnswerHidden);
}

std::optional<Recording> recordingOf(const Shown& shown, const Findings& findings)
{
    if (shown.mode != Mode::Search || shown.isRace() || !findings.chosen())
        return std::nullopt;
    return Recording(findings.chosen(), shown.extent());
}

std::optional<Frame> frameOf(const Shown& shown, const Findings& findings)
{
    const std::optional<Recording> recording = recordingOf(shown, findings);
    if (!recording)
        return std::nullopt;
    const Frame frame = recording->frameAt(shown.playhead.tick, shown.stepSize);
    const Tick stepsBack = shown.playhead.tick - recording->lastTick();
    const bool isTracing = stepsBack >= 0 && frame.answer() && tracesRoute(shown)
        && !frame.map().settings().isAnsweredByRounds();
    return withMemoryOf(shown,
                        isTracing ? frame.tracedBack(static_cast<std::size_t>(stepsBack)) : frame);
}

const Route* routeOf(const Shown& shown, const Findings& findings)
{
    if (!findings.analysis())
        return nullptr;
    if (shown.mode == Mode::Play)
        return &shown.play.played;
    if (!findings.chosen())
        return nullptr;
    const std::optional<Route>& solution = findings.byMethod->solution();
    return solution && shown.mode == Mode::Solution && !shown.isAnswerHidden ? &*solution : nullptr;
}

int currentMoveOf(const Shown& shown)
{
    return shown.mode == Mode::Play ? shown.play.played.length()
                                    : SolutionTrack::moveAt(shown.playhead.tick);
}

SearchTrack searchTrackOf(const Shown& shown, const Findings& findings)
{
    SearchTrack track;
    track.stepSize = shown.stepSize;
    if (shown.race.empty() && findings.chosen()) {
        track.recordings.emplace_back(findings.chosen(), shown.extent());
        if (tracesRoute(shown) && findings.chosen()->solution()
            && !shown.level->map.settings().isAnsweredByRounds())
            track.tracingSteps = findings.chosen()->solution()->length() + 1;
    } else if (!shown.race.empty() && findings.race()) {
        for (const Lane& lane : findings.race()->lanes)
            track.recordings.push_back(lane.recording);
    }
    return track;
}

SolutionTrack solutionTrackOf(const Shown& shown, const Findings& findings)
{
    SolutionTrack track;
    track.stepsByFrame = shown.stepsByFrame;
    if (findings.chosen() && findings.byMethod->solution() && !shown.isAnswerHidden)
        track.moveCount = findings.byMethod->solution()->length();
    return track;
}

std::unique_ptr<const Track> trackOf(const Shown& shown, const Findings& findings)
{
    if (shown.mode == Mode::Search)
        return std::make_unique<SearchTrack>(searchTrackOf(shown, findings));
    return std::make_unique<SolutionTrack>(
        shown.mode == Mode::Solution ? solutionTrackOf(shown, findings) : SolutionTrack());
}

} // namespace gridwave
