#pragma once

#include "core/formats/reader.h"

#include <QMap>
#include <QString>

#include <variant>

namespace gridwave {

/// Why a text could not be opened: a fault at a place in it, or else a reason from the system.
struct Refusal {
    std::optional<Diagnostic> diagnostic{};
    QString reason{};
    QMap<int, QString> excerpt{}; ///< The lines around the fault, by number.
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
};

struct Loaded {
    Reading reading;
    Fingerprint fingerprint;
};

using LoadResult = std::variant<Loaded, Refusal>;

LoadResult loadFile(const QString& path, const GoOn& goOn = always);
LoadResult loadText(const QByteArray& original, const GoOn& goOn = always);

Fingerprint fingerprintOf(const QString& path);
Fingerprint fingerprintOf(std::string_view bytes);

/// Replaces the file whole or not at all. Gives the reason if it fails.
[[nodiscard]] std::optional<QString> writeAtomically(const QString& path, std::string_view bytes);

/// The format that a file's ending asks for.
Format formatFor(const QString& path);

} // namespace gridwave
