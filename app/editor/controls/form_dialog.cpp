#include "app/editor/controls/form_dialog.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/puzzles/puzzle_list.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRandomGenerator>

namespace gridwave {

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent), form_(new QFormLayout(this))
{
    setWindowTitle(title);
    form_->setContentsMargins(20, 18, 20, 16);
    form_->setSpacing(10);
    setMinimumWidth(340);
}

QSpinBox* FormDialog::addNumber(const QString& label, int smallest, int largest, int value)
{
    auto* box = new QSpinBox;
    box->setRange(smallest, largest);
    box->setValue(value);
    form_->addRow(label, box);
    return box;
}

QSpinBox* addSeedTo(QFormLayout& form)
{
    auto* box = new QSpinBox;
    box->setRange(0, std::numeric_limits<int>::max());
    box->setValue(QRandomGenerator::global()->bounded(1'000'000));
    box->setToolTip(Words::tr("The same seed gives the same maps"));
    form.addRow(Words::tr("S&eed:"), box);
    return box;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    form_->addRow(label, box);
    return box;
}

QComboBox* FormDialog::addPuzzle(const Puzzle& suggested, std::span<const Puzzle* const> offered)
{
    QComboBox* box = addChoice(Words::tr("&Puzzle:"), {});
    listPuzzlesIn(*box, offered);
    box->setObjectName("puzzle");
    box->setCurrentText(wordingOf(suggested).name());
    return box;
}

ProblemBox* FormDialog::addProblem(QComboBox& puzzle)
{
    auto* box = new ProblemBox(Words::tr("The puzzle's own"), true);
    form_->addRow(Words::tr("&Judge's form:"), box);
    connect(box, &QComboBox::currentIndexChanged, &puzzle, [box, &puzzle] {
        puzzle.setEnabled(!box->problem());
        if (box->problem())
            puzzle.setCurrentText(wordingOf(*box->problem()->puzzle).name());
    });
    return box;
}

bool FormDialog::isAccepted(const QString& verb)
{
    if (!std::exchange(hasButtons_, true)) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        if (!verb.isEmpty())
            buttons->button(QDialogButtonBox::Ok)->setText(verb);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->addRow(buttons);
    }
    return exec() == Accepted;
}

void listPuzzlesIn(QComboBox& box, std::span<const Puzzle* const> puzzles)
{
    for (const Puzzle* puzzle : puzzles)
        box.addItem(wordingOf(*puzzle).name(), QString::fromUtf8(puzzle->name()));
}

const Puzzle& puzzleChosenIn(const QComboBox& box)
{
    return *findPuzzle(box.currentData().toString().toStdString());
}

} // namespace gridwave
