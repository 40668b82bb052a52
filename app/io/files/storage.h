#pragma once

#include "app/io/files/staging.h"
#include "core/formats/reader.h"

#include <QByteArray>
#include <QString>

#include <variant>

namespace gridwave {

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

/// Whether a text needs nobody to name its encoding.
bool isUnicode(const QByteArray& bytes);

/// Why a text could not be opened: a fault at a place in it, or else a reason from the system.
struct Refusal {
    std::optional<Diagnostic> diagnostic{};
    QString reason{};
    QByteArray bytes{}; ///< What was read, for someone to say what it means.
};

/// Tells one content of a file from another. Empty for a file that cannot be read.
using Fingerprint = QByteArray;

/// The file that a document came from or was last saved to.
struct Origin {
    QString path{}; ///< Empty if there is none.
    Format format = Format::Gridwave;
    Fingerprint fingerprint{};

    // What the file holds that saving over it would drop; see `Reading`.
    bool hasOtherText = false;
    bool hasOtherSymbols = false;
    bool hasOtherLayout = false;
    bool hasOtherEncoding = false;

    Framing framing{}; ///< Saving keeps it, for the program that reads the file.
};

/// The maps of a text, and what is needed to save them again without harm.
struct Loaded : Reading {
    QByteArray bytes{};
    Fingerprint fingerprint{};
    bool hasOtherEncoding = false; ///< Than UTF-8 or UTF-16, so its words may have been misread.

    Origin originAt(const QString& path) const;
};

using LoadResult = std::variant<Loaded, Refusal>;

/// A file's bytes. Giving up works even while a pipe or a network drive keeps us waiting.
std::variant<QByteArray, Refusal> readBytes(const QString& path,
                                            const OnProgress& onProgress = always);

LoadResult loadFile(const QString& path, const ReadOptions& options = {},
                    const OnProgress& onProgress = always);
LoadResult loadText(const QByteArray& bytes, const ReadOptions& options = {},
                    const OnProgress& onProgress = always);

/// Lines `first` to `last` of a text, counted from 1, or as many of them as can be decoded.
QStringList linesOf(const QByteArray& bytes, const std::string& encoding, int first, int last);

Fingerprint fingerprintOf(const QString& path);
Fingerprint fingerprintOf(std::string_view bytes);

/// The format that a file's ending asks for.
Format formatFor(const QString& path);

bool isLessonPath(const QString& path);
bool isHandInPath(const QString& path);
/// A homework, or a hand-in for one.
bool isHomeworkPath(const QString& path);

} // namespace gridwave
