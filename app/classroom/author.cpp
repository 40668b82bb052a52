#include "app/classroom/author.h"

#include "app/classroom/lesson_editor.h"
#include "app/classroom/page_dialog.h"
#include "app/controls/widgets.h"
#include "app/dialogs/file_dialogs.h"
#include "app/dialogs/prompts.h"
#include "app/lessons/lesson_file.h"

#include <QFileDialog>
#include <QPushButton>

namespace gridwave {

void Author::addViewAsPage(const QString& folder)
{
    PageDialog dialog(&window_, tr("Add This View as a Page"),
                      {.text = draft_.text, .view = viewOf(session_), .question = draft_.question});
    draft_ = {};
    auto* destination = new QPushButton(
        path_.isEmpty() ? tr("A new lesson…") : QFileInfo(path_).fileName().replace(u'&', "&&"));
    destination->setAutoDefault(false);
    dialog.form().addRow(tr("Add to &lesson:"), destination);
    const auto choose = [&] {
        if (const QString chosen = askForPath(folder); !chosen.isEmpty())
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
            return;
    }
    draft_ = dialog.page();
}

void Author::edit(const QString& folder)
{
    const QString path = askForLessonFile(&window_, QFileInfo::exists(path_) ? path_ : folder);
    const QString name = QFileInfo(path).fileName();
    Lesson lesson;
    if (path.isEmpty()
        || !attempt(tr("%1 could not be opened").arg(name), [&] { lesson = loadLesson(path); }))
        return;
    path_ = path;
    LessonEditor editor(&window_, lesson, session_.theme());
    while (editor.isAccepted(tr("&Save"))) {
        if (attempt(tr("%1 could not be saved").arg(name),
                    [&] { saveLesson(editor.lesson(), path); }))
            return emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    }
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
