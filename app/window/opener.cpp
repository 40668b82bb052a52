#include "app/window/opener.h"

#include "app/dialogs/file_dialogs.h"
#include "app/dialogs/map_dialogs.h"
#include "app/dialogs/waiting.h"
#include "app/document/edits.h"
#include "app/document/examples.h"
#include "app/lessons/lesson_file.h"
#include "app/wording/messages.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace gridwave {
namespace {

QString localFileIn(const QMimeData& data)
{
    return data.urls().value(0).toLocalFile();
}

} // namespace

Opener::Opener(Session& session, Saver& saver, QWidget& window)
    : session_(session), saver_(saver), window_(window)
{
}

void Opener::createNew()
{
    std::optional<Level> level = askForNewLevel(&window_, tr("New Document"), session_.puzzle());
    if (level && replaceDocument({std::move(*level)}, {}))
        session_.setMode(Mode::Draw);
}

void Opener::openChosen()
{
    if (const QString path = askForFileToOpen(&window_, saver_.folder()); !path.isEmpty())
        open(path);
}

void Opener::openExample()
{
    if (std::optional<Level> level = askForExample(&window_, session_.theme()))
        replaceDocument({std::move(*level)}, {});
}

bool Opener::open(const QString& path)
{
    if (isLessonPath(path)) {
        emit lessonWanted(path);
        return true;
    }
    const QFileInfo file(path);
    std::optional<Loaded> loaded = load(path);
    if (!loaded || !saver_.mayDiscard())
        return false;
    // Answering "Save" just now may have rewritten this very file.
    if (file == QFileInfo(saver_.origin().path) && fingerprintOf(path) != loaded->fingerprint)
        loaded = load(path);
    if (!loaded)
        return false;
    Reading& reading = loaded->reading;
    session_.document().reset(std::move(reading.levels));
    saver_.setOrigin({file.absoluteFilePath(), reading.format, loaded->fingerprint,
                      reading.hasOtherText, reading.hasOtherSymbols});
    emit opened();
    report(reading);
    return true;
}

bool Opener::canTake(const QMimeData& data)
{
    return !localFileIn(data).isEmpty() || data.hasText();
}

void Opener::take(const QMimeData& data)
{
    if (const QString path = localFileIn(data); !path.isEmpty()) {
        open(path);
        return;
    }
    std::optional<Loaded> loaded =
        loadWaiting(tr("The text"), [text = data.text()](const GoOn& goOn) {
            return loadText(text.toUtf8(), goOn);
        });
    if (!loaded)
        return;
    add(tr("Paste Maps"), std::move(loaded->reading.levels));
    report(loaded->reading);
}

bool Opener::isDocumentSpare() const
{
    const Document& document = session_.document();
    return saver_.origin().path.isEmpty() && !document.isModified()
        && document.history().count() == 0;
}

void Opener::show(const Level& level)
{
    Document& document = session_.document();
    const auto found = std::ranges::find_if(document.levels(), [&](const Level& other) {
        return other.puzzle == level.puzzle && other.map == level.map;
    });
    if (found != document.levels().end())
        document.setCurrentIndex(static_cast<int>(found - document.levels().begin()));
    else if (isDocumentSpare())
        document.reset({level});
    else
        insertLevels(document, Words::tr("Add Map"), {level});
}

void Opener::add(const QString& stepName, Levels levels)
{
    Document& document = session_.document();
    if (!isDocumentSpare())
        return insertLevels(document, stepName, std::move(levels));
    document.reset(std::move(levels));
    document.setModified(true);
}

bool Opener::restore(const RecoveryFile& file)
{
    std::optional<Loaded> loaded = load(file.path());
    if (!loaded || !replaceDocument(std::move(loaded->reading.levels), file.origin()))
        return false;
    session_.document().setModified(true);
    session_.setMode(Mode::Draw);
    return true;
}

void Opener::retranslate()
{
    for (const Level& example : exampleLevels()) {
        const Level& shown = session_.document().current();
        if (isDocumentSpare() && !shown.title.empty() && shown.map == example.map)
            session_.document().reset({example});
    }
}

std::optional<Loaded> Opener::load(const QString& path) const
{
    return loadWaiting(QFileInfo(path).fileName(), std::bind_front(loadFile, path));
}

std::optional<Loaded> Opener::loadWaiting(const QString& name, const Loading& loading) const
{
    std::optional<LoadResult> result = waitFor(&window_, tr("Opening %1…").arg(name), loading);
    if (!result)
        return std::nullopt;
    if (Loaded* loaded = std::get_if<Loaded>(&*result))
        return std::move(*loaded);
    showRefusal(&window_, name, std::get<Refusal>(*result));
    return std::nullopt;
}

bool Opener::replaceDocument(Levels levels, Origin origin)
{
    if (!saver_.mayDiscard())
        return false;
    session_.document().reset(std::move(levels));
    saver_.setOrigin(std::move(origin));
    emit opened();
    return true;
}

void Opener::report(const Reading& reading)
{
    const Level& level = session_.document().current();
    if (!unfinishedParts(*level.puzzle, level.map).empty())
        session_.setMode(Mode::Draw);
    const std::optional<Diagnostic>& notice = reading.firstNotice;
    emit reported(notice ? tr("Line %1, %2").arg(QString::number(notice->line), causeOf(*notice))
                         : QString());
}

} // namespace gridwave
