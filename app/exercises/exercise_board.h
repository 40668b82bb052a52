#pragma once

#include "app/canvas/scene_view.h"
#include "core/exercises/exercise.h"

namespace gridwave {

/// The map of an exercise, on which states, moves or cells are chosen.
class ExerciseBoard : public SceneView {
    Q_OBJECT

public:
    explicit ExerciseBoard(const Theme& theme);

    /// Forgets the last wrong choice.
    void show(const Worktop& worktop, ExerciseKind kind, bool takesChoices);
    void showWrong(State state);
    void setTile(Tile tile) { tile_ = tile; }
    /// Where states have memories, a click means the state with this one.
    int memory() const { return memory_; }
    int memoryCount() const { return worktop_ && asksForStates() ? puzzle().memoryCount() : 1; }
    void setMemory(int memory);
    std::optional<Scene> scene() const;

signals:
    void chosen(const gridwave::Response& response);
    void memoryChanged();

protected:
    void paintOver(const PaintContext& context) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Puzzle& puzzle() const { return *puzzle_; }
    bool asksForStates() const { return isAnsweredWithStates(kind_); }
    /// Every state that could be meant, whether the rules allow it or not.
    std::vector<State> candidates() const;
    /// Those of them that are not yet drawn as something else.
    std::vector<State> offered() const;
    State stateNear(QPointF point) const;
    void choose(State state);
    void paintMarker(const PaintContext& context, State state, const QBrush& fill,
                     const QPen& pen) const;
    void paintAskedMove(const PaintContext& context) const;

    std::optional<Worktop> worktop_;
    std::shared_ptr<const Puzzle> puzzle_;
    int memory_ = 0;
    ExerciseKind kind_{};
    bool takesChoices_ = false;
    Tile tile_ = Tile::Blocked;
    std::optional<State> pointed_;
    std::optional<State> wrong_;
};

} // namespace gridwave
