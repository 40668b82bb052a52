#pragma once

#include "app/editor/canvas/scene_view.h"
#include "core/exercises/exercise_types.h"

namespace gridwave {

/// The map of an exercise, on which states, moves or cells are chosen.
class ExerciseBoard : public SceneView {
    Q_OBJECT

public:
    explicit ExerciseBoard(const Theme& theme);

    /// Shows it as it is now, and forgets the last wrong choice. It must outlive the showing.
    void show(const Exercise& exercise, bool takesChoices);
    void showWrong(State state);
    Tile tile() const { return tile_; }
    void setTile(Tile tile) { tile_ = tile; }
    /// Where states have memories, a click means the state with this one.
    int memory() const { return memory_; }
    void setMemory(int memory);
    std::optional<Scene> scene() const;
    /// The blank that a number would be written in.
    std::optional<State> picked() const { return picked_; }

signals:
    void chosen(const gridwave::Response& response);
    void memoryChanged();
    void blankPicked();

protected:
    void paintOver(const PaintContext& context) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Puzzle& puzzle() const { return *puzzle_; }
    bool asksForStates() const
    {
        return answering_ == Answering::States || answering_ == Answering::Numbers;
    }
    /// Every state that could be meant, whether the rules allow it or not.
    std::vector<State> candidates() const;
    /// Those of them that are not yet drawn as something else.
    std::vector<State> offered() const;
    State stateNear(QPointF point) const;
    State figureStateAt(QPointF point) const;
    QPainterPath outlineOf(State state) const;
    State waitingStateDrawnAt(State place) const;
    void choose(State state);
    void pickNextBlank();
    void moveCursor(Move move);
    void paintLabel(const PaintContext& context, const StateLabel& label) const;
    void paintMarker(const PaintContext& context, State state, const QBrush& fill,
                     const QPen& pen) const;
    void paintAskedMove(const PaintContext& context) const;
    void paintWrong(const PaintContext& context) const;

    std::optional<Situation> situation_;
    std::shared_ptr<const Puzzle> puzzle_;
    int memory_ = 0;
    std::vector<int> memories_{0};
    Answering answering_{};
    bool paintsFreely_ = false;
    bool takesChoices_ = false;
    Tile tile_ = Tile::Blocked;
    std::optional<State> pointed_;
    std::optional<State> wrong_;
    std::optional<State> picked_;
};

} // namespace gridwave
