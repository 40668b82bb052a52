#pragma once

#include "app/canvas/scene_view.h"
#include "app/session/session.h"
#include "core/mistakes/variant_run.h"

class QLabel;

namespace gridwave {

/// One of the two searches: its line of code, its answer, its board, its queue and a sentence.
class ComparedSide : public QWidget {
    Q_OBJECT

public:
    ComparedSide(bool isRight, const Session& session, const Player& player);

    SceneView& board() const { return *board_; }
    void setCode(const QString& code);
    void setResult(std::optional<Result> result, bool isCorrect);
    void setFrame(std::optional<Frame> frame, bool tellsAnswer);

private:
    std::optional<Frame> frame_;

    QLabel* answer_;
    QLabel* code_;
    SceneView* board_;
    QLabel* sentence_;
};

} // namespace gridwave
