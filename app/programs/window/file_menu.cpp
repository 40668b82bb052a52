#include "app/base/wording/words.h"
#include "app/editor/canvas/generate_dialog.h"
#include "app/editor/controls/notices.h"
#include "app/editor/document/examples.h"
#include "app/io/export/export_dialog.h"
#include "app/io/export/on_screen.h"
#include "app/io/files/judge_export.h"
#include "app/programs/window/menus.h"
#include "app/programs/window/method_commands.h"

#include <QApplication>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>

namespace gridwave {
namespace {

void exportPicture(const WindowParts& parts)
{
    Session& session = parts.session;
    session.player().setPlaying(false);
    ExportOptions options = optionsLike(session.shown(), session.document().current(),
                                        session.findings(), session.theme());
    options.closeUp = closeUpOf(session.shown(), parts.board.camera());
    ExportDialog dialog(&parts.window, options, session.findings(),
                        frameOnScreen(session.shown(), session.findings()), parts.saver.pathStem(),
                        session.preferences().settings());
    if (dialog.exec() == QDialog::Accepted)
        say(parts.window, dialog.outcome());
}

void openExample(const WindowParts& parts)
{
    if (!parts.opener.openExample(parts.session.theme()))
        return;
    const LineUp lineUp = lineUpFor(*parts.session.shown().level);
    lineUp.empty() ? parts.session.set(&Shown::race, {}) : startRace(parts.session, lineUp);
}

void addLeavingOfProblem(const WindowParts& parts, QMenu* menu)
{
    parts.actions.add(menu, "leave-problem", {})
        .label({})
        .icon("close")
        .keys({QKeySequence("Ctrl+Alt+J")})
        .updatedBy([parts](QAction& action) {
            const std::shared_ptr<const Problem>& problem = parts.opener.problem();
            const QString name = problem ? QString::fromStdString(problem->name) : QString();
            action.setVisible(problem != nullptr);
            action.setText(Words::tr("Stop Reading and Writing as %1").arg(name));
            action.setIconText(name);
        })
        .does([parts] { parts.opener.setProblem(nullptr); });
}

/// While a lesson is being made, it is what is saved.
void addSaving(const WindowParts& parts, QMenu* menu)
{
    Author& author = parts.classroom.author;
    parts.actions.add(menu, "save", {})
        .keys({QKeySequence("Ctrl+S")})
        .updatedBy([&](QAction& action) {
            action.setText(author.isInSight() ? Words::tr("&Save Lesson") : Words::tr("&Save"));
        })
        .does([parts, &author] { author.isInSight() ? author.save() : parts.saver.save(); });
    parts.actions.add(menu, "save-as", {})
        .keys({QKeySequence("Ctrl+Shift+S")})
        .updatedBy([&](QAction& action) {
            action.setText(author.isInSight() ? Words::tr("Save Lesson &As…")
                                              : Words::tr("Save &As…"));
        })
        .does([parts, &author] { author.isInSight() ? author.saveAs() : parts.saver.saveAs(); });
}

void addRecentFiles(const WindowParts& parts, QMenu* menu)
{
    QObject::connect(menu, &QMenu::aboutToShow, menu, [parts, menu] {
        menu->clear();
        for (int number = 1; const QString& path : parts.session.preferences().recentFiles()) {
            const QString name =
                QDir::toNativeSeparators(path).replace(u'&', "&&").replace(u'\t', u' ');
            menu->addAction(QStringLiteral("&%1  %2").arg(QString::number(number++), name), menu,
                            [parts, path] { parts.opener.open(path); });
        }
        if (menu->isEmpty())
            menu->addAction(Words::tr("No files yet"))->setEnabled(false);
    });
}

} // namespace

void addFileMenu(const WindowParts& parts)
{
    QMenu* menu = parts.window.menuBar()->addMenu(Words::tr("&File"));
    const auto add = [&](const char* id, const QString& text, const char* key,
                         const std::function<void()>& deed) {
        parts.actions.add(menu, id, text).keys({QKeySequence(key)}).does(deed);
    };
    add("new", Words::tr("&New…"), "Ctrl+N", [parts] { parts.opener.createNew(); });
    add("open", Words::tr("&Open…"), "Ctrl+O", [parts] { parts.opener.openChosen(); });
    add("import", Words::tr("&Import…"), "Ctrl+Shift+O", [parts] { parts.opener.importChosen(); });
    QMenu* recent = menu->addMenu(Words::tr("Open &Recent"));
    recent->setObjectName("recent");
    addRecentFiles(parts, recent);
    parts.actions.add(menu, "reload", Words::tr("Reloa&d"))
        .keys({QKeySequence("Ctrl+F5")})
        .enabledIf([parts] { return parts.opener.isBehindFile(); })
        .does([parts] { parts.opener.reload(); });
    add("problem", Words::tr("Judge's &Problem…"), "Ctrl+Shift+J",
        [parts] { parts.opener.chooseProblem(parts.opener.problem()); });
    addLeavingOfProblem(parts, menu);
    add("examples", Words::tr("E&xamples…"), "Ctrl+G", [parts] { openExample(parts); });
    add("generate", Words::tr("&Generate…"), "Ctrl+Shift+G", [parts] {
        if (std::optional<Levels> levels =
                askForGeneratedLevels(&parts.window, parts.session.shown().puzzle(),
                                      parts.opener.problem(), parts.session.theme()))
            parts.opener.add(Words::tr("Generate Maps"), std::move(*levels));
    });
    menu->addSeparator();
    addSaving(parts, menu);
    add("export", Words::tr("&Export…"), "Ctrl+Shift+E", [parts] { exportPicture(parts); });
    add("export-judge", Words::tr("Export as &Judge Text…"), "Ctrl+J", [parts] {
        exportForJudge(&parts.window, parts.session.document(), parts.opener.problem().get(),
                       parts.saver);
    });
    menu->addSeparator();
    add("close", Words::tr("&Close"), "Ctrl+W", [parts] { parts.window.close(); });
    add("quit", Words::tr("&Quit"), "Ctrl+Q", [] { QApplication::closeAllWindows(); });
}

} // namespace gridwave
