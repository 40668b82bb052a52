#pragma once

#include "app/editor/controls/widgets.h"
#include "app/editor/panels/state_list.h"

namespace gridwave {

/// The frontier in the order of leaving, under the state that has just left it; or the
/// textbook's table.
class QueuePanel : public Panel {
    Q_OBJECT

public:
    QueuePanel();

    void display(std::optional<Frame> frame, bool isTable, const Theme& theme);
    void setPointed(std::optional<State> pointed);

    QSize minimumSizeHint() const override;

signals:
    void pointedAt(std::optional<gridwave::State> state);
    void cellChosen(gridwave::Cell cell);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool hasTwoQueues() const { return frame_ && frame_->frontier() == Frontier::TwoQueues; }
    int rowCount(Side side = Side::Start) const;
    StateRow rowAt(int row, Side side = Side::Start) const;
    StateRow pinnedRow() const;
    bool placeTable(int places);
    void fitRows();
    void refresh();

    std::optional<Frame> frame_;
    bool isTable_ = false;
    int firstListed_ = 0; ///< Of a table that is longer than a list may be.
    int firstInSight_ = 0;
    const Theme* theme_ = &Theme::light();
    std::optional<State> pointed_;
    QWidget* sign_;
    QLabel* caption_;
    QWidget* headings_;
    StateList* list_;
    QLabel* secondHeading_;
    StateList* second_; ///< The target's, of two queues.
    StateList* back_;   ///< Keeps the last row in sight when the list is too long to show it.
};

} // namespace gridwave
