#include "app/session/session.h"

#include "app/wording/messages.h"
#include "app/wording/narration.h"
#include "app/wording/words.h"

namespace gridwave {

Session::Session(Document& document, Preferences& preferences)
    : document_(document), preferences_(preferences)
{
    connect(&document, &Document::cellsChanged, this, [this] { onMapChanged(true); });
    connect(&document, &Document::mapReplaced, this, [this] { onMapChanged(false); });
    connect(&analyser_, &Analyser::progressed, this, &Session::refresh);
    connect(&analyser_, &Analyser::progressed, this, &Session::findingsChanged);
    connect(&analyser_, &Analyser::changed, this, &Session::onFindingsChanged);
    connect(&preferences, &Preferences::changed, this, &Session::onOptionsChanged);
    const auto glide = [this] {
        if (!isRebuilding_)
            emit glided();
    };
    for (const Player* player : {&searchPlayer_, &solutionPlayer_}) {
        connect(player, &Player::changed, this, &Session::refresh);
        connect(player, &Player::glided, this, glide);
    }
    connect(&game_, &Game::changed, this, &Session::refresh);
    connect(&game_, &Game::glided, this, glide);
    onMapChanged(false);
    onOptionsChanged();
}

void Session::set(Option option, bool isOn)
{
    if (!standIns_.contains(option))
        return preferences_.set(option, isOn);
    standIns_[option] = isOn;
    onOptionsChanged();
}

void Session::setStandIns(const QMap<Option, bool>& options)
{
    standIns_ = options;
    onOptionsChanged();
}

void Session::setPresenting(bool isPresenting)
{
    isPresenting_ = isPresenting;
    onOptionsChanged();
}

void Session::setAnswerHidden(bool isHidden)
{
    isAnswerHidden_ = isHidden;
    onOptionsChanged();
}

Answer Session::shown(Answer answer) const
{
    const bool tellsSomething =
        answer.kind == Answer::Kind::Route || answer.kind == Answer::Kind::NoRoute;
    return isAnswerHidden_ && tellsSomething ? Answer{Answer::Kind::Hidden} : answer;
}

void Session::setMode(Mode mode)
{
    if (mode == mode_)
        return;
    document_.endStroke();
    player().seek(player().position());
    mode_ = mode;
    pointed_.reset();
    inspected_.reset();
    refresh();
    emit modeChanged();
}

bool Session::is3d() const
{
    return mode_ != Mode::Draw && isOn(solidOption());
}

void Session::set3d(bool is3d)
{
    set(solidOption(), is3d);
}

Option Session::solidOption() const
{
    if (mode_ == Mode::Search)
        return Option::SolidSearch;
    return mode_ == Mode::Play ? Option::SolidPlay : Option::SolidSolution;
}

const Analysis* Session::analysis() const
{
    return analyser_.phase() == Analyser::Phase::Done ? findings().analysis.get() : nullptr;
}

void Session::setStepSize(StepSize stepSize)
{
    searchTrack_.stepSize = stepSize;
    refresh();
}

void Session::setStepsByFrame(bool stepsByFrame)
{
    solutionTrack_.stepsByFrame = stepsByFrame;
    refresh();
}

void Session::setPointed(std::optional<State> state)
{
    if (std::exchange(pointed_, state) != state)
        emit pointedChanged();
}

void Session::setInspected(std::optional<Cell> cell)
{
    inspected_ = cell;
    refresh();
}

void Session::onMapChanged(bool isSmallEdit)
{
    landmarks_ = Landmarks::of(puzzle(), document_.current().map);
    analyser_.analyse(document_.current(), isSmallEdit);
}

void Session::onFindingsChanged()
{
    isRebuilding_ = true; // Views must not see the new search with the old position.
    pointed_.reset();
    inspected_.reset();
    rebuildTracks();
    searchPlayer_.seek(0);
    solutionPlayer_.seek(0);
    game_.start(analysis() ? findings().analysis : nullptr);
    isRebuilding_ = false;
    refresh();
    emit findingsChanged();
}

void Session::onOptionsChanged()
{
    isRebuilding_ = true;
    rebuildTracks();
    for (Player* player : {&searchPlayer_, &solutionPlayer_}) {
        if (player->position() > player->track().lastTick())
            player->seek(player->track().lastTick());
    }
    isRebuilding_ = false;
    const bool isAnimated = preferences_.isOn(Option::Motion);
    searchPlayer_.setAnimated(isAnimated);
    solutionPlayer_.setAnimated(isAnimated);
    game_.setAnimated(isAnimated);
    refresh();
    emit optionsChanged();
}

void Session::rebuildTracks()
{
    solutionTrack_.moveCount = analysis() ? shown(findings().answer).moves : 0;
    searchTrack_.replay.reset();
    if (analysis())
        searchTrack_.replay.emplace(findings().analysis, extent());
}

void Session::refresh()
{
    if (isRebuilding_)
        return;
    frame_.reset();
    if (mode_ == Mode::Search && searchTrack_.replay)
        frame_ = searchTrack_.replay->frameAt(searchPlayer_.position(), searchTrack_.stepSize);
    emit changed();
}

Scene Session::scene() const
{
    if (mode_ == Mode::Draw || !analysis() || isSolutionHidden())
        return drawingScene();
    if (mode_ == Mode::Play)
        return game_.scene();
    if (mode_ == Mode::Solution)
        return solutionScene(*analysis(), solutionPlayer_.clock() / SolutionTrack::framesPerMove);
    Scene scene = searchScene(frame_.value(), searchPlayer_.stepProgress(), is3d());
    scene.showsTree = isOn(Option::SearchTree);
    scene.hidesRoute = isAnswerHidden_;
    scene.pointed = pointed_;
    scene.inspected = inspected_;
    return scene;
}

Scene Session::drawingScene() const
{
    Scene scene = mapScene(document_.current(), landmarks_);
    scene.isEditable = mode_ == Mode::Draw;
    if (mode_ == Mode::Search)
        scene.actor.reset();
    const Analysis* latest = findings().analysis.get();
    if (!latest || !scene.isEditable || isAnswerHidden_)
        return scene;
    if (latest->solution() && isOn(Option::RouteWhileDrawing)) {
        scene.route = &*latest->solution();
        scene.routeWalked = scene.route->length();
    }
    scene.dimUnreachableBy = isOn(Option::DimUnreachable) ? latest : nullptr;
    return scene;
}

QString Session::sentence() const
{
    if (mode_ == Mode::Draw || !analysis())
        return drawingSentence();
    if (isSolutionHidden())
        return tr("The answer is hidden. Press V to reveal it.");
    if (mode_ == Mode::Search)
        return searchSentence(frame_.value(), !isAnswerHidden_);
    if (mode_ == Mode::Play)
        return game_.sentence(!isAnswerHidden_);
    if (const std::optional<Route>& route = analysis()->solution())
        return solutionSentence(puzzle(), *route,
                                SolutionTrack::moveAt(solutionPlayer_.position()));
    return noRouteSentence(*analysis());
}

QString Session::drawingSentence() const
{
    if (analyser_.phase() == Analyser::Phase::OutOfMemory)
        return tr(
            "There is not enough memory to step through this map. You can still edit and save it.");
    if (analyser_.phase() == Analyser::Phase::Stopped)
        return tr("The search was stopped. Press F5 to run it again.");
    if (mode_ != Mode::Draw && analyser_.phase() == Analyser::Phase::Searching)
        return tr("Searching…");
    QStringList sentences;
    for (const MapFault& fault : findings().faults)
        sentences << faultSentence(puzzle(), fault);
    if (mode_ != Mode::Draw)
        sentences << tr("Finish it in Draw mode.");
    else if (findings().analysis && !findings().analysis->solution() && !isAnswerHidden_)
        sentences << noRouteSentence(*findings().analysis);
    return sentences.isEmpty() ? wordingOf(puzzle()).rules() : joined(sentences);
}

QString answerText(Answer answer)
{
    switch (answer.kind) {
    case Answer::Kind::Searching: return Session::tr("Searching…");
    case Answer::Kind::Unfinished: return Session::tr("Unfinished");
    case Answer::Kind::NoRoute: return Session::tr("No route");
    case Answer::Kind::OutOfMemory: return Session::tr("Out of memory");
    case Answer::Kind::Hidden: return Session::tr("Answer hidden");
    case Answer::Kind::Route: break;
    }
    return Session::tr("Shortest: %1").arg(movesText(answer.moves));
}

} // namespace gridwave
