#pragma once

#include "app/controls/widgets.h"
#include "app/panels/state_list.h"

namespace gridwave {

/// The queue from front to back, under the state that has just left it.
class QueuePanel : public Panel {
    Q_OBJECT

public:
    QueuePanel();

    void display(std::optional<Frame> frame, const Theme& theme);
    void setPointed(std::optional<State> pointed);

    QSize minimumSizeHint() const override;

signals:
    void pointedAt(std::optional<gridwave::State> state);
    void cellChosen(gridwave::Cell cell);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int rowCount() const;
    StateRow rowAt(int row) const;
    void fitRows();
    void refresh();

    std::optional<Frame> frame_;
    const Theme* theme_ = &Theme::light();
    std::optional<State> pointed_;
    StateList* list_;
    StateList* back_; ///< Keeps the last row in sight when the list is too long to show it.
    QLabel* counts_;
};

} // namespace gridwave
