#include "app/classroom/authoring/page_fields.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/mistake_wording.h"
#include "app/classroom/authoring/page_picture.h"
#include "app/classroom/exercises/exercise_dialog.h"
#include "app/classroom/lessons/position_view.h"
#include "app/editor/controls/prompts.h"
#include "app/editor/controls/text_box.h"
#include "app/editor/controls/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QSpinBox>

namespace gridwave {
namespace {

constexpr int mostStepsToType = 999;
constexpr int toTheEnd = -1;

int stepsOf(const Page& page)
{
    return page.until == Page::end && page.step != Page::end
        ? toTheEnd
        : std::clamp(page.until - page.step, 0, mostStepsToType);
}

} // namespace

PageFields::PageFields(Author& author, const Actions& actions)
    : draft_(author.draft()), title_(makeLine("lesson-title", tr("The lesson's title"))),
      place_(plainLabel({}, "faint")), text_(makeLines("page-text", tr("What this page says"))),
      ask_(makeLine("ask", tr("The question"))), right_(makeLine("right", tr("The right answer"))),
      wrong_(makeLines("wrong", tr("Wrong answers, one on each line"))),
      why_(makeLines("why", tr("The explanation, shown with the answer"))), steps_(new QSpinBox),
      asks_(new QCheckBox(tr("Ask a question"))), mistake_(new QComboBox), exercise_(new QComboBox),
      shows_(new QComboBox)
{
    setObjectName("page-fields");
    setAccessibleName(tr("The page"));
    setRole(*this, "lesson");
    place_->setObjectName("page-place");
    setFixedWidth(PositionView::columnWidth);
    QBoxLayout* buttons = rowOf(
        {buttonFor(actions["my-lesson"], "outlined"), buttonFor(actions["save"], "primary")}, 8);
    for (int index = 0; index < buttons->count(); ++index)
        buttons->itemAt(index)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 10, 12);
    column->setSpacing(8);
    column->addLayout(rowOf({title_, buttonFor(actions["close-draft"], "quiet")}));
    column->addLayout(rowOf({place_, nullptr, buttonFor(actions["update-page"], "outlined")}));
    column->addWidget(makeFields(), 1);
    column->addLayout(buttons);

    connect(&draft_, &LessonDraft::changed, this, &PageFields::showPage);
    connect(&author, &Author::pageAdded, text_, qOverload<>(&QWidget::setFocus));
    showPage();
}

/// Space and the letters are the window's commands too, which a check box would lose them to.
bool PageFields::event(QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)
        || key->key() >= Qt::Key_F1)
        return QFrame::event(event);
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape)
        emit finished();
    event->accept();
    return event->type() == QEvent::ShortcutOverride || QFrame::event(event);
}

QLineEdit* PageFields::makeLine(const char* name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setToolTip(hint);
    setRole(*field, "field");
    connect(field, &QLineEdit::textChanged, this, &PageFields::write);
    return field;
}

QPlainTextEdit* PageFields::makeLines(const char* name, const QString& hint)
{
    auto* field = new TextBox;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setToolTip(hint);
    field->setTabChangesFocus(true);
    field->setMinimumHeight(62);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(field, &QPlainTextEdit::textChanged, this, &PageFields::write);
    return field;
}

void PageFields::setUpChoices()
{
    shows_->setObjectName("shows");
    shows_->setAccessibleName(tr("What the page shows"));
    shows_->addItems({tr("The board"), tr("Only a title"), tr("A picture…")});
    connect(shows_, &QComboBox::activated, this, &PageFields::chooseWhatIsShown);
    steps_->setObjectName("steps");
    steps_->setRange(toTheEnd, mostStepsToType);
    steps_->setSpecialValueText(tr("all"));
    steps_->setAccessibleName(tr("Steps to go on:"));
    steps_->setToolTip(tr("How far the page leads from this view: a step at a time, or all at once "
                          "when its question is answered. Go below 0 for all."));
    asks_->setObjectName("asks");
    mistake_->setObjectName("mistake");
    mistake_->setAccessibleName(tr("A mistake to show"));
    exercise_->setObjectName("exercise");
    exercise_->setAccessibleName(tr("An exercise on this map"));
    exercise_->addItem(tr("No exercise"));
    for (const auto& [heading, kinds] : exerciseGroups()) {
        for (const ExerciseKind kind : kinds)
            exercise_->addItem(exerciseTitle(kind), static_cast<int>(kind));
    }
    for (QComboBox* box : {shows_, mistake_, exercise_})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(steps_, &QSpinBox::valueChanged, this, &PageFields::write);
    connect(mistake_, &QComboBox::currentIndexChanged, this, &PageFields::write);
    connect(exercise_, &QComboBox::currentIndexChanged, this, &PageFields::chooseExercise);
    connect(asks_, &QCheckBox::clicked, this, [this](bool asks) {
        if (asks && steps_->value() == 0) // A prediction is mostly about the next step.
            steps_->setValue(1);
        write();
        ask_->setFocus();
    });
}

QWidget* PageFields::makeFields()
{
    setUpChoices();
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(shows_);
    column->addWidget(text_, 3);
    column->addWidget(proseLabel(tr("**bold**, `code`, and \"- \" for a list"), "faint"));
    for (QWidget* field : std::initializer_list<QWidget*>{asks_, ask_, right_, wrong_, why_})
        column->addWidget(field, field == wrong_ || field == why_ ? 1 : 0);
    column->addLayout(rowOf({plainLabel(tr("Steps to go on:")), nullptr, steps_}));
    column->addWidget(mistake_);
    column->addWidget(exercise_);
    auto* area = new QScrollArea;
    area->setObjectName("reading");
    area->setWidget(sheet);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QList<QWidget*> order{title_, shows_, text_,  asks_,    ask_,     right_,
                                wrong_, why_,   steps_, mistake_, exercise_};
    area->setParent(this);
    title_->setParent(this);
    for (qsizetype next = 1; next < order.size(); ++next)
        setTabOrder(order[next - 1], order[next]);
    return area;
}

void PageFields::showQuestionFields()
{
    for (QWidget* field : std::initializer_list<QWidget*>{ask_, why_, right_, wrong_})
        field->setVisible(asks_->isChecked());
}

void PageFields::chooseWhatIsShown(int choice)
{
    Page page = written();
    page.isTitle = choice == 1;
    page.picture = choice == 2 ? askForPictureOfPage(this) : QByteArray();
    if (choice != 2 || !page.picture.isEmpty())
        draft_.rewrite(page);
    showPage();
}

Page PageFields::written() const
{
    Page page = draft_.page();
    page.text = text_->toPlainText().trimmed();
    if (const int steps = steps_->value(); steps != stepsOf(page))
        page.until =
            steps == toTheEnd ? Page::end : page.step + std::min(steps, Page::end - page.step);
    page.mistake = findMistake(mistake_->currentData().toString().toStdString());
    page.exercise = exercise_->currentIndex() == 0
        ? std::nullopt
        : std::optional(static_cast<ExerciseKind>(exercise_->currentData().toInt()));
    Question question{
        ask_->text().trimmed(), right_->text().trimmed(), {}, why_->toPlainText().trimmed()};
    for (const QString& line : wrong_->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty() && line.trimmed() != question.right)
            question.wrong << line.trimmed();
    }
    page.question = asks_->isChecked() ? std::optional(question) : std::nullopt;
    return page;
}

void PageFields::write()
{
    if (isShowing_)
        return;
    const QScopedValueRollback writing(isWriting_, true);
    if (sender() == title_)
        draft_.setTitle(title_->text().trimmed());
    else
        draft_.rewrite(written());
    showQuestionFields();
}

void PageFields::chooseExercise()
{
    if (isShowing_)
        return;
    const Page page = written();
    const std::optional<Unfit> unfit =
        page.exercise ? unfitnessOf(*page.shown.level, *page.exercise) : std::nullopt;
    if (!unfit)
        return write();
    showPage();
    tell(this, tr("That exercise cannot be set on this page's map"),
         unfitSentence(*unfit, *page.exercise));
}

/// What is being typed stays as it is, with its cursor and its last space.
void PageFields::showPage()
{
    if (!draft_.isOpen() || isWriting_)
        return;
    const QScopedValueRollback showing(isShowing_, true);
    const Page& page = draft_.page();
    const Question question = page.question.value_or(Question());
    place_->setText(tr("Page %1 of %2").arg(draft_.pageIndex() + 1).arg(draft_.pageCount()));
    for (const auto& [field, text] : {std::pair(title_, draft_.lesson().title),
                                      {ask_, question.ask},
                                      {right_, question.right}}) {
        if (field->text() != text)
            field->setText(text);
    }
    for (const auto& [field, text] : {std::pair(text_, page.text),
                                      {wrong_, question.wrong.join(u'\n')},
                                      {why_, question.why}}) {
        if (field->toPlainText() != text)
            setLongText(*field, text);
    }
    shows_->setCurrentIndex(page.hasBoard() ? 0 : page.isTitle ? 1 : 2);
    steps_->setEnabled(page.hasBoard());
    asks_->setChecked(page.question.has_value());
    showQuestionFields();
    steps_->setValue(stepsOf(page));
    listMistakes(page);
    exercise_->setCurrentIndex(page.exercise ? exercise_->findData(static_cast<int>(*page.exercise))
                                             : 0);
}

void PageFields::listMistakes(const Page& page)
{
    mistake_->clear();
    mistake_->addItem(tr("No mistake to show"));
    for (const Mistake* mistake : mistakesOn(*page.shown.level))
        mistake_->addItem(wordingOf(*mistake).title, nameOf(*mistake));
    mistake_->setCurrentIndex(page.mistake ? mistake_->findData(nameOf(*page.mistake)) : 0);
}

} // namespace gridwave
