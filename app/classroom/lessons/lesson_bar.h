#pragma once

#include "app/classroom/lessons/position_view.h"
#include "app/classroom/lessons/tutor.h"
#include "app/editor/controls/actions.h"

namespace gridwave {

/// Puts the tutor's position into words, in a column beside the board.
class LessonBar : public PositionView {
    Q_OBJECT

public:
    LessonBar(Tutor& tutor, const Actions& actions);

    void arrange(bool isPresenting) override;

private:
    void showPage();
    QList<Prompt::Choice> choicesOf(const Question& question) const;

    Tutor& tutor_;
    QToolButton* mistake_;
};

} // namespace gridwave
