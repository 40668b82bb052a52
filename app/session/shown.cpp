#include "app/session/shown.h"
#include "app/wording/messages.h"
#include "app/wording/narration.h"
#include "app/wording/words.h"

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

Scene sceneOfMode(const Shown& shown, const Findings& findings)
{
    if (shown.mode == Mode::Draw || !findings.analysis() || isSolutionHidden(shown))
        return drawingScene(shown, findings);
    if (shown.mode == Mode::Play)
        return shown.play.scene(*findings.latest);
    if (shown.mode == Mode::Solution)
        return solutionScene(*findings.latest,
                             shown.playhead.clock() / SolutionTrack::framesPerMove);
    Scene scene =
        searchScene(frameOf(shown, findings).value(), shown.playhead.stepProgress(), shown.view);
    scene.showsTree = shown.has(Part::Tree);
    scene.hidesRoute = shown.isAnswerHidden;
    scene.inspected = shown.inspected;
    return scene;
}

QString drawingSentence(const Shown& shown, const Findings& findings)
{
    if (findings.phase == Findings::Phase::OutOfMemory)
        return Words::tr(
            "There is not enough memory to step through this map. You can still edit and save it.");
    if (findings.phase == Findings::Phase::Stopped)
        return Words::tr("The search was stopped. Press F5 to run it again.");
    if (shown.mode != Mode::Draw && findings.phase == Findings::Phase::Searching)
        return Words::tr("Searching…");
    QStringList sentences;
    for (const MapFault& fault : findings.faults)
        sentences << faultSentence(shown.puzzle(), fault);
    if (shown.mode != Mode::Draw)
        sentences << Words::tr("Finish it in Draw mode.");
    else if (findings.latest && !findings.latest->solution() && !shown.isAnswerHidden)
        sentences << noRouteSentence(findings.latest);
    return sentences.isEmpty() ? wordingOf(shown.puzzle()).rules() : joined(sentences);
}

} // namespace

bool isInSight(Part part, const Shown& shown)
{
    if (!shown.has(part))
        return false;
    const bool isSearch = shown.mode == Mode::Search;
    switch (part) {
    case Part::ToolsPanel:
    case Part::MapsPanel:
    case Part::DetailsPanel: return shown.mode == Mode::Draw;
    case Part::ColourKey: return isSearch && !kindOf(shown.view).hasOwnColourKey;
    case Part::VisitedPanel: return isSearch && !kindOf(shown.view).spreadsStates;
    case Part::QueuePanel: return isSearch;
    case Part::CodePanel: return isSearch && hasListing(methodFor(shown.puzzle()));
    case Part::MovesPanel:
    case Part::DialPanel: return shown.mode == Mode::Solution || shown.mode == Mode::Play;
    default: return true;
    }
}

Scene sceneOf(const Shown& shown, const Findings& findings)
{
    Scene scene = sceneOfMode(shown, findings);
    scene.marks = &shown.marks;
    const bool hasStates = scene.frame
        || (shown.mode == Mode::Solution && findings.analysis() && !isSolutionHidden(shown));
    scene.view = hasStates || !kindOf(shown.view).spreadsStates ? shown.view : View::Flat;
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
    const std::shared_ptr<const Analysis> analysis = findings.analysis();
    if (shown.mode == Mode::Draw || !analysis)
        return drawingSentence(shown, findings);
    if (isSolutionHidden(shown))
        return Words::tr("The answer is hidden. Press V to reveal it.");
    if (shown.mode == Mode::Search)
        return searchSentence(frameOf(shown, findings).value(), !shown.isAnswerHidden);
    if (shown.mode == Mode::Play)
        return shown.play.sentence(*analysis, !shown.isAnswerHidden);
    return analysis->solution()
        ? solutionSentence(*analysis, SolutionTrack::moveAt(shown.playhead.tick))
        : noRouteSentence(analysis);
}

Answer answerShown(const Shown& shown, const Findings& findings)
{
    return findings.answer.hiddenIf(shown.isAnswerHidden);
}

std::optional<Recording> recordingOf(const Shown& shown, const Findings& findings)
{
    if (shown.mode != Mode::Search || !findings.analysis())
        return std::nullopt;
    return Recording(findings.latest, shown.extent());
}

std::optional<Frame> frameOf(const Shown& shown, const Findings& findings)
{
    const std::optional<Recording> recording = recordingOf(shown, findings);
    return recording ? std::optional(recording->frameAt(shown.playhead.tick, shown.stepSize))
                     : std::nullopt;
}

const Route* routeOf(const Shown& shown, const Findings& findings)
{
    if (!findings.analysis())
        return nullptr;
    if (shown.mode == Mode::Play)
        return &shown.play.played;
    const std::optional<Route>& solution = findings.latest->solution();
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
    if (findings.analysis())
        track.recordings.emplace_back(findings.latest, shown.extent());
    return track;
}

SolutionTrack solutionTrackOf(const Shown& shown, const Findings& findings)
{
    SolutionTrack track;
    track.stepsByFrame = shown.stepsByFrame;
    if (findings.analysis() && findings.latest->solution() && !shown.isAnswerHidden)
        track.moveCount = findings.latest->solution()->length();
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
