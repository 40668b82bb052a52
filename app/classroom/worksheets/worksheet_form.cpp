#include "app/classroom/worksheets/worksheet_form.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/classroom/lessons/lesson_loading.h"
#include "app/classroom/worksheets/worksheet_page.h"
#include "app/editor/controls/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace gridwave {
namespace {

constexpr QSize sheetPreviewSize(390, 540);

/// The first sheet, or else why there is none.
std::variant<QImage, QString> previewOf(const WorksheetOptions& options, double pixelRatio,
                                        const IsCancelled& isCancelled)
{
    if (QString fault = faultOf(options); !fault.isEmpty())
        return fault;
    const std::vector<Level> first =
        mapsOfSheets(options, 1, [&](double /*share*/) { return !isCancelled(); });
    if (first.empty())
        return QString();
    constexpr int margin = 30;
    QImage page((sheetSize + QSizeF(2 * margin, 2 * margin)).toSize() * pixelRatio,
                QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelRatio, pixelRatio);
    painter.translate(margin, margin);
    paintPage(painter, pagesOfSheet(first.front(), 0, options).front());
    painter.end();
    page =
        page.scaled(sheetPreviewSize * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    page.setDevicePixelRatio(pixelRatio);
    return page;
}

} // namespace

WorksheetForm::WorksheetForm(QWidget* parent, const Document& document, QString folder)
    : FormDialog(parent, Words::tr("Worksheets")), document_(document), folder_(std::move(folder)),
      heading_(new QLineEdit), names_(new TextBox), preview_(proseLabel({}, "preview"))
{
    listPuzzlesIn(*maps_, taughtPuzzles());
    maps_->setCurrentText(wordingOf(*document.current().puzzle).name());
    maps_->addItem(tr("The map in the window"));
    if (document.count() > 1)
        maps_->addItem(tr("All %1 maps of the document").arg(document.count()));
    for (const Method& method : allMethods())
        method_->addItem(wordingOf(method).title);
    difficulty_->addItems({tr("Easy"), tr("Medium"), tr("Hard")});
    difficulty_->setCurrentIndex(1);
    paper_->addItems({"A4", "Letter"});
    paper_->setCurrentIndex(localPaper() == QPageSize::A4 ? 0 : 1);
    students_->setRange(1, mostStudents);
    students_->setValue(30);
    setRole(*heading_, "field");
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("The first sheet"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedSize(sheetPreviewSize + QSize(2, 2));

    auto* fields = new QFormLayout;
    addFields(*fields);
    QBoxLayout* row = rowOf({preview_}, 18);
    row->insertLayout(0, fields, 1);
    form().addRow(row);
    setMinimumWidth(960);
    showPreview();
}

void WorksheetForm::addFields(QFormLayout& fields)
{
    const auto add = [&](const QString& label, const char* name, QWidget* field) {
        field->setObjectName(name);
        fields.addRow(label, field);
    };
    fields.setSpacing(7);
    add(tr("&Maps:"), "maps", maps_);
    add(tr("Sea&rch:"), "method", method_);
    add(tr("&Difficulty:"), "difficulty", difficulty_);
    add(tr("&Heading:"), "heading", heading_);
    addQuestions(fields);
    fields.addRow(tr("Names:"), makeNames());
    add(Words::tr("S&tudents:"), "students", students_);
    add(Words::tr("P&aper:"), "paper", paper_);
    seed_ = addSeedTo(fields);
    for (const QComboBox* box : {maps_, method_, difficulty_})
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetForm::showPreview);
    connect(seed_, &QSpinBox::valueChanged, this, &WorksheetForm::showPreview);
    connect(heading_, &QLineEdit::textChanged, this, &WorksheetForm::showPreview);
    connect(names_, &QPlainTextEdit::textChanged, this, &WorksheetForm::showPreview);
}

void WorksheetForm::addQuestions(QFormLayout& fields)
{
    using enum SheetQuestion::Kind;
    for (const auto& [kind, name] : {std::pair(Order, tr("The order")),
                                     {Table, tr("The table")},
                                     {Visited, tr("Visited")},
                                     {Route, tr("The route")}}) {
        const QuestionFields question{kind, new QCheckBox(name), new QLineEdit, new QSpinBox};
        question.isAsked->setChecked(kind != Table);
        setRole(*question.wording, "field");
        question.wording->setAccessibleName(tr("Your own words for the question"));
        question.wording->setMaxLength(longestWording);
        question.points->setAccessibleName(tr("Points"));
        question.points->setRange(0, mostPoints);
        question.points->setSpecialValueText(tr("No points"));
        fields.addRow(question.isAsked, rowOf({question.wording, question.points}, 6));
        connect(question.isAsked, &QCheckBox::toggled, this, &WorksheetForm::showPreview);
        connect(question.wording, &QLineEdit::textChanged, this, &WorksheetForm::showPreview);
        connect(question.points, &QSpinBox::valueChanged, this, &WorksheetForm::showPreview);
        questions_.push_back(question);
    }
    firstStates_->setRange(0, mostStatesOnPaper);
    firstStates_->setSpecialValueText(tr("All"));
    fields.addRow(tr("States to as&k for:"), firstStates_);
    connect(firstStates_, &QSpinBox::valueChanged, this, &WorksheetForm::showPreview);
}

QLayout* WorksheetForm::makeNames()
{
    names_->setObjectName("names");
    names_->setAccessibleName(tr("Names:"));
    names_->setPlaceholderText(
        tr("Paste a class list, a student on each line, or leave the names blank"));
    names_->setTabChangesFocus(true);
    names_->onPaste = [this](const QString& text) {
        return text.trimmed().contains(u'\n') ? namesFrom(classListIn(this, tr("the text"), text))
                                              : text;
    };
    QPushButton* load = sideButton(tr("&Open a Class List…"));
    connect(load, &QPushButton::clicked, this, &WorksheetForm::loadNames);
    auto* column = new QVBoxLayout;
    column->addWidget(names_);
    column->addWidget(load);
    return column;
}

void WorksheetForm::loadNames()
{
    if (const QString names = namesFrom(askForClassList(this, folder_)); !names.isEmpty())
        setLongText(*names_, names);
}

QString WorksheetForm::namesFrom(const std::optional<ChosenList>& chosen)
{
    if (!chosen)
        return {};
    const QStringList names = chosen->list.names(chosen->place);
    if (names.size() <= mostStudents)
        return names.join(u'\n') + u'\n';
    tell(this, tr("The class list is too long"),
         faultOf({.students = static_cast<int>(names.size())}));
    return {};
}

WorksheetOptions WorksheetForm::options() const
{
    WorksheetOptions options{
        .students = students_->value(),
        .seed = static_cast<Seed>(seed_->value()),
        .paper = paper_->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
        .difficulty = static_cast<Difficulty>(difficulty_->currentIndex()),
        .method = &allMethods()[static_cast<std::size_t>(method_->currentIndex())],
        .heading = heading_->text().simplified(),
        .questions = {},
        .firstStates = firstStates_->value(),
        .conventions = document_.current().map.conventions().withEstimate({})};
    for (const QuestionFields& question : questions_) {
        if (question.isAsked->isChecked())
            options.questions.push_back(
                {question.kind, question.points->value(), question.wording->text().simplified()});
    }

    for (const QString& line : names_->toPlainText().split(u'\n')) {
        if (!line.simplified().isEmpty())
            options.names << line.simplified();
    }
    if (!options.names.isEmpty())
        options.students = static_cast<int>(options.names.size());
    const std::ptrdiff_t pastThePuzzles = maps_->currentIndex() - std::ssize(taughtPuzzles());
    if (pastThePuzzles < 0)
        options.puzzle = &puzzleChosenIn(*maps_);
    else
        options.maps = pastThePuzzles == 0 ? Levels{document_.current()} : document_.levels();
    return options;
}

void WorksheetForm::showPreview()
{
    using Preview = std::variant<QImage, QString>;
    const WorksheetOptions chosen = options();
    for (const QuestionFields& question : questions_) {
        question.wording->setPlaceholderText(usualWordingOf(question.kind, *chosen.method));
        question.wording->setEnabled(question.isAsked->isChecked());
        question.points->setEnabled(question.isAsked->isChecked());
    }
    difficulty_->setEnabled(chosen.maps.empty());
    seed_->setEnabled(chosen.maps.empty());
    students_->setEnabled(chosen.names.isEmpty());
    students_->setValue(chosen.students);
    worker_.run<Preview>(
        std::bind_front(previewOf, chosen, devicePixelRatioF()),
        [this](const std::optional<Preview>& preview) {
            if (const QImage* image = preview ? std::get_if<QImage>(&*preview) : nullptr)
                preview_->setPixmap(QPixmap::fromImage(*image));
            else
                preview_->setText(preview ? std::get<QString>(*preview) : QString());
        });
}

} // namespace gridwave
