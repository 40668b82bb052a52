#pragma once

#include "app/editor/document/document.h"
#include "app/editor/playback/analyser.h"
#include "app/editor/playback/player.h"
#include "app/editor/session/game.h"
#include "app/editor/session/preferences.h"

#include <map>
#include <set>

namespace gridwave {

/// Keeps one window's `Shown` up to date with its document, its preferences, its players and its
/// game, and says when it has changed.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Document& document, Preferences& preferences);

    const Shown& shown() const { return shown_; }
    const Findings& findings() const { return analyser_.findings(); }
    Scene scene() const { return sceneOf(shown_, findings()); }
    const Theme& theme() const
    {
        return isPresenting_ ? Theme::highContrast() : preferences_.theme();
    }

    /// Changes one field, as in `set(&Shown::mode, Mode::Draw)`. The level, the playhead and the
    /// play are not set here: they follow the document, the player and the game.
    template <typename Field>
    void set(Field Shown::*field, std::type_identity_t<Field> value)
    {
        if (shown_.*field != value)
            follow(std::exchange(shown_.*field, std::move(value)));
    }

    /// Takes on a lesson's page. Until `leavePages`, what a page decides is not remembered.
    void showPage(const Shown& page, std::optional<Language> code = {});
    void leavePages();

    bool isPresenting() const { return isPresenting_; }
    void setPresenting(bool isPresenting);

    Document& document() const { return document_; }
    Preferences& preferences() const { return preferences_; }
    Analyser& analyser() { return analyser_; }
    /// The player of the mode's track; outside Solution mode, the search's.
    Player& player() { return shown_.mode == Mode::Solution ? solutionPlayer_ : searchPlayer_; }
    Game& game() { return game_; }

signals:
    void modeChanged();
    void findingsChanged();
    /// A part, the view, the method, the theme, presenting or the hiding of the answer.
    void optionsChanged();
    /// Follows the three above, and anything else that alters the scene or the sentence.
    void changed();

    // These are not followed by `changed`.

    /// Only the picture moved on, within a step.
    void glided();
    void pointedChanged();
    void viewpointChanged();

private:
    /// Where the user was in one map.
    struct Place {
        Tick inSearch = 0;
        Tick inSolution = 0;
        Viewpoint viewpoint{};
    };

    // What a field entails goes by its type. Each of these is given the value that it had.

    void follow(Mode /*old*/) { onModeChanged(); }
    void follow(const Method* /*old*/) { onChoiceChanged(); }
    void follow(const LineUp& /*old*/) { onChoiceChanged(); }
    void follow(View old) { onOptionChosen(old); }
    void follow(Parts /*old*/) { onOptionChosen(shown_.view); }
    void follow(Language /*old*/) { onOptionChosen(shown_.view); }
    void follow(bool /*old*/) { onOptionChosen(shown_.view); }
    void follow(std::optional<State> /*old*/) { emit pointedChanged(); }
    void follow(Viewpoint /*old*/) { emit viewpointChanged(); }
    /// Any other alters only the scene or the steps.
    template <typename Field>
    void follow(const Field& /*old*/)
    {
        rebuild([] {});
    }

    void onOptionChosen(View before);

    void onModeChanged();
    void onMapChanged(bool isSmallEdit);
    void leaveRaceThatCannotRun();
    void movePlace(bool isSmallEdit);
    void onChoiceChanged();
    void onFindingsChanged();
    void onOptionsChanged();
    void keepScore();
    void noteHelp();
    Parts unrememberedParts() const;
    Parts withStandInsSwapped(Parts parts) const;
    void rememberChoices(bool isViewChosen);
    void applyChoices();
    void flyFrom(View before);
    /// Views must not see a new search with an old position, so `change` signals nothing.
    void rebuild(const std::function<void()>& change);
    void announce(void (Session::*signal)());

    Document& document_;
    Preferences& preferences_;
    Shown shown_;
    std::optional<ViewsByMode> viewsOfPage_; ///< Set while a lesson's pages are shown.
    std::optional<Language> codeOfPage_;
    Analyser analyser_;
    SearchTrack searchTrack_;
    SolutionTrack solutionTrack_;
    Player searchPlayer_{searchTrack_};
    Player solutionPlayer_{solutionTrack_};
    Game game_;
    Tween flight_;
    std::map<Revision, Place> placesLeft_;
    std::set<Revision> helpedOn_;    ///< The maps whose solution, or a hint to it, has been shown.
    Revision revision_ = 0;          ///< Of the map that is shown.
    std::optional<Place> placeOwed_; ///< To go to once that map has been searched.
    /// The panels that are remembered under other names here, each with that name.
    std::vector<std::pair<Part, Part>> standIns_;
    bool isPresenting_ = false;
    bool isRebuilding_ = false;
};

} // namespace gridwave
