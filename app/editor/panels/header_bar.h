#pragma once

#include "app/editor/controls/actions.h"
#include "app/editor/controls/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/playback/findings.h"
#include "app/editor/session/shown.h"

namespace gridwave {

/// The modes, the map's name, the view and the answer.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    HeaderBar(const Document& document, const Actions& actions);

    /// `shownArea` is the part of the map that the board shows.
    void display(const Shown& shown, Answer answer, Area shownArea);

private:
    void showTitle();

    const Document& document_;
    QWidget* pager_;
    QLabel* page_;
    ElidedLabel* title_;
    QFrame* views_;
    QLabel* answer_;
    std::optional<Area> shownArea_;
};

} // namespace gridwave
