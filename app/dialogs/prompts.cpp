#include "app/dialogs/prompts.h"

#include "app/controls/style.h"
#include "app/controls/widgets.h"
#include "app/wording/messages.h"
#include "app/wording/words.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace gridwave {
namespace {

/// Our own layout instead of QMessageBox, whose second text always guesses at markup.
QBoxLayout* layOutMessage(QDialog& dialog, const QString& message, const QString& details)
{
    dialog.setWindowTitle("Gridwave");
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetMinimumSize);
    for (QLabel* label : {plainLabel(message, "heading"), plainLabel(details)}) {
        label->setWordWrap(true);
        label->setIndent(0);
        label->setMinimumWidth(440);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    }
    return column;
}

int runWithChoices(QDialog& dialog, const QList<Choice>& choices)
{
    auto* buttons = new QDialogButtonBox;
    dialog.layout()->addWidget(buttons);
    int chosen = static_cast<int>(choices.size()) - 1;
    for (int index = 0; index < choices.size(); ++index) {
        QPushButton* button = buttons->addButton(
            choices[index].text, static_cast<QDialogButtonBox::ButtonRole>(choices[index].role));
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, index] {
            chosen = index;
            dialog.accept();
        });
        if (index == 0) {
            button->setDefault(true);
            button->setFocus();
        }
    }
    dialog.exec();
    return chosen;
}

QPlainTextEdit* excerptView(const QMap<int, QString>& excerpt, const Diagnostic& fault)
{
    const qsizetype numberWidth = QString::number(excerpt.lastKey()).size();
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(Words::tr("The lines around the fault"));
    view->setReadOnly(true);
    view->setFont(codeFont(14));
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setMinimumSize(560, 228);
    QTextCursor faulty;
    for (auto line = excerpt.begin(); line != excerpt.end(); ++line) {
        view->appendPlainText(QString::number(line.key()).rightJustified(numberWidth) + " │ "
                              + line.value() + u' ');
        if (line.key() == fault.line)
            faulty = QTextCursor(view->document()->lastBlock());
        faulty.setKeepPositionOnInsert(true);
    }
    QTextEdit::ExtraSelection row{faulty, {}};
    row.format.setBackground(faded(Theme::light().current, 0.16));
    row.format.setProperty(QTextFormat::FullWidthSelection, true);
    faulty.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        static_cast<int>(numberWidth) + 2 + fault.column);
    view->setTextCursor(faulty);
    faulty.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor);
    QTextEdit::ExtraSelection character{faulty, {}};
    character.format.setBackground(Theme::light().current);
    character.format.setForeground(Qt::white);
    view->setExtraSelections({row, character});
    QMetaObject::invokeMethod(view, &QPlainTextEdit::ensureCursorVisible, Qt::QueuedConnection);
    return view;
}

} // namespace

int ask(QWidget* parent, const QString& question, const QString& details,
        const QList<Choice>& choices)
{
    QDialog dialog(parent);
    layOutMessage(dialog, question, details);
    return runWithChoices(dialog, choices);
}

int askAbout(QWidget* parent, const QString& question, const QString& details,
             const QString& report, const QList<Choice>& choices)
{
    QDialog dialog(parent);
    auto* view = new QPlainTextEdit(report);
    view->setAccessibleName(Words::tr("Report"));
    view->setReadOnly(true);
    view->setFont(codeFont(14));
    view->setMinimumSize(640,
                         std::clamp(static_cast<int>(report.count(u'\n')) + 5, 8, 24)
                             * view->fontMetrics().lineSpacing());
    layOutMessage(dialog, question, details)->addWidget(view, 1);
    return runWithChoices(dialog, choices);
}

bool mayReplace(QWidget* parent, const QString& question, const QString& details)
{
    return ask(parent, question, details,
               {{Words::tr("&Replace"), QMessageBox::DestructiveRole},
                {Words::tr("Cancel"), QMessageBox::RejectRole}})
        == 0;
}

void tell(QWidget* parent, const QString& message, const QString& details)
{
    ask(parent, message, details, {{Words::tr("OK"), QMessageBox::AcceptRole}});
}

void showRefusal(QWidget* parent, const QString& name, const Refusal& refusal)
{
    const QString message = Words::tr("%1 could not be opened").arg(name);
    if (!refusal.diagnostic)
        return tell(parent, message,
                    Words::tr("%1.", "a reason from the system").arg(refusal.reason));
    const Diagnostic& fault = *refusal.diagnostic;
    QDialog dialog(parent);
    QBoxLayout* column = layOutMessage(
        dialog, message,
        Words::tr("Line %1, column %2: %3.")
            .arg(QString::number(fault.line), QString::number(fault.column), causeOf(fault)));
    QMap<int, QString> excerpt = refusal.excerpt;
    excerpt.insert(fault.line,
                   excerpt.value(fault.line)); // The fault may be that the line is missing.
    if (!refusal.excerpt.isEmpty())
        column->addWidget(excerptView(excerpt, fault), 1);
    runWithChoices(dialog, {{Words::tr("OK"), QMessageBox::AcceptRole}});
}

} // namespace gridwave
