#pragma once

#include "app/controls/actions.h"

#include <QScrollArea>

class QBoxLayout;

namespace gridwave {

/// The drawing tools, the puzzle's tiles, and the commands that reshape the map.
class ToolsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ToolsPanel(const Actions& actions);

private:
    void addButtons(const QString& heading, const QStringList& ids);
    void addTile(QAction* action);

    const Actions& actions_;
    QBoxLayout* column_;
};

} // namespace gridwave
