#pragma once

#include "app/document/document.h"
#include "app/document/storage.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <future>

namespace gridwave {

/// One window's copy of its unsaved work. Whoever holds the lock owns the copy, so a copy whose
/// lock can be taken was left by a program that died.
class RecoveryFile {
public:
    /// A new one, in the folder for the user's application data.
    RecoveryFile();

    /// The copies that no running window owns, oldest first, each now locked by the caller.
    static std::vector<std::shared_ptr<RecoveryFile>> abandoned();

    QString path() const { return stem_ + ".gridwave"; }
    QDateTime savedAt() const;

    Origin origin() const;

    [[nodiscard]] std::optional<QString> write(const Levels& levels, const Origin& origin);
    void remove() const;

private:
    explicit RecoveryFile(QString stem);

    QString stem_;
    QLockFile lock_;
};

/// Keeps a document's recovery file at most a few seconds behind it, and only while it has unsaved
/// changes. A window that closes in the ordinary way leaves none.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// It goes on reading both, which must outlive it.
    Autosaver(const Document& document, const Origin& origin);
    ~Autosaver() override;

    /// Goes on with the file that the document was just restored from, so that at no moment is
    /// the work in memory only.
    void adopt(std::shared_ptr<RecoveryFile> file);

signals:
    void failed(const QString& reason);

private:
    void onDocumentChanged();
    void save();
    void discard();
    void doInTurn(std::function<void()> errand);

    const Document& document_;
    const Origin& origin_;
    std::shared_ptr<RecoveryFile> file_ = std::make_shared<RecoveryFile>();
    QTimer delay_;
    std::shared_future<void> lastErrand_;
};

} // namespace gridwave
