#include "app/lessons/page_dialog.h"

#include "app/controls/prompts.h"
#include "app/controls/widgets.h"
#include "app/wording/mistake_wording.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridwave {
namespace {

constexpr int mostStepsOfAPage = 999;

} // namespace

PageDialog::PageDialog(QWidget* parent, const QString& title, Page page)
    : FormDialog(parent, title), page_(std::move(page)),
      text_(addLines(tr("&Text:"), "text", page_.text, 84)),
      steps_(addNumber(tr("&Steps to go on:"), 0, mostStepsOfAPage,
                       std::max(0, page_.until - page_.step))),
      mistake_(addChoice(tr("Offer a &mistake:"), {tr("None")}))
{
    setMinimumWidth(600);
    steps_->setToolTip(tr("How far the page leads from this view: a step at a time, or all at once "
                          "when its question is answered"));
    for (const Mistake* mistake : mistakesOf(*page_.shown.level->puzzle))
        mistake_->addItem(wordingOf(*mistake).title, nameOf(*mistake));
    mistake_->setCurrentIndex(page_.mistake ? mistake_->findData(nameOf(*page_.mistake)) : 0);

    const Question question = page_.question.value_or(Question());
    form().addRow(plainLabel(tr("A prediction to ask for, if you like"), "heading"));
    ask_ = addLine(tr("&Question:"), "ask", question.ask);
    right_ = addLine(tr("&Right answer:"), "right", question.right);
    wrong_ = addLines(tr("&Wrong answers:"), "wrong", question.wrong.join(u'\n'), 66);
    wrong_->setPlaceholderText(tr("One on each line. With none, the class thinks and you reveal."));
    why_ = addLines(tr("&Explanation:"), "why", question.why, 66);
    connect(ask_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.size() == 1 && steps_->value() == 0) // A prediction is mostly about the next step.
            steps_->setValue(1);
    });
    connect(steps_, &QSpinBox::valueChanged, this, &PageDialog::changed);
    connect(mistake_, &QComboBox::currentIndexChanged, this, &PageDialog::changed);
    untouched_ = this->page();
}

QLineEdit* PageDialog::addLine(const QString& label, const char* name, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    setRole(*field, "field");
    connect(field, &QLineEdit::textChanged, this, &PageDialog::changed);
    form().addRow(label, field);
    return field;
}

QPlainTextEdit* PageDialog::addLines(const QString& label, const char* name, const QString& text,
                                     int height)
{
    auto* field = new QPlainTextEdit;
    setLongText(*field, text);
    field->setObjectName(name);
    field->setTabChangesFocus(true);
    field->setFixedHeight(height);
    connect(field, &QPlainTextEdit::textChanged, this, &PageDialog::changed);
    form().addRow(label, field);
    return field;
}

Page PageDialog::page() const
{
    Page page = page_;
    page.text = text_->toPlainText().trimmed();
    if (steps_->value() != std::clamp(page.until - page.step, 0, mostStepsOfAPage))
        page.until = page.step + std::min(steps_->value(), Page::end - page.step);
    page.mistake = findMistake(mistake_->currentData().toString().toStdString());
    Question question{
        ask_->text().trimmed(), right_->text().trimmed(), {}, why_->toPlainText().trimmed()};
    for (const QString& line : wrong_->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty() && line.trimmed() != question.right)
            question.wrong << line.trimmed();
    }
    page.question = question == Question() ? std::nullopt : std::optional(question);
    return page;
}

std::optional<Page> PageDialog::askForPage(const QString& verb)
{
    while (isAccepted(verb)) {
        const std::optional<Question> question = page().question;
        if (!question || (!question->ask.isEmpty() && !question->right.isEmpty()))
            return page();
        tell(parentWidget(), tr("The prediction is not complete"),
             tr("It needs both a question and its right answer."));
    }
    return std::nullopt;
}

} // namespace gridwave
