#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace gridwave {

/// A hidden folder beside the output, in which files are written before any takes its place.
/// Whatever is not committed vanishes with it. All failures throw `ExportError`.
class Staging {
public:
    explicit Staging(const QString& output);

    /// Where to write what is to become `destination`.
    QString add(const QString& destination);
    void commit();

private:
    QString stagedPath(qsizetype index) const;

    QTemporaryDir folder_;
    QStringList destinations_;
};

/// A file that remembers a failed write, for writers that do not check their own.
class CheckedFile : public QFile {
public:
    explicit CheckedFile(const QString& path);

    /// Throws `ExportError` unless every byte so far has been written.
    void requireWritten();

protected:
    qint64 writeData(const char* data, qint64 size) override;

private:
    QString failure_;
};

} // namespace gridwave
