#include "app/base/wording/messages.h"
#include "app/base/wording/words.h"
#include "app/editor/canvas/map_dialogs.h"
#include "app/editor/controls/notices.h"
#include "app/editor/controls/waiting.h"
#include "app/editor/document/edits.h"
#include "app/io/export/on_screen.h"
#include "app/io/files/judge_export.h"
#include "app/programs/window/menus.h"
#include "core/formats/problems/judge_answer.h"
#include "core/formats/writer.h"
#include "core/wave/least_cost.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMimeData>

namespace gridwave {
namespace {

void addHistory(const WindowParts& parts, QMenu* menu)
{
    Document& document = parts.session.document();
    // In Play mode the same key takes back a move, since playing never changes the map.
    const auto isEditing = [parts] { return parts.session.shown().mode != Mode::Play; };
    Author& author = parts.classroom.author;
    QUndoStack& pages = author.draft().history();
    parts.actions.add(menu, "undo", {})
        .keys({QKeySequence("Ctrl+Z")})
        .icon("undo")
        .enabledIf([=, &document, &author] {
            return isEditing() && (author.hasUndo() || document.canUndo());
        })
        .updatedBy([&](QAction& action) {
            const QUndoStack& history = author.hasUndo() ? pages : document.history();
            action.setText(Words::tr("&Undo %1").arg(history.undoText()).trimmed());
        })
        .does([&] { author.hasUndo() ? pages.undo() : document.undo(); });
    parts.actions.add(menu, "redo", {})
        .keys({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")})
        .icon("redo")
        .enabledIf([=, &document, &author] {
            return isEditing() && (author.hasRedo() || document.history().canRedo());
        })
        .updatedBy([&](QAction& action) {
            const QUndoStack& history = author.hasRedo() ? pages : document.history();
            action.setText(Words::tr("&Redo %1").arg(history.redoText()).trimmed());
        })
        .does([&] { author.hasRedo() ? pages.redo() : document.redo(); });
}

void copyAndSay(const WindowParts& parts, const std::string& text, const QString& message)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    say(parts.window, message);
}

bool fitsProblem(const WindowParts& parts)
{
    const Document& document = parts.session.document();
    return !parts.opener.problem()
        || requireWritable(&parts.window, document.current(), document.currentIndex(),
                           *parts.opener.problem());
}

void copyJudgeText(const WindowParts& parts)
{
    const Level& level = parts.session.document().current();
    const Problem* problem = parts.opener.problem().get();
    if (!problem
        && (level.puzzle->isMapless()
            || asInJudgeText(level) != level)) // Or the expected output would not go with it.
        return copyAndSay(parts, textOf({&level, 1}, Format::Gridwave),
                          Words::tr("Copied the map"));
    if (!problem)
        return copyAndSay(parts, caseOf(level), Words::tr("Copied the map as judge text"));
    if (!fitsProblem(parts))
        return;
    const std::optional<Misfit> misfit = misfitOf(level, *problem);
    copyAndSay(parts, inputOf({&level, 1}, *problem),
               joined({Words::tr("Copied the map as input for %1.")
                           .arg(QString::fromStdString(problem->name)),
                       misfit ? misfitSentence(*misfit, *problem) : QString()}));
}

/// A map that would not be recognised from its rows goes as a document, which pastes back whole.
void copyMapAsText(const WindowParts& parts)
{
    const Level& level = parts.session.document().current();
    if (!level.puzzle->isRecognised() && !parts.opener.problem())
        copyAndSay(parts, textOf({&level, 1}, Format::Gridwave), Words::tr("Copied the map"));
    else
        copyJudgeText(parts);
}

void copyExpectedOutput(const WindowParts& parts)
{
    const Level& level = parts.session.document().current();
    const auto answer = [&level, problem = parts.opener.problem()](const OnProgress& onProgress) {
        return problem ? outputOf({&level, 1}, *problem)
                       : answerLine(leastCost(level, [&] { return !onProgress(0); })) + '\n';
    };
    if (const auto output = fitsProblem(parts)
            ? waitFor<std::string>(&parts.window, Words::tr("Searching…"), answer)
            : std::nullopt)
        copyAndSay(parts, *output, Words::tr("Copied the output that the judge expects"));
}

void copyPicture(const WindowParts& parts)
{
    QGuiApplication::clipboard()->setImage(
        pictureOfBoard(parts.session.scene(), parts.board.camera(), parts.session.theme(),
                       parts.board.devicePixelRatioF()));
    say(parts.window, Words::tr("Copied the picture"));
}

/// Where the ends are, which a matrix of 0 and 1 cannot show, as a program would index it.
QString endsSentence(const Map& map)
{
    const std::vector<Cell> start = map.find(Tile::Start, 1);
    const std::vector<Cell> target = map.find(Tile::Target, 1);
    const auto indexed = [](Cell cell) {
        return QStringLiteral("[%1][%2]").arg(cell.row).arg(cell.column);
    };
    return start.empty() || target.empty()
        ? QString()
        : Words::tr("Counting from 0, the start is %1 and the target is %2.")
              .arg(indexed(start.front()), indexed(target.front()));
}

void addCopyingForPrograms(const WindowParts& parts, QMenu* menu)
{
    const auto add = [&](const char* id, const QString& text, const char* key, Format format) {
        parts.actions.add(menu, id, text)
            .keys({QKeySequence(key)})
            .enabledIf([parts] { return !parts.session.shown().puzzle().isMapless(); })
            .does([parts, format] {
                const Level& level = parts.session.document().current();
                QGuiApplication::clipboard()->setText(
                    QString::fromStdString(textOf({&level, 1}, format)));
                say(parts.window,
                    format == Format::Csv
                        ? Words::tr("Copied the map as CSV")
                        : joined({Words::tr("Copied the map, with 1 for a blocked cell."),
                                  endsSentence(level.map)}));
            });
    };
    parts.actions.add(menu, "copy-map", Words::tr("&Judge Text"))
        .keys({QKeySequence("Ctrl+Shift+C")})
        .does([parts] { copyJudgeText(parts); });
    parts.actions.add(menu, "copy-output", Words::tr("&Expected Output"))
        .keys({QKeySequence("Ctrl+Alt+O")})
        .enabledIf([parts] {
            return parts.opener.problem()
                || parts.session.findings().answer.kind != Answer::Kind::Unfinished;
        })
        .does([parts] { copyExpectedOutput(parts); });
    add("copy-matrix", Words::tr("0/1 &Matrix"), "Ctrl+Alt+M", Format::Matrix);
    add("copy-csv", Words::tr("&CSV Table"), "Ctrl+Alt+C", Format::Csv);
    add("copy-list", Words::tr("&Nested List"), "Ctrl+Alt+N", Format::NestedList);
}

void paste(const WindowParts& parts)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    Selection& selection = parts.editor.selection();
    if (!data || !Opener::canTake(*data))
        return say(parts.window, Words::tr("The clipboard holds no text or picture"));
    if (parts.session.shown().mode != Mode::Draw || !selection.canPaste(*data))
        return parts.opener.take(*data);
    const Cell corner = parts.editor.cursor().value_or(selection.area().value_or(Area{}).corner());
    parts.editor.setTool(Tool::Select);
    selection.paste(*data, corner);
}

void addClipboard(const WindowParts& parts, QMenu* menu)
{
    Selection& selection = parts.editor.selection();
    const auto hasSelection = [parts, &selection] {
        return parts.session.shown().mode == Mode::Draw && selection.area();
    };
    parts.actions.add(menu, "cut", Words::tr("Cu&t"))
        .keys({QKeySequence("Ctrl+X")})
        .enabledIf(hasSelection)
        .does([&] {
            selection.copy();
            selection.erase();
        });
    parts.actions.add(menu, "copy", Words::tr("&Copy"))
        .keys({QKeySequence("Ctrl+C")})
        .does([=, &selection] { hasSelection() ? selection.copy() : copyMapAsText(parts); });
    addCopyingForPrograms(parts, menu->addMenu(Words::tr("Copy Map A&s")));
    parts.actions.add(menu, "copy-picture", Words::tr("Copy P&icture"))
        .keys({QKeySequence("Ctrl+I")})
        .does([parts] { copyPicture(parts); });
    parts.actions.add(menu, "paste", Words::tr("&Paste"))
        .keys({QKeySequence("Ctrl+V")})
        .does([parts] { paste(parts); });
    parts.actions.add(menu, "erase", Words::tr("&Erase"))
        .keys({Qt::Key_Delete, Qt::Key_Backspace})
        .enabledIf(parts.drawsTiles())
        .does([parts] { parts.editor.eraseAtCursor(); });
    parts.actions.add(menu, "select-all", Words::tr("Select &All"))
        .keys({QKeySequence("Ctrl+A")})
        .enabledIf(parts.drawsTiles())
        .does([parts] {
            parts.editor.setTool(Tool::Select);
            parts.editor.selection().select(parts.session.document().current().map.area());
        });
}

void addMapList(const WindowParts& parts, QMenu* menu)
{
    Document& document = parts.session.document();
    const auto add = [&](const char* id, const QString& text, const char* key,
                         const char* icon) -> Command& {
        return parts.actions.add(menu, id, text).keys({QKeySequence(key)}).icon(icon);
    };
    add("add-map", Words::tr("Add &Map…"), "Ctrl+M", "plus").does([parts, &document] {
        if (std::optional<Level> level =
                askForNewLevel(&parts.window, Words::tr("Add Map"), parts.session.shown().puzzle(),
                               parts.session.theme())) {
            addNewLevel(document, std::move(*level));
            parts.session.set(&Shown::mode, Mode::Draw);
        }
    });
    add("duplicate-map", Words::tr("&Duplicate Map"), "Ctrl+D", "copy").does([&] {
        duplicateLevel(document);
    });
    parts.actions.add(menu, "rename-map", Words::tr("Re&name Map"))
        .keys({Qt::Key_F2})
        .does([parts] {
            parts.session.set(&Shown::mode, Mode::Draw);
            parts.session.set(&Shown::parts, parts.session.shown().parts | Part::DetailsPanel);
        });
    add("delete-map", Words::tr("De&lete Map"), "Ctrl+Delete", "bin")
        .enabledIf([&] { return document.count() > 1; })
        .does([&] { removeLevel(document); });

    const auto hasBefore = [&] { return document.currentIndex() > 0; };
    const auto hasAfter = [&] { return document.currentIndex() < document.count() - 1; };
    const auto shift = [&](int by) {
        return [&document, by] {
            moveLevel(document, document.currentIndex(), document.currentIndex() + by);
        };
    };
    const auto go = [&](int by) {
        return [&document, by] { document.setCurrentIndex(document.currentIndex() + by); };
    };
    add("map-up", Words::tr("Move Map Up"), "Ctrl+Shift+PgUp", "up")
        .enabledIf(hasBefore)
        .does(shift(-1));
    add("map-down", Words::tr("Move Map Down"), "Ctrl+Shift+PgDown", "down")
        .enabledIf(hasAfter)
        .does(shift(1));
    menu->addSeparator();
    add("previous-map", Words::tr("Pre&vious Map"), "Ctrl+PgUp", "left")
        .enabledIf(hasBefore)
        .does(go(-1));
    add("next-map", Words::tr("Next Map"), "Ctrl+PgDown", "right").enabledIf(hasAfter).does(go(1));
}

} // namespace

void addEditMenu(const WindowParts& parts)
{
    QMenu* menu = parts.window.menuBar()->addMenu(Words::tr("&Edit"));
    addHistory(parts, menu);
    menu->addSeparator();
    addClipboard(parts, menu);
    menu->addSeparator();
    addMapList(parts, menu->addMenu(Words::tr("The Document's &Maps")));
}

} // namespace gridwave
