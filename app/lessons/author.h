#pragma once

#include "app/files/recovery.h"
#include "app/lessons/lesson.h"

namespace gridwave {

/// A teacher's own lesson. A page goes straight to its file; until then it has a recovery copy.
class Author : public QObject {
    Q_OBJECT

public:
    explicit Author(QWidget& window);

    /// Empty until the first page is added.
    const QString& path() const { return path_; }

    // `folder` is where to look for a file first.
    void addPage(const Page& blank, const QString& folder);
    void edit(const QString& folder, const Theme& theme);
    bool restore(std::shared_ptr<RecoveryFile> file, const QString& folder, const Theme& theme);

    /// Asks about a page that was begun and not added. False if it is still wanted.
    bool mayDiscard();

signals:
    void reported(const QString& message);

private:
    void keepDraft(const Page& page);
    bool hasDraft() const { return !draft_.text.isEmpty() || draft_.question; }
    void askForPage(Page begun);
    void noteSaved(const QString& path);
    QString askForPath(const QString& folder) const;
    /// Says what went wrong, if anything did.
    bool attempt(const QString& failure, const std::function<void()>& work) const;

    QWidget& window_;
    QString path_;
    Page draft_; ///< The words of a page that was begun and cancelled.
    QString folder_;
    Autosaver autosaver_;
};

} // namespace gridwave
