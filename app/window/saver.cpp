#include "app/window/saver.h"

#include "app/dialogs/file_dialogs.h"
#include "app/dialogs/waiting.h"
#include "app/wording/messages.h"

#include <QDir>

namespace gridwave {

Saver::Saver(Document& document, Preferences& preferences, QWidget& window)
    : document_(document), preferences_(preferences), window_(window)
{
}

void Saver::setOrigin(Origin origin)
{
    origin_ = std::move(origin);
    if (!origin_.path.isEmpty())
        preferences_.addRecentFile(origin_.path);
    emit originChanged();
}

QString Saver::documentName() const
{
    return origin_.path.isEmpty() ? tr("Untitled") : nameOfFile(origin_.path);
}

QString Saver::folder() const
{
    const QString path =
        origin_.path.isEmpty() ? preferences_.recentFiles().value(0) : origin_.path;
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).path();
}

QString Saver::suggestedPath(Format format, const QString& suffix) const
{
    return QDir(folder()).filePath(QFileInfo(documentName()).completeBaseName() + suffix + u'.'
                                   + fileTypeOf(format).ending);
}

bool Saver::save()
{
    if (origin_.path.isEmpty())
        return saveAs();
    const Consent consent = consentToOverwrite();
    if (consent == Consent::ElsewhereInstead)
        return saveAs();
    return consent == Consent::Given && saveTo(origin_.path, origin_.format);
}

bool Saver::saveAs()
{
    QList<FileType> types;
    for (int format = 0; format <= static_cast<int>(Format::NestedList); ++format)
        types << fileTypeOf(static_cast<Format>(format));
    const FileToSave file =
        askForFileToSave(&window_, tr("Save As"), suggestedPath(Format::Gridwave), types);
    return !file.path.isEmpty() && saveTo(file.path, static_cast<Format>(file.type));
}

bool Saver::mayDiscard()
{
    if (!document_.isModified())
        return true;
    const int choice = ask(&window_, tr("Save the changes to %1?").arg(documentName()),
                           tr("If you don't, they will be lost."),
                           {{tr("&Save"), QMessageBox::AcceptRole},
                            {tr("&Don't Save"), QMessageBox::DestructiveRole},
                            {tr("Cancel"), QMessageBox::RejectRole}});
    return choice == 0 ? save() : choice == 1;
}

bool Saver::saveTo(const QString& path, Format format)
{
    const Consent consent =
        consentToLosses(format, QFileInfo(path) == QFileInfo(origin_.path), false);
    if (consent != Consent::Given)
        return consent == Consent::ElsewhereInstead && saveAs();
    const std::optional<Fingerprint> fingerprint =
        write(path, [&] { return textOf(document_.levels(), format); });
    if (!fingerprint)
        return false;
    document_.setModified(false);
    setOrigin({QFileInfo(path).absoluteFilePath(), format, *fingerprint});
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(origin_.path)));
    return true;
}

Saver::Consent Saver::consentToOverwrite() const
{
    if (!QFileInfo::exists(origin_.path) || fingerprintOf(origin_.path) == origin_.fingerprint)
        return Consent::Given;
    const int choice = ask(&window_, tr("%1 has changed on disk").arg(documentName()),
                           tr("It is no longer what this window opened or saved. Overwriting it "
                              "will lose the other changes."),
                           {{tr("Save &As…"), QMessageBox::AcceptRole},
                            {tr("&Overwrite"), QMessageBox::DestructiveRole},
                            {tr("Cancel"), QMessageBox::RejectRole}});
    return std::array{Consent::ElsewhereInstead, Consent::Given, Consent::Refused}.at(
        static_cast<std::size_t>(choice));
}

QStringList Saver::whatOnlyOriginHolds() const
{
    QStringList parts;
    if (origin_.hasOtherText)
        parts << tr("the text around the maps, and anything after \"0 0\"");
    if (origin_.hasOtherLayout)
        parts << tr("the file's own layout and symbols, which would become the usual ones");
    else if (origin_.hasOtherSymbols)
        parts << tr("the file's own characters for its tiles, which would become the usual ones");
    if (origin_.hasOtherEncoding)
        parts << tr("the file's own encoding: words that look garbled here would stay garbled");
    return parts;
}

Saver::Consent Saver::consentToLosses(Format format, bool replacesOrigin, bool isExport) const
{
    QStringList lost;
    for (const Loss loss : lossesOf(document_.levels(), format))
        lost << lossPhrase(loss);
    const bool holdsEverything = lost.isEmpty();
    if (replacesOrigin)
        lost << whatOnlyOriginHolds();
    if (lost.isEmpty())
        return Consent::Given;

    QList<Choice> choices;
    std::vector<Consent> meanings;
    const auto offer = [&](const QString& text, QMessageBox::ButtonRole role, Consent meaning) {
        choices.append({text, role});
        meanings.push_back(meaning);
    };
    const bool keepsAnyMap = !levelsKept(document_.levels(), format).empty();
    if (!isExport)
        offer(tr("Save as &Gridwave…"), QMessageBox::AcceptRole, Consent::ElsewhereInstead);
    if (keepsAnyMap)
        offer(isExport ? tr("&Export Anyway") : tr("&Save Anyway"), QMessageBox::DestructiveRole,
              Consent::Given);
    offer(tr("Cancel"), QMessageBox::RejectRole, Consent::Refused);
    const QString question = holdsEverything
        ? tr("Rewrite %1 in another form?").arg(documentName())
        : (keepsAnyMap ? tr("%1 cannot hold everything") : tr("%1 can hold none of these maps"))
              .arg(fileTypeOf(format).name);
    const QString details = tr("It would leave out:") + "\n  •  " + lost.join("\n  •  ");
    return meanings.at(static_cast<std::size_t>(ask(&window_, question, details, choices)));
}

std::optional<Fingerprint> Saver::write(const QString& path,
                                        const std::function<std::string()>& makeText) const
{
    // The window takes no input until the work has ended, so the work may read the document. It
    // reports through these two, because a write that was cancelled too late has still happened.
    std::optional<Fingerprint> fingerprint;
    std::optional<QString> failure;
    document_.endStroke();
    waitFor<bool>(&window_, tr("Saving %1…").arg(nameOfFile(path)), [&](const GoOn& goOn) {
        const std::string text = makeText();
        if (goOn(0) && !(failure = writeAtomically(path, text)))
            fingerprint = fingerprintOf(std::string_view(text));
        return true;
    });
    if (failure)
        tell(&window_, tr("%1 could not be saved").arg(nameOfFile(path)),
             tr("%1. That file was not changed, and your work is still open.").arg(*failure));
    return fingerprint;
}

} // namespace gridwave
