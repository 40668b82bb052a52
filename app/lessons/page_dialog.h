#pragma once

#include "app/controls/form_dialog.h"
#include "app/lessons/lesson.h"

class QLineEdit;
class QPlainTextEdit;

namespace gridwave {

/// The words of one page, and its question if it has one.
class PageDialog : public FormDialog {
    Q_OBJECT

public:
    PageDialog(QWidget* parent, const QString& title, Page page);

    /// Asks until the fields make a page. Nothing if it is cancelled.
    std::optional<Page> askForPage(const QString& verb);
    /// As the fields stand, complete or not.
    Page page() const;
    bool isChanged() const { return page() != untouched_; }

signals:
    void changed();

private:
    QLineEdit* addLine(const QString& label, const char* name, const QString& text);
    QPlainTextEdit* addLines(const QString& label, const char* name, const QString& text,
                             int height);

    Page page_;
    Page untouched_;
    QPlainTextEdit* text_;
    QSpinBox* steps_;
    QComboBox* mistake_;
    QLineEdit* ask_ = nullptr;
    QLineEdit* right_ = nullptr;
    QPlainTextEdit* wrong_ = nullptr;
    QPlainTextEdit* why_ = nullptr;
};

} // namespace gridwave
