#include "app/lessons/course_dialog.h"

#include "app/board/pictures.h"
#include "app/controls/widgets.h"
#include "app/files/file_dialogs.h"
#include "app/lessons/course.h"
#include "app/session/progress.h"
#include "app/wording/words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace gridwave {
namespace {

QString progressText(const StudentProgress& progress, const QString& name, qsizetype pageCount)
{
    if (progress.pageOf(name) > 0)
        return Words::tr("At page %1 of %2").arg(progress.pageOf(name) + 1).arg(pageCount);
    return progress.isFinished(name) ? Words::tr("✓ Finished")
                                     : Words::tr("%1 pages").arg(pageCount);
}

QToolButton* lessonButton(const QString& name, int number, Preferences& preferences,
                          double pixelRatio)
{
    constexpr QSize pictureSize(150, 78);
    const Lesson lesson = courseLesson(name);
    const StudentProgress progress(preferences.settings());
    auto* button = new Card(thumbnailOf(*lesson.pages.front().shown.level, pictureSize,
                                        preferences.theme(), pixelRatio),
                            pictureSize);
    button->setObjectName(name);
    button->setText(QStringLiteral("%1. %2\n%3")
                        .arg(QString::number(number), lesson.title,
                             progressText(progress, name, lesson.pages.size())));
    button->setAccessibleName(lesson.title);
    button->setFixedSize(262, 146);
    return button;
}

} // namespace

QString askForLesson(QWidget* parent, Preferences& preferences, const QString& folder)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Words::tr("Lessons"));
    auto* grid = new QGridLayout(&dialog);
    grid->setContentsMargins(20, 18, 20, 16);
    grid->setSpacing(10);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    QString chosen;
    constexpr int across = 3;
    for (int place = 0; const QString& name : courseLessonNames()) {
        QToolButton* button =
            lessonButton(name, place + 1, preferences, parent->devicePixelRatioF());
        grid->addWidget(button, place / across, place % across);
        QObject::connect(button, &QToolButton::clicked, &dialog, [&, name] {
            chosen = name;
            dialog.accept();
        });
        ++place;
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QPushButton* open =
        buttons->addButton(Words::tr("&Open a Lesson File…"), QDialogButtonBox::ResetRole);
    open->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(open, &QPushButton::clicked, &dialog, [&] {
        chosen = askForLessonFile(&dialog, folder);
        if (!chosen.isEmpty())
            dialog.accept();
    });
    grid->addWidget(buttons, grid->rowCount(), 0, 1, across);
    dialog.exec();
    return chosen;
}

} // namespace gridwave
