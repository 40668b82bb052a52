#pragma once

#include "app/editor/controls/actions.h"
#include "app/editor/session/shown.h"

#include <QToolButton>

namespace gridwave {

/// A menu of the methods and the mistakes, with a tick beside those that are in the race.
class RaceChooser : public QToolButton {
    Q_OBJECT

public:
    explicit RaceChooser(const Actions& actions);

    void display(const LineUp& lineUp, const SharedLevel& level);

signals:
    void lineUpChosen(const gridwave::LineUp& lineUp);

private:
    void fillMenu();
    void addEntrant(QMenu& menu, const Entrant& entrant);

    const Actions& actions_;
    LineUp lineUp_;
    SharedLevel level_;
};

} // namespace gridwave
