#include "app/classroom/lesson_editor.h"

#include "app/classroom/page_dialog.h"
#include "app/controls/widgets.h"
#include "app/scene/pictures.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace gridwave {

LessonEditor::LessonEditor(QWidget* parent, Lesson lesson, const Theme& theme)
    : FormDialog(parent, tr("Edit Lesson")), pages_(std::move(lesson.pages)), theme_(theme),
      title_(new QLineEdit(lesson.title)), list_(new QListWidget)
{
    setRole(*title_, "field");
    title_->setObjectName("title");
    list_->setAccessibleName(tr("Pages"));
    list_->setIconSize({72, 52});
    list_->setSpacing(2);
    list_->setMinimumSize(600, 320);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form().addRow(tr("&Title:"), title_);
    form().addRow(list_);
    form().addRow(makeButtons());
    connect(list_, &QListWidget::itemDoubleClicked, this,
            [this] { editPage(list_->currentRow()); });
    listPages(0);
}

Lesson LessonEditor::lesson() const
{
    return {title_->text().trimmed(), pages_};
}

QBoxLayout* LessonEditor::makeButtons()
{
    const auto button = [this](const QString& text, const std::function<void(int)>& deed) {
        auto* made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, [this, deed] { deed(list_->currentRow()); });
        return made;
    };
    const auto remove = [this](int row) {
        if (pages_.size() > 1) // A lesson is never empty.
            pages_.removeAt(row);
        listPages(row);
    };
    return rowOf({button(tr("&Edit Page…"), [this](int row) { editPage(row); }),
                  button(tr("Move &Up"), [this](int row) { movePage(row, -1); }),
                  button(tr("Move &Down"), [this](int row) { movePage(row, 1); }),
                  button(tr("&Remove"), remove), nullptr});
}

void LessonEditor::listPages(int current)
{
    list_->clear();
    for (const Page& page : pages_) {
        const QString words = page.text.isEmpty() && page.question ? page.question->ask : page.text;
        new QListWidgetItem(
            thumbnailOf(page.view.level, list_->iconSize(), theme_, devicePixelRatioF()),
            QStringLiteral("  %1.  %2")
                .arg(QString::number(list_->count() + 1), words.simplified()),
            list_);
    }
    list_->setCurrentRow(std::min(current, list_->count() - 1));
}

void LessonEditor::editPage(int row)
{
    if (const std::optional<Page> page =
            PageDialog(this, tr("Edit Page"), pages_.at(row)).askForPage({}))
        pages_[row] = *page;
    listPages(row);
}

void LessonEditor::movePage(int row, int by)
{
    const int place = std::clamp(row + by, 0, static_cast<int>(pages_.size()) - 1);
    pages_.move(row, place);
    listPages(place);
}

} // namespace gridwave
