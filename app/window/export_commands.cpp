#include "app/window/export_commands.h"

#include "app/export/export_dialog.h"
#include "app/wording/words.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QStatusBar>

namespace gridwave {
namespace {

ExportOptions optionsLike(const Session& session)
{
    ExportOptions options;
    const Analysis* analysis = session.analysis();
    if (session.mode() == Mode::Draw || !analysis)
        options.subject = Subject::Map;
    else if (session.mode() == Mode::Search || !analysis->solution())
        options.subject = Subject::Search;
    options.medium = options.subject == Subject::Map ? Medium::Png : Medium::Gif;
    options.is3d = session.is3d();
    options.stepSize = session.searchTrack().stepSize;
    options.extent = session.extent();
    options.theme = &session.theme();
    options.withSentence = options.subject != Subject::Map;
    options.withQueue = options.withLegend = true;
    options.withTree = session.isOn(Option::SearchTree);
    return options;
}

} // namespace

void exportPicture(const Parts& parts)
{
    Session& session = parts.session;
    session.player().setPlaying(false);
    const ExportSource source{std::make_shared<const Level>(session.document().current()),
                              session.analysis() ? session.findings().analysis : nullptr};
    const Tick frame = session.mode() == Mode::Solution
        ? SolutionTrack::moveAt(session.player().position())
        : session.player().stepsTaken();
    const QString stem = QDir(parts.saver.folder())
                             .filePath(QFileInfo(parts.saver.documentName()).completeBaseName());
    ExportDialog dialog(&parts.window, source, optionsLike(session), frame, stem);
    if (dialog.exec() == QDialog::Accepted)
        parts.window.statusBar()->showMessage(dialog.outcome(), 15'000);
}

void copyPicture(const Parts& parts)
{
    const Camera& camera = parts.board.camera();
    const double scale =
        std::max(2.0, parts.board.devicePixelRatioF()); // Sharp enough for a slide.
    QImage image((camera.viewport.size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(parts.session.theme().backdrop);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintScene({painter, camera, parts.session.theme()}, parts.session.scene());
    painter.end();
    QGuiApplication::clipboard()->setImage(image);
    parts.window.statusBar()->showMessage(Words::tr("Copied the picture"), 5000);
}

} // namespace gridwave
