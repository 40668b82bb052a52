#pragma once

#include "app/controls/actions.h"
#include "app/controls/widgets.h"
#include "app/session/session.h"

#include <QProgressBar>

namespace gridwave {

/// Appears during a long search, with a button that stops it.
class SearchProgress : public QWidget {
public:
    SearchProgress(const Session& session, const Actions& actions)
    {
        auto* bar = new QProgressBar;
        bar->setAccessibleName(Session::tr("Progress of the search"));
        bar->setTextVisible(false);
        bar->setFixedWidth(120);
        QToolButton* stop = buttonFor(actions["stop-search"]);
        stop->setIconSize({16, 16});
        setObjectName("search-progress");
        setLayout(rowOf({nullptr, plainLabel(Session::tr("Searching"), "faint"), bar, stop}));
        connect(&session, &Session::changed, this, [this, bar, &session] {
            const std::optional<int> percent = session.analyser().percentDone();
            bar->setValue(percent.value_or(0));
            setVisible(percent.has_value());
        });
    }
};

} // namespace gridwave
