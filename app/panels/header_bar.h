#pragma once

#include "app/controls/actions.h"
#include "app/controls/widgets.h"
#include "app/session/session.h"

namespace gridwave {

/// The modes, the map's name, the view and the answer.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    HeaderBar(const Session& session, const Actions& actions);

private:
    void refresh();

    const Session& session_;
    QWidget* pager_;
    QLabel* page_;
    ElidedLabel* title_;
    QFrame* views_;
    QLabel* answer_;
};

} // namespace gridwave
