#pragma once

#include "core/replay/frame.h"

#include <QComboBox>

namespace gridwave {

/// Chooses whose board is shown, among the sets of keys that a search has reached.
class MemoryChooser : public QComboBox {
    Q_OBJECT

public:
    MemoryChooser();

    /// With no frame, or with one memory only, it hides.
    void display(const std::optional<Frame>& frame, std::optional<int> chosen);

signals:
    void memoryChosen(std::optional<int> memory);

private:
    std::vector<int> listed_; ///< After the first entry.
};

} // namespace gridwave
