#include "app/lessons/author.h"

#include "app/controls/prompts.h"
#include "app/controls/widgets.h"
#include "app/files/file_dialogs.h"
#include "app/lessons/lesson_editor.h"
#include "app/lessons/lesson_file.h"
#include "app/lessons/page_dialog.h"

#include <QFileDialog>
#include <QPushButton>

namespace gridwave {

Author::Author(QWidget& window)
    : window_(window), autosaver_(
                           [this] {
                               return Autosaver::Snapshot{[page = draft_] {
                                                              return textOf(Lesson{{}, {page}});
                                                          },
                                                          {}};
                           },
                           RecoveryFile::Kind::Lesson)
{
    connect(&autosaver_, &Autosaver::failed, this, [this](const QString& reason) {
        emit reported(tr("No recovery copy is being kept: %1").arg(reason));
    });
}

void Author::keepDraft(const Page& page)
{
    draft_ = page;
    autosaver_.follow(hasDraft());
}

bool Author::mayDiscard()
{
    const auto add = [this] {
        askForPage({.shown = draft_.shown, .step = draft_.step});
        return !hasDraft();
    };
    return !hasDraft() || saveOrDiscard(&window_, tr("the page that you began"), add);
}

void Author::addPage(const Page& blank, const QString& folder)
{
    folder_ = folder;
    askForPage(blank);
}

void Author::askForPage(Page begun)
{
    begun.text = draft_.text;
    begun.question = draft_.question;
    PageDialog dialog(&window_, tr("Add This View as a Page"), std::move(begun));
    connect(&dialog, &PageDialog::changed, this, [&] { keepDraft(dialog.page()); });
    auto* destination = new QPushButton(
        path_.isEmpty() ? tr("A new lesson…") : QFileInfo(path_).fileName().replace(u'&', "&&"));
    destination->setAutoDefault(false);
    dialog.form().addRow(tr("Add to &lesson:"), destination);
    const auto choose = [&] {
        if (const QString chosen = askForPath(folder_); !chosen.isEmpty())
            destination->setText(QFileInfo(path_ = chosen).fileName().replace(u'&', "&&"));
    };
    connect(destination, &QPushButton::clicked, &dialog, choose);

    // After a failure the dialog comes back, with all that was typed.
    while (const std::optional<Page> page = dialog.askForPage(tr("&Add Page"))) {
        if (path_.isEmpty())
            choose();
        const QFileInfo file(path_);
        const auto add = [&] {
            Lesson lesson = file.exists() ? loadLesson(path_) : Lesson{file.completeBaseName()};
            lesson.pages << *page;
            saveLesson(lesson, path_);
            emit reported(
                tr("Saved page %1 of %2")
                    .arg(QString::number(lesson.pages.size()), QDir::toNativeSeparators(path_)));
        };
        if (!path_.isEmpty()
            && attempt(tr("The page could not be added to %1").arg(file.fileName()), add))
            return keepDraft({});
    }
    keepDraft(dialog.page());
}

void Author::edit(const QString& folder, const Theme& theme)
{
    const QString path = askForLessonFile(&window_, QFileInfo::exists(path_) ? path_ : folder);
    if (const std::optional<OpenedLesson> opened =
            path.isEmpty() ? std::nullopt : openLessonFile(&window_, path)) {
        path_ = path;
        noteSaved(LessonEditor(&window_, *opened, folder, theme).run());
    }
}

bool Author::restore(std::shared_ptr<RecoveryFile> file, const QString& folder, const Theme& theme)
{
    std::optional<OpenedLesson> opened = openLessonFile(&window_, file->path());
    if (!opened)
        return false;
    opened->origin = file->origin();
    LessonEditor editor(&window_, *opened, folder, theme);
    editor.adopt(std::move(file));
    noteSaved(editor.run());
    return true;
}

void Author::noteSaved(const QString& path)
{
    if (path.isEmpty())
        return;
    path_ = path;
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

QString Author::askForPath(const QString& folder) const
{
    QFileDialog dialog(&window_, tr("Name a New Lesson, or Choose One to Add To"),
                       QDir(folder).filePath(tr("My lesson") + ".lesson"),
                       tr("Lessons (*.lesson)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // A lesson is added to, never replaced.
    dialog.setDefaultSuffix("lesson");
    const QString path =
        dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    return path.isEmpty() || isLessonPath(path) ? path : path + ".lesson";
}

bool Author::attempt(const QString& failure, const std::function<void()>& work) const
{
    try {
        work();
        return true;
    } catch (const LessonError& error) {
        tell(&window_, failure, error.what());
        return false;
    }
}

} // namespace gridwave
