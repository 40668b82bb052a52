#pragma once

#include "app/controls/form_dialog.h"
#include "app/files/recovery.h"
#include "app/lessons/lesson_loading.h"

class QLineEdit;
class QListWidget;

namespace gridwave {

/// A lesson's title, and its pages to rewrite, reorder and remove. Like a document, it asks before
/// it loses a change, and keeps a recovery copy.
class LessonEditor : public FormDialog {
    Q_OBJECT

public:
    LessonEditor(QWidget* parent, const OpenedLesson& opened, QString folder, const Theme& theme);

    /// Takes over work that a recovery file holds.
    void adopt(std::shared_ptr<RecoveryFile> file);

    /// Shows it until the lesson is saved or given up. Gives the file that it was saved to, if any.
    QString run();
    void reject() override;

private:
    Lesson lesson() const;
    void noteChange();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    QBoxLayout* makeButtons();
    void listPages(int current);
    void editPage(int row);
    void movePage(int row, int by);

    QList<Page> pages_;
    const Theme& theme_;
    QLineEdit* title_;
    QListWidget* list_;
    Origin origin_;
    QString folder_;
    QString savedPath_;
    std::optional<Lesson> onDisk_;
    Autosaver autosaver_;
};

} // namespace gridwave
