#pragma once

#include "app/dialogs/form_dialog.h"
#include "app/lessons/lesson.h"

class QLineEdit;
class QListWidget;

namespace gridwave {

/// A lesson's title, and its pages to rewrite, reorder and remove.
class LessonEditor : public FormDialog {
    Q_OBJECT

public:
    LessonEditor(QWidget* parent, Lesson lesson, const Theme& theme);

    Lesson lesson() const;

private:
    QBoxLayout* makeButtons();
    void listPages(int current);
    void editPage(int row);
    void movePage(int row, int by);

    QList<Page> pages_;
    const Theme& theme_;
    QLineEdit* title_;
    QListWidget* list_;
};

} // namespace gridwave
