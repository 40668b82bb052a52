#pragma once

#include "app/controls/widgets.h"
#include "app/panels/state_list.h"

namespace gridwave {

/// The moves of the solution, or in Play mode those made so far.
class MovesPanel : public Panel {
    Q_OBJECT

public:
    explicit MovesPanel(Session& session);

private:
    using Shown = std::tuple<const Route*, int, int>;

    const Route* route() const;
    int currentRow() const;
    StateRow rowAt(int row) const;
    void refresh();

    Session& session_;
    StateList* list_;
    Shown shown_;
};

} // namespace gridwave
