#pragma once

#include "app/controls/widgets.h"
#include "app/panels/state_list.h"

namespace gridwave {

/// The queue from front to back, under the state that has just left it.
class QueuePanel : public Panel {
    Q_OBJECT

public:
    explicit QueuePanel(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int rowCount() const;
    StateRow rowAt(int row) const;
    void refresh();
    void revealPointed();

    Session& session_;
    StateList* list_;
    StateList* back_; ///< Keeps the last row in sight when the list is too long to show it.
    QLabel* counts_;
};

} // namespace gridwave
