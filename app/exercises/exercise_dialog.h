#pragma once

#include "app/controls/actions.h"
#include "app/exercises/exercise_board.h"
#include "app/session/progress.h"
#include "core/exercises/exercise_code.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace gridwave {

/// The exercises, one at a time. The core sets and marks them; this only shows and listens.
class ExerciseDialog : public QDialog {
    Q_OBJECT

public:
    /// It begins with `puzzle`, if that has exercises. Progress is kept in `settings`.
    ExerciseDialog(QWidget* parent, const Puzzle& puzzle, QSettings& settings, const Theme& theme);

    void start(ExerciseCode code);
    const Exercise& exercise() const { return *exercise_; }

private:
    void addCommands();
    void addTileCommands();
    QWidget* makeChooser();
    QBoxLayout* makeStage();
    QBoxLayout* makeButtons();

    void startFresh(const Puzzle& puzzle, ExerciseKind kind);
    void startTypedCode();
    void respond(const Response& response);
    void showModelAnswer();
    void take(const Mark& mark);
    void showFeedback(const QString& text, const char* role);
    void refresh();
    void listScores();

    const Theme& theme_;
    StudentProgress progress_;
    ExerciseCode code_;
    std::unique_ptr<Exercise> exercise_;
    Tile tile_ = Tile::Blocked;
    Actions actions_{*this};
    QListWidget* kinds_ = nullptr;
    QLineEdit* codeField_;
    QLabel* title_;
    QLabel* score_;
    QLabel* task_;
    QLabel* tip_;
    QLabel* feedback_;
    ExerciseBoard* board_;
    QWidget* queue_ = nullptr;
};

} // namespace gridwave
