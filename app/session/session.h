#pragma once

#include "app/document/document.h"
#include "app/playback/analyser.h"
#include "app/playback/player.h"
#include "app/session/game.h"
#include "app/session/preferences.h"

namespace gridwave {

enum class Mode : std::uint8_t { Draw, Search, Solution, Play };

/// What one window is showing: the mode, the current map's search, and the moment in it.
/// Every view reads from here, so they cannot disagree.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Document& document, Preferences& preferences);

    Document& document() const { return document_; }
    Preferences& preferences() const { return preferences_; }
    const Theme& theme() const
    {
        return isPresenting_ ? Theme::highContrast() : preferences_.theme();
    }
    const Puzzle& puzzle() const { return *document_.current().puzzle; }

    /// A preference, unless something has been put in its place for a while.
    bool isOn(Option option) const { return standIns_.value(option, preferences_.isOn(option)); }
    void set(Option option, bool isOn);
    /// Lets a lesson set the view without touching what the user has chosen.
    void setStandIns(const QMap<Option, bool>& options);
    Extent extent() const
    {
        return isOn(Option::FloodWholeMap) ? Extent::WholeMap : Extent::ToTarget;
    }

    bool isPresenting() const { return isPresenting_; }
    void setPresenting(bool isPresenting);
    bool isAnswerHidden() const { return isAnswerHidden_; }
    void setAnswerHidden(bool isHidden);
    /// An answer as it may be shown.
    Answer shown(Answer answer) const;

    Mode mode() const { return mode_; }
    void setMode(Mode mode);

    bool is3d() const;
    void set3d(bool is3d);

    /// During a stroke these may be a moment behind the map.
    const Findings& findings() const { return analyser_.findings(); }

    const Analyser& analyser() const { return analyser_; }
    void stopSearching() { analyser_.stop(); }
    void searchAgain() { onMapChanged(false); }

    /// Null while the search runs, and for an unfinished map.
    const Analysis* analysis() const;

    /// The player of the mode's track; outside Solution mode, the search's.
    Player& player() { return mode_ == Mode::Solution ? solutionPlayer_ : searchPlayer_; }
    const Player& player() const
    {
        return mode_ == Mode::Solution ? solutionPlayer_ : searchPlayer_;
    }

    const SearchTrack& searchTrack() const { return searchTrack_; }
    const SolutionTrack& solutionTrack() const { return solutionTrack_; }
    void setStepSize(StepSize stepSize);
    void setStepsByFrame(bool stepsByFrame);

    /// The search at this moment; nothing outside Search mode.
    const std::optional<Frame>& frame() const { return frame_; }

    Game& game() { return game_; }
    const Game& game() const { return game_; }

    /// The state under the mouse, in whichever view.
    std::optional<State> pointed() const { return pointed_; }
    void setPointed(std::optional<State> state);

    /// The cell whose states are listed.
    std::optional<Cell> inspected() const { return inspected_; }
    void setInspected(std::optional<Cell> cell);

    Scene scene() const;
    QString sentence() const;

signals:
    void modeChanged();
    void findingsChanged();
    /// An option, the theme, presenting or the hiding of the answer.
    void optionsChanged();
    /// Follows the three above, and anything else that alters the scene or the sentence.
    void changed();

    /// Only the picture moved on, within a step.
    void glided();

    void pointedChanged();

private:
    void onMapChanged(bool isSmallEdit);
    void onFindingsChanged();
    void onOptionsChanged();
    bool isSolutionHidden() const { return isAnswerHidden_ && mode_ == Mode::Solution; }
    void rebuildTracks();
    void refresh();
    Option solidOption() const;
    Scene drawingScene() const;
    QString drawingSentence() const;

    Document& document_;
    Preferences& preferences_;
    Mode mode_ = Mode::Search;
    Landmarks landmarks_;
    Analyser analyser_;
    SearchTrack searchTrack_;
    SolutionTrack solutionTrack_;
    Player searchPlayer_{searchTrack_};
    Player solutionPlayer_{solutionTrack_};
    Game game_;
    std::optional<Frame> frame_;
    std::optional<State> pointed_;
    std::optional<Cell> inspected_;
    QMap<Option, bool> standIns_;
    bool isPresenting_ = false;
    bool isAnswerHidden_ = false;
    bool isRebuilding_ = false;
};

/// Such as "Shortest: 10 moves" or "No route".
QString answerText(Answer answer);

} // namespace gridwave
