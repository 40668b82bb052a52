#pragma once

#include "app/lessons/lesson.h"

namespace gridwave {

/// A teacher's own lesson. Every change goes straight to its file, so there is none to lose.
class Author : public QObject {
    Q_OBJECT

public:
    Author(const Session& session, QWidget& window) : session_(session), window_(window) {}

    /// Empty until the first page is added.
    const QString& path() const { return path_; }

    // `folder` is where to look for a file first.
    void addViewAsPage(const QString& folder);
    void edit(const QString& folder);

signals:
    void reported(const QString& message);

private:
    QString askForPath(const QString& folder) const;
    /// Says what went wrong, if anything did.
    bool attempt(const QString& failure, const std::function<void()>& work) const;

    const Session& session_;
    QWidget& window_;
    QString path_;
    Page draft_; ///< The words of a page that was begun and cancelled.
};

} // namespace gridwave
