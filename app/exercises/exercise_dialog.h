#pragma once

#include "app/exercises/exercise_board.h"
#include "app/presenting/stage_dialog.h"
#include "app/session/progress.h"
#include "core/exercises/exercise_code.h"

#include <map>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace gridwave {

/// The exercises, one at a time. The core sets and marks them; this only shows and listens.
class ExerciseDialog : public StageDialog {
    Q_OBJECT

public:
    /// It begins with the session's puzzle, if that has exercises.
    ExerciseDialog(QWidget* parent, Session& session);

    void start(ExerciseCode code);
    const Exercise& exercise() const { return *exercise_; }

private:
    /// An exercise as it was when the student turned to another.
    struct LeftExercise {
        ExerciseCode code;
        std::unique_ptr<Exercise> exercise;
        bool isScored = true;
    };

    void arrange(bool isPresenting) override;
    void addCommands();
    void addTileCommands();
    void addMemoryCommands();
    QWidget* makeChooser();
    void makeStage();
    QBoxLayout* makeButtons();

    void startFresh(const Puzzle& puzzle, ExerciseKind kind);
    void startTypedCode();
    void returnTo(const Puzzle& puzzle, ExerciseKind kind);
    void takeUp(LeftExercise next);
    void showStep();
    void respond(const Response& response);
    void showModelAnswer();
    void take(const Mark& mark);
    void showFeedback(const QString& text, const char* role);
    void refresh();
    void listScores();

    StudentProgress progress_;
    ExerciseCode code_;
    std::unique_ptr<Exercise> exercise_;
    bool isScored_ = true;
    std::map<std::pair<const Puzzle*, ExerciseKind>, LeftExercise> left_;
    Tile tile_ = Tile::Blocked;
    Actions& actions_ = commands();
    QListWidget* kinds_ = nullptr;
    QLineEdit* codeField_;
    QLabel* title_;
    QLabel* score_;
    QLabel* task_;
    QLabel* tip_;
    QLabel* feedback_;
    ExerciseBoard* board_;
    QWidget* queue_ = nullptr;
    QWidget* heading_ = new QWidget;
    QWidget* buttons_ = new QWidget;
    QGridLayout* stage_ = nullptr;
};

} // namespace gridwave
