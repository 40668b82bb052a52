#pragma once

#include "app/controls/actions.h"
#include "app/controls/widgets.h"
#include "app/session/session.h"

namespace gridwave {

/// The sentence, above the controls of the mode.
class FooterBar : public QFrame {
    Q_OBJECT

public:
    FooterBar(Session& session, const Actions& actions);

private:
    QWidget* makeTransport(const Actions& actions);
    QWidget* makeGameControls(const Actions& actions);
    void refresh();
    QString positionText() const;
    QString scoreText() const;

    Session& session_;
    QLabel* sentence_;
    QLabel* position_;
    QLabel* score_;
    QWidget* transport_ = nullptr;
    QWidget* gameControls_ = nullptr;
    QList<QWidget*> searchOnly_;
    QWidget* solutionStepSize_ = nullptr;
    QWidget* waitButton_ = nullptr;
};

} // namespace gridwave
