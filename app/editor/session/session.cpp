#include "app/editor/session/session.h"
#include "app/editor/session/scores.h"

namespace gridwave {
namespace {

/// Whether the way to the target is on the screen, or a hint to it.
bool givesRouteAway(const Shown& shown, const SearchTrack& search)
{
    const auto hasArrived = [&](const Recording& recording) {
        return recording.targetTick() && shown.playhead.tick >= recording.targetTick();
    };
    switch (shown.mode) {
    case Mode::Draw: return shown.has(Part::Route);
    case Mode::Search: return std::ranges::any_of(search.recordings, hasArrived);
    case Mode::Play: return shown.play.wantsHint && shown.play.bestMove;
    default: return true;
    }
}

} // namespace

Session::Session(Document& document, Preferences& preferences)
    : document_(document), preferences_(preferences)
{
    const auto change = [this] { announce(&Session::changed); };
    const auto glide = [this] { announce(&Session::glided); };
    connect(&document, &Document::cellsChanged, this, [this] { onMapChanged(true); });
    connect(&document, &Document::mapReplaced, this, [this] { onMapChanged(false); });
    connect(&analyser_, &Analyser::progressed, this, change);
    connect(&analyser_, &Analyser::progressed, this, &Session::findingsChanged);
    connect(&analyser_, &Analyser::changed, this, &Session::onFindingsChanged);
    connect(&preferences, &Preferences::changed, this, &Session::onOptionsChanged);
    for (const Player* player : {&searchPlayer_, &solutionPlayer_}) {
        connect(player, &Player::changed, this, change);
        connect(player, &Player::glided, this, glide);
    }
    connect(&game_, &Game::changed, this, &Session::keepScore);
    connect(&game_, &Game::changed, this, change);
    connect(&game_, &Game::glided, this, glide);
    connect(this, &Session::changed, this, &Session::noteHelp);
    connect(&flight_, &Tween::valueChanged, this, glide);
    connect(&flight_, &Tween::finished, this, glide);
    onMapChanged(false);
    onOptionsChanged();
}

void Session::showPage(const Shown& page, std::optional<Language> code)
{
    codeOfPage_ = code;
    viewsOfPage_.emplace().fill(page.view);
    const View before = shown_.view;
    shown_.parts = (shown_.parts & ~partsOfAPage) | (page.parts & partsOfAPage);
    shown_.stepSize = page.stepSize;
    shown_.stepsByFrame = false;
    shown_.method = page.method;
    shown_.race = page.race;
    shown_.memory = page.memory;
    onChoiceChanged();
    set(&Shown::mode, page.mode);
    set(&Shown::viewpoint, {page.viewpoint.yaw, page.viewpoint.pitch, shown_.viewpoint.closeUp});
    game_.restart();
    flyFrom(before);
}

void Session::leavePages()
{
    viewsOfPage_.reset();
    codeOfPage_.reset();
    shown_.method = nullptr;
    shown_.memory.reset();
    shown_.race.clear();
    onChoiceChanged();
}

void Session::setPresenting(bool isPresenting)
{
    isPresenting_ = isPresenting;
    if (isPresenting) { // It begins with the page's panels, or else with the queue alone.
        const Parts kept = viewsOfPage_ ? shown_.parts & partsOfAPage : Part::QueuePanel;
        shown_.parts = (shown_.parts & ~partsOfAPresentation) | (kept & partsOfAPresentation);
    }
    onOptionsChanged();
}

void Session::onOptionChosen(View before)
{
    rememberChoices(before != shown_.view);
    flyFrom(before);
    onOptionsChanged();
}

void Session::flyFrom(View before)
{
    constexpr double seconds = 1.5;
    if (before == shown_.view)
        return;
    const bool flies =
        (before == View::Graph || shown_.view == View::Graph) && preferences_.isOn(Option::Motion);
    shown_.viewBefore = before;
    if (kindOf(before).spreadsStates || kindOf(shown_.view).spreadsStates)
        set(&Shown::viewpoint,
            {shown_.viewpoint.yaw, shown_.viewpoint.pitch}); // The board has another size there.
    flight_.run(flies ? seconds : 0);
    announce(&Session::glided);
}

void Session::onModeChanged()
{
    flight_.stop();
    game_.setWatched(shown_.mode == Mode::Play);
    applyChoices();
    keepScore();
    rebuild([this] {
        shown_.pointed.reset();
        shown_.inspected.reset();
        for (Player* player : {&searchPlayer_, &solutionPlayer_})
            player->seek(player->position());
    });
    document_.endStroke();
    emit modeChanged();
}

void Session::onMapChanged(bool isSmallEdit)
{
    movePlace(isSmallEdit);
    shown_.memory.reset();
    if (!isSmallEdit)
        shown_.annotations.clear();
    const Viewpoint viewpoint = placeOwed_.value().viewpoint;
    try {
        // Duplicating or reordering maps leaves the one on show as it was.
        if (isSmallEdit || !shown_.level.isCopyOf(document_.current()))
            shown_.level = document_.current();
        leaveRaceThatCannotRun();
        analyser_.analyse(shown_.level, isSmallEdit);
    } catch (const std::bad_alloc&) {
        shown_.level = SharedLevel::borrowing(document_.current());
        analyser_.giveUp();
    }
    set(&Shown::viewpoint, viewpoint);

    const std::pair before(shown_.view,
                           shown_.parts); // Another map may have other views and panels.
    applyChoices();
    if (before != std::pair(shown_.view, shown_.parts))
        onOptionsChanged();
}

/// A program's log is of one map, and a mistake may be one puzzle's.
void Session::leaveRaceThatCannotRun()
{
    const auto canRun = [this](const Entrant& entrant) { return entrant.canRunOn(shown_.level); };
    if (!std::ranges::all_of(shown_.race, canRun))
        set(&Shown::race, {});
}

/// An edited map keeps its place, and one that was left gets its own back.
void Session::movePlace(bool isSmallEdit)
{
    Place left = placeOwed_.value_or(Place{searchPlayer_.position(), solutionPlayer_.position()});
    left.viewpoint = shown_.viewpoint;
    if (!isSmallEdit)
        placesLeft_[revision_] = left;
    revision_ = document_.revisionOf(document_.currentIndex());
    placeOwed_ = isSmallEdit ? left : placesLeft_[revision_];
}

/// Another search is seen from its beginning, or if the last one was at its end, at its end.
void Session::onChoiceChanged()
{
    if (shown_.choice() != analyser_.choice()) {
        const bool wasAtEnd = searchPlayer_.position() > 0
            && searchPlayer_.position() == searchTrack_.lastTick()
            && shown_.race.empty() == analyser_.choice().race.empty();
        placeOwed_ = placeOwed_.value_or(Place{wasAtEnd ? std::numeric_limits<Tick>::max() : 0});
        applyChoices();
        analyser_.choose(shown_.level, shown_.choice());
    }
    onOptionsChanged();
}

void Session::onFindingsChanged()
{
    rebuild([this] {
        shown_.pointed.reset();
        shown_.inspected.reset();
        const Place place =
            findings().analysis() ? std::exchange(placeOwed_, {}).value_or(Place()) : Place();
        searchPlayer_.seek(std::min(place.inSearch, searchTrack_.lastTick()));
        solutionPlayer_.seek(std::min(place.inSolution, solutionTrack_.lastTick()));
        game_.start(findings().analysis());
    });
    emit findingsChanged();
}

void Session::onOptionsChanged()
{
    applyChoices();
    const bool isAnimated = preferences_.isOn(Option::Motion);
    rebuild([&] {
        for (Player* player : {&searchPlayer_, &solutionPlayer_}) {
            player->setAnimated(isAnimated);
            if (player->position() > player->track().lastTick())
                player->seek(player->track().lastTick());
        }
        game_.setAnimated(isAnimated);
    });
    emit optionsChanged();
}

void Session::keepScore()
{
    if (shown_.mode != Mode::Play)
        return;
    Scores scores(preferences_.settings());
    if (const Analysis* won = game_.won(); won && !game_.play().played.moves.empty())
        scores.record(*won->level(), costOfRoute(won->puzzle(), won->map(), game_.play().played),
                      helpedOn_.contains(revision_));
    shown_.standing = {document_.count() > 1, scores.bestOn(*shown_.level),
                       scores.bestUnaidedOn(*shown_.level)};
}

void Session::noteHelp()
{
    if (findings().analysis() && !shown_.isAnswerHidden && givesRouteAway(shown_, searchTrack_))
        helpedOn_.insert(revision_);
}

Parts Session::unrememberedParts() const
{
    return (viewsOfPage_ ? partsOfAPage : Parts())
        | (isPresenting_ ? partsOfAPresentation : Parts());
}

Parts Session::withStandInsSwapped(Parts parts) const
{
    for (const auto& [part, standIn] : standIns_) {
        const bool isOn = parts.testFlag(part);
        parts.setFlag(part, parts.testFlag(standIn)).setFlag(standIn, isOn);
    }
    return parts;
}

void Session::rememberChoices(bool isViewChosen)
{
    const Parts unremembered = unrememberedParts();
    const Parts parts =
        withStandInsSwapped((withStandInsSwapped(preferences_.parts()) & unremembered)
                            | (shown_.parts & ~unremembered));
    if (!viewsOfPage_ && isViewChosen)
        preferences_.setViewIn(shown_.mode, shown_.view);
    else if (viewsOfPage_)

        viewsOfPage_->at(static_cast<std::size_t>(shown_.mode)) = shown_.view;
    const Language language = shown_.language; // Changing a preference applies all the others.
    if (codeOfPage_)
        codeOfPage_ = language;
    preferences_.setParts(parts);
    if (!codeOfPage_ && language != preferences_.language())
        preferences_.setLanguage(language);
}

void Session::applyChoices()
{
    const View view = viewsOfPage_ ? viewsOfPage_->at(static_cast<std::size_t>(shown_.mode))
                                   : preferences_.viewIn(shown_.mode);
    shown_.view = !shown_.canHave(view) ? View::Flat : shown_.offers(view) ? view : View::ThreeD;

    standIns_.clear();
    if (shown_.isWide())
        standIns_ = {{Part::QueuePanel, Part::QueueBesideWideView},
                     {Part::CodePanel, Part::CodeBesideWideView}};
    if (!shown_.puzzle().isMapless()
        && (shown_.puzzle().planeCount() == 1 || shown_.view == View::ThreeD))
        standIns_.emplace_back(Part::VisitedPanel, Part::VisitedIfAsked);
    const Parts unremembered = unrememberedParts();
    shown_.parts =
        (shown_.parts & unremembered) | (withStandInsSwapped(preferences_.parts()) & ~unremembered);
    shown_.language = codeOfPage_.value_or(preferences_.language());
}

void Session::rebuild(const std::function<void()>& change)
{
    isRebuilding_ = true;
    searchTrack_ = searchTrackOf(shown_, findings());
    solutionTrack_ = solutionTrackOf(shown_, findings());
    change();
    isRebuilding_ = false;
    announce(&Session::changed);
}

void Session::announce(void (Session::*signal)())
{
    if (isRebuilding_)
        return;
    shown_.playhead = player().playhead();
    shown_.play = game_.play();
    shown_.flight = flight_.value();
    emit(this->*signal)();
}

} // namespace gridwave
