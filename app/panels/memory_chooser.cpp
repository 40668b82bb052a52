#include "app/panels/memory_chooser.h"

#include "app/wording/puzzle_wording.h"

namespace gridwave {

MemoryChooser::MemoryChooser()
{
    setObjectName("memory");
    setAccessibleName(tr("Whose board is shown"));
    setToolTip(tr("Whose board is shown (, and .)"));
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(140, 32);
    setMaxVisibleItems(20);
    addItem(tr("Current keys"));
    connect(this, &QComboBox::activated, this, [this](int index) {
        emit memoryChosen(index == 0
                              ? std::nullopt
                              : std::optional(listed_.at(static_cast<std::size_t>(index - 1))));
    });
}

void MemoryChooser::display(const std::optional<Frame>& frame, std::optional<int> chosen)
{
    const bool hasChoice = frame && frame->puzzle().memoryCount() > 1;
    setVisible(hasChoice);
    if (!hasChoice)
        return;
    std::vector<int> memories = frame->memoriesReached();
    if (chosen && std::ranges::count(memories, *chosen) == 0) // The search has been stepped back.
        memories.push_back(*chosen);

    // From one step to the next, the list only grows or shrinks at its end.
    const auto kept = std::ranges::mismatch(listed_, memories).in2;
    while (count() > 1 + (kept - memories.begin()))
        removeItem(count() - 1);
    for (auto memory = kept; memory != memories.end(); ++memory)
        addItem(boardName(frame->puzzle(), frame->puzzle().planeOf(0, *memory)));
    listed_ = std::move(memories);
    setCurrentIndex(
        chosen ? 1 + static_cast<int>(std::ranges::find(listed_, *chosen) - listed_.begin()) : 0);
}

} // namespace gridwave
