#pragma once

#include "app/base/wording/listing.h"
#include "app/editor/controls/actions.h"
#include "app/editor/controls/widgets.h"
#include "app/painting/tools/theme.h"

class QScrollArea;

namespace gridwave {

/// The search's code, with the lines that have just run lit.
class CodeView : public QWidget {
    Q_OBJECT

public:
    CodeView();

    void display(const Listing& listing, const QStringList& litTags, const Theme& theme);
    QStringList litLines() const;

    /// The middle of the first lit line, or of the first line.
    int litY() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int lineHeight() const;

    const Theme* theme_ = &Theme::light();
    std::optional<Listing> listed_;
    QList<CodeLine> lines_;
    QStringList litTags_;
};

/// The code, with a choice of its language and a button that copies a whole program.
class CodePanel : public Panel {
    Q_OBJECT

public:
    explicit CodePanel(const Actions& actions);

    /// Without a frame, no line is lit.
    void display(const Listing& listing, const std::optional<Frame>& frame, const Theme& theme);

    QSize sizeHint() const override;

private:
    void showLitLines();

    bool isEndIdle_ = false; ///< The lines that trace the route, while the search still runs.
    CodeView* view_;
    QScrollArea* scroller_;
};

} // namespace gridwave
