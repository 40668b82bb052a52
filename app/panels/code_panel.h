#pragma once

#include "app/controls/actions.h"
#include "app/controls/widgets.h"
#include "app/session/session.h"
#include "app/wording/listing.h"

class QScrollArea;

namespace gridwave {

/// The search's code, with the lines that have just run lit.
class CodeView : public QWidget {
    Q_OBJECT

public:
    explicit CodeView(const Session& session);

    void refresh();
    QStringList litLines() const;

    /// The middle of the first lit line, or of the first line.
    int litY() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {100, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont fontThatFits() const;

    const Session& session_;
    std::optional<std::pair<Language, Extent>> listed_;
    QList<CodeLine> lines_;
    QString litTag_;
};

class CodePanel : public Panel {
    Q_OBJECT

public:
    CodePanel(const Session& session, const Actions& actions);

    QSize sizeHint() const override;

private:
    CodeView* view_;
    QScrollArea* scroller_;
};

} // namespace gridwave
