#include "app/editor/panels/setup_panel.h"

#include "app/base/wording/messages.h"
#include "app/editor/controls/widgets.h"
#include "core/formats/setups.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace gridwave {

SetupPanel::SetupPanel(Document& document, const Actions& actions)
    : document_(document), column_(new QVBoxLayout(new QWidget)), fault_(proseLabel({}, "problem"))
{
    setAccessibleName(tr("Settings"));
    fault_->setObjectName("setup-fault");
    column_->setContentsMargins(12, 12, 12, 8);
    column_->addWidget(form_);
    column_->addWidget(fault_);
    column_->addLayout(
        rowOf({buttonFor(actions["undo"], "choice"), buttonFor(actions["redo"], "choice"),
               buttonFor(actions["route"], "choice"), nullptr}));
    column_->addStretch();
    setRole(*this, "bare");
    setWidget(column_->parentWidget());
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::cellsChanged, this, &SetupPanel::refresh);
    connect(&document, &Document::mapReplaced, this, &SetupPanel::refresh);
    refresh();
}

void SetupPanel::refresh()
{
    const FigureLook* look = lookOf(*document_.current().puzzle).figure();
    if (!look)
        return;
    fault_->hide();
    const std::vector<SetupField> before =
        std::exchange(fields_, look->fieldsOf(document_.current().map));
    const auto isSameControl = [](const SetupField& one, const SetupField& other) {
        return one.caption == other.caption && one.name == other.name
            && one.choices == other.choices;
    };
    if (!std::ranges::equal(before, fields_, isSameControl))
        rebuild(*look);
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        const QSignalBlocker unheard(controls_[place]);
        if (auto* box = qobject_cast<QComboBox*>(controls_[place]))
            box->setCurrentIndex(std::max(0, box->findData(fields_[place].text)));
        else if (auto* line = qobject_cast<QLineEdit*>(controls_[place]))
            line->setText(fields_[place].text);
    }
}

void SetupPanel::rebuild(const FigureLook& look)
{
    auto* fresh = new QWidget;
    auto* column = new QVBoxLayout(fresh);
    column->setContentsMargins({});
    column->setSpacing(3);
    for (QWidget* old : std::exchange(controls_, {})) {
        old->blockSignals(true); // Losing the keyboard would set it once more.
        old->setObjectName({});
    }
    for (const SetupField& field : fields_) {
        column->addWidget(plainLabel(field.caption, "heading"));
        column->addWidget(controls_.emplace_back(controlFor(field)));
        controls_.back()->setObjectName("setup-" + QString::fromStdString(field.name));
        controls_.back()->setAccessibleName(field.caption);
        column->addSpacing(7);
    }
    for (const SetupCommand& command : look.commandsOn(document_.current().map)) {
        QPushButton* button = sideButton(command.text);
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, command] {
            document_.paintOnce(command.text,
                                [&](Brush& brush) { brush.replace(command.apply(brush.map())); });
        });
    }
    delete column_->replaceWidget(form_, fresh);
    form_->hide();
    std::exchange(form_, fresh)->deleteLater();
}

QWidget* SetupPanel::controlFor(const SetupField& field)
{
    if (field.choices.isEmpty()) {
        auto* line = new QLineEdit;
        setRole(*line, "field");
        connect(line, &QLineEdit::editingFinished, this, [this, line, name = field.name] {
            if (line->isModified())
                set({name, plainWordsOf(Line(line->text().toStdString(), 1, 0))});
        });
        return line;
    }
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [text, word] : field.choices)
        box->addItem(text, word);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, name = field.name] {
        const std::string word = box->currentData().toString().toStdString();
        set({name, word.empty() ? std::vector<std::string>() : std::vector{word}});
    });
    return box;
}

void SetupPanel::set(const Setting& setting)
{
    if (!document_.current().puzzle->isMapless())
        return;
    try {
        const Map map = withSetting(document_.current(), setting).map;
        document_.paintOnce(Document::tr("Change the Rules"),
                            [&](Brush& brush) { brush.replace(map); });
    } catch (const ReadError& error) {
        fault_->setText(causeOf(error.diagnostic()));
        fault_->show();
    }
}

} // namespace gridwave
