#pragma once

#include "app/editor/document/document.h"
#include "app/editor/session/preferences.h"
#include "app/io/files/file_dialogs.h"

namespace gridwave {

/// Writes a document to files, asking first whenever that would lose something.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document& document, Preferences& preferences, QWidget& window);

    const Origin& origin() const { return origin_; }
    void setOrigin(Origin origin);
    QString documentName() const;

    /// The document's folder, or else the last one used.
    QString folder() const;
    /// A name for what is made from the document, in that folder and without an ending.
    QString pathStem() const;

    // These three give false if the work is still unsaved and wanted.
    bool save();
    bool saveAs();
    bool mayDiscard();

    /// Asks first if the format would leave something out.
    bool mayExport(Format format) const
    {
        return consentToLosses(format, false, true) == Consent::Given;
    }
    /// Gives the fingerprint of what was written, or says why nothing was.
    std::optional<Fingerprint> write(const QString& path,
                                     const std::function<std::string()>& makeText) const;
    QString suggestedPath(Format format, const QString& suffix = {}) const;

signals:
    void originChanged();
    /// The last chance for work that is not in the document to join it.
    void aboutToDiscard();
    void reported(const QString& message);

private:
    std::string textAs(Format format) const;
    bool saveTo(const QString& path, Format format);
    QStringList whatOnlyOriginHolds() const;
    Consent consentToLosses(Format format, bool replacesOrigin, bool isExport) const;

    Document& document_;
    Preferences& preferences_;
    QWidget& window_;
    Origin origin_;
};

} // namespace gridwave
