#include "app/lessons/lesson_editor.h"

#include "app/board/pictures.h"
#include "app/controls/prompts.h"
#include "app/controls/widgets.h"
#include "app/files/file_dialogs.h"
#include "app/lessons/page_dialog.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace gridwave {

LessonEditor::LessonEditor(QWidget* parent, const OpenedLesson& opened, QString folder,
                           const Theme& theme)
    : FormDialog(parent, tr("Edit Lesson")), pages_(opened.lesson.pages), theme_(theme),
      title_(new QLineEdit(opened.lesson.title)), list_(new QListWidget), origin_(opened.origin),
      folder_(std::move(folder)), onDisk_(lesson()),
      autosaver_(
          [this] {
              return Autosaver::Snapshot{[now = lesson()] { return textOf(now); }, origin_};
          },
          RecoveryFile::Kind::Lesson)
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
    connect(title_, &QLineEdit::textChanged, this, &LessonEditor::noteChange);
    QLabel* warning = proseLabel({}, "problem");
    form().addRow(warning);
    connect(&autosaver_, &Autosaver::failed, warning, [warning](const QString& reason) {
        warning->setText(tr("No recovery copy is being kept: %1").arg(reason));
    });
    listPages(0);
}

void LessonEditor::adopt(std::shared_ptr<RecoveryFile> file)
{
    onDisk_.reset();
    autosaver_.adopt(std::move(file));
}

QString LessonEditor::run()
{
    while (isAccepted(tr("&Save")) && savedPath_.isEmpty() && !save()) {
    }
    return savedPath_;
}

void LessonEditor::reject()
{
    if (onDisk_ == lesson()
        || saveOrDiscard(this, origin_.path.isEmpty() ? tr("the lesson") : nameOfFile(origin_.path),
                         [this] { return save(); }))
        FormDialog::reject();
}

void LessonEditor::noteChange()
{
    autosaver_.follow(onDisk_ != lesson());
}

bool LessonEditor::save()
{
    const QFileInfo file(origin_.path);
    const Consent consent = origin_.path.isEmpty() || (file.exists() && !file.isWritable())
        ? Consent::ElsewhereInstead
        : consentToOverwrite(this, origin_);
    return consent == Consent::Given ? saveTo(origin_.path)
                                     : consent == Consent::ElsewhereInstead && saveAs();
}

bool LessonEditor::saveAs()
{
    const QString suggestion =
        origin_.path.isEmpty() ? QDir(folder_).filePath(tr("My lesson") + ".lesson") : origin_.path;
    const QString path =
        askForFileToSave(this, tr("Save As"), suggestion, {{tr("Lesson"), "lesson"}}).path;
    return !path.isEmpty() && saveTo(path);
}

bool LessonEditor::saveTo(const QString& path)
{
    try {
        saveLesson(lesson(), path);
        savedPath_ = path;
    } catch (const LessonError& error) {
        tell(this, tr("%1 could not be saved").arg(nameOfFile(path)), error.what());
    }
    return !savedPath_.isEmpty();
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
                  button(tr("&Remove"), remove), nullptr, button(tr("Save &As…"), [this](int) {
                      if (saveAs())
                          accept();
                  })});
}

void LessonEditor::listPages(int current)
{
    constexpr int mostPictures = 200;
    list_->clear();
    QIcon picture;
    int pictures = 0;
    for (const Page* before = nullptr; const Page& page : pages_) {
        if (!before || before->shown.level != page.shown.level)
            picture = ++pictures > mostPictures
                ? QIcon()
                : thumbnailOf(*page.shown.level, list_->iconSize(), theme_, devicePixelRatioF());
        before = &page;
        const QString words = page.text.isEmpty() && page.question ? page.question->ask : page.text;
        new QListWidgetItem(
            picture,
            QStringLiteral("  %1.  %2")
                .arg(QString::number(list_->count() + 1), words.left(200).simplified()),
            list_);
    }
    list_->setCurrentRow(std::min(current, list_->count() - 1));
    noteChange();
}

void LessonEditor::editPage(int row)
{
    const Page before = pages_.at(row);
    PageDialog dialog(this, tr("Edit Page"), before);
    connect(&dialog, &PageDialog::changed, this, [&] { // So that the recovery copy has it too.
        pages_[row] = dialog.page();
        noteChange();
    });
    std::optional<Page> page;
    const auto mayDrop = [&] {
        return ask(this, tr("Drop the changes to this page?"), tr("They cannot be brought back."),
                   {{tr("&Drop Them"), QMessageBox::DestructiveRole},
                    {tr("&Keep Editing"), QMessageBox::RejectRole}})
            == 0;
    };
    do
        page = dialog.askForPage({});
    while (!page && dialog.isChanged() && !mayDrop());
    pages_[row] = page.value_or(before);
    listPages(row);
}

void LessonEditor::movePage(int row, int by)
{
    const int place = std::clamp(row + by, 0, static_cast<int>(pages_.size()) - 1);
    pages_.move(row, place);
    listPages(place);
}

} // namespace gridwave
