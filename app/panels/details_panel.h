#pragma once

#include "app/controls/widgets.h"
#include "app/document/document.h"

class QLineEdit;
class QPlainTextEdit;

namespace gridwave {

/// The current map's title and notes.
class DetailsPanel : public Panel {
    Q_OBJECT

public:
    explicit DetailsPanel(Document& document);

    void editTitle();
    QSize sizeHint() const override { return {300, 190}; }

signals:
    /// The user is done typing.
    void finished();

private:
    void takeNotes();
    void refresh();

    Document& document_;
    QLineEdit* title_;
    QPlainTextEdit* notes_;
};

} // namespace gridwave
