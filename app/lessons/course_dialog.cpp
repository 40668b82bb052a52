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
#include <QTabWidget>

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

/// A tab for each unit. It opens where the first unfinished lesson is.
QTabWidget* unitTabs(Preferences& preferences, double pixelRatio,
                     const std::function<void(const QString&)>& choose)
{
    constexpr int across = 3;
    const StudentProgress progress(preferences.settings());
    auto* tabs = new QTabWidget;
    tabs->setObjectName("units");
    tabs->setAccessibleName(Words::tr("Units"));
    bool hasFoundPlace = false;
    for (int number = 1; const CourseUnit& unit : courseUnits()) {
        auto* sheet = new QWidget;
        auto* grid = new QGridLayout(sheet);
        grid->setContentsMargins(0, 12, 0, 0);
        grid->setSpacing(10);
        grid->setAlignment(Qt::AlignTop | Qt::AlignLeft);
        tabs->addTab(sheet, unit.title);
        for (const QString& name : unit.lessonNames) {
            QToolButton* button = lessonButton(name, number++, preferences, pixelRatio);
            grid->addWidget(button, grid->count() / across, grid->count() % across);
            QObject::connect(button, &QToolButton::clicked, tabs, [choose, name] { choose(name); });
            if (!progress.isFinished(name) && !std::exchange(hasFoundPlace, true))
                tabs->setCurrentWidget(sheet);
        }
    }
    return tabs;
}

} // namespace

QString askForLesson(QWidget* parent, Preferences& preferences, const QString& folder)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Words::tr("Lessons"));
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 14, 20, 16);
    column->setSpacing(14);
    column->setSizeConstraint(QLayout::SetFixedSize);
    QString chosen;
    QTabWidget* tabs = unitTabs(preferences, parent->devicePixelRatioF(), [&](const QString& name) {
        chosen = name;
        dialog.accept();
    });
    column->addWidget(tabs);
    tabs->currentWidget()->findChild<QToolButton*>()->setFocus();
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
    column->addWidget(buttons);
    dialog.exec();
    return chosen;
}

} // namespace gridwave
