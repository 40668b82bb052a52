#include "app/classroom/checking/findings_panel.h"

#include "app/base/wording/words.h"
#include "app/classroom/checking/check_wording.h"
#include "app/classroom/checking/class_report.h"
#include "app/classroom/checking/distance_board.h"
#include "app/classroom/checking/report_wording.h"
#include "app/editor/controls/painted_widget.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QTextBrowser>
#include <QTreeWidget>

namespace gridwave {
namespace {

/// Text goes in through a cursor, so that none of it can be taken for markup.
void fillWith(QTextBrowser& browser, const QList<Paragraph>& paragraphs)
{
    browser.clear();
    QTextCursor cursor(browser.document());
    for (const Paragraph& paragraph : paragraphs) {
        QTextBlockFormat block;
        block.setBottomMargin(7);
        QTextCharFormat type;
        type.setFont(paragraph.kind == Paragraph::Kind::Verbatim
                         ? codeFont(12)
                         : interfaceFont(13.4,
                                         paragraph.kind == Paragraph::Kind::Heading
                                             ? QFont::Bold
                                             : QFont::Normal));
        cursor.atStart() ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
        QString text = paragraph.text;
        text.remove(0, text.startsWith(u'\n') ? 1 : 0);
        cursor.insertText(text.replace(u'\n', QChar::LineSeparator), type);
    }
    browser.moveCursor(QTextCursor::Start);
}

QString scoresSentence(const Finding& finding)
{
    QStringList groups = groupNames();
    for (std::size_t group = 0; QString & name : groups)
        name += u' ' + scoreText(finding.report.scores.at(group++));
    return groups.join(" · ");
}

} // namespace

FindingsPanel::FindingsPanel(Checker& checker, const Actions& actions)
    : Panel(tr("Findings")), checker_(checker), progress_(new QProgressBar),
      table_(new QTreeWidget), headline_(proseLabel()), details_(new QTextBrowser),
      following_(new QCheckBox(tr("Check again whenever it is saved")))
{
    setRole(*this, "aside");
    setObjectName("findings");
    setFixedWidth(392);
    for (const char* action : {"stop-checking", "check-again", "save-report"})
        addToHeading(passingButtonFor(actions[action], "quiet"));
    addToHeading(buttonFor(actions["close-findings"], "quiet"));
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress of the check"));
    addToBody(progress_);
    addTable(actions);
    addToBody(headline_);
    board_ =
        new PaintedWidget(tr("The failing map"), [this](QPainter& painter, const QRectF& room) {
            if (const Finding* finding = checker_.chosen(); finding && finding->counterexample())
                paintDistanceBoard(painter, room, finding->counterexample()->cases.front(),
                                   finding->report.distances, *theme_);
        });
    board_->setMinimumHeight(130);
    board_->setMaximumHeight(250);
    addToBody(board_, 4);
    setRole(*details_, "bare");
    details_->setAccessibleName(tr("Details of the finding"));
    details_->setMinimumHeight(60);
    addToBody(details_, 4);
    auto* buttons = new QWidget;
    buttons->setLayout(rowOf({passingButtonFor(actions["add-finding"], "primary"),
                              passingButtonFor(actions["compare-finding"]),
                              passingButtonFor(actions["watch-finding"]), nullptr}));
    buttons->layout()->setContentsMargins({});
    addToBody(buttons);
    addToBody(following_);

    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this,
            [this] { progress_->setValue(qRound(100 * checker_.shareDone())); });
    connect(following_, &QCheckBox::clicked, &checker, &Checker::setFollowing);
    connect(&checker, &Checker::changed, this, &FindingsPanel::display);
    connect(&checker, &Checker::choiceChanged, this, &FindingsPanel::showChosen);
    display();
}

void FindingsPanel::addTable(const Actions& actions)
{
    table_->setObjectName("programs");
    table_->setAccessibleName(tr("Programs"));
    table_->setHeaderLabels({tr("Student"), tr("Score"), tr("Verdict"), tr("Mistake")});
    table_->setRootIsDecorated(false);
    table_->setMinimumHeight(96);
    table_->header()->setDefaultSectionSize(104);
    table_->header()->resizeSection(1, 50);
    table_->header()->resizeSection(3, 60); // It takes what is left.
    setRole(*table_, "bare");
    addToBody(table_, 4);
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row)
            checker_.choose(row->data(0, Qt::UserRole).toULongLong());
    });
    connect(table_, &QTreeWidget::itemActivated, actions["add-finding"], &QAction::trigger);
}

void FindingsPanel::setTheme(const Theme& theme)
{
    theme_ = &theme;
    board_->update();
}

void FindingsPanel::display()
{
    const CheckRequest& request = checker_.request();
    const bool isFolder = !request.folder.isEmpty();
    if (checker_.isOpen())
        setHeading(isFolder ? tallySentence(checker_.findings())
                            : fontMetrics().elidedText(request.program.name, Qt::ElideMiddle, 190));
    progress_->setVisible(checker_.isRunning());
    progress_->setValue(qRound(100 * checker_.shareDone()));
    checker_.isRunning() ? ticker_.start() : ticker_.stop();
    following_->setHidden(isFolder);
    following_->setChecked(checker_.isFollowing());
    table_->setVisible(isFolder);
    fillTable();
    showChosen();
}

void FindingsPanel::fillTable()
{
    const QSignalBlocker quiet(table_);
    table_->clear();
    for (const std::size_t index : commonestFirst(checker_.findings())) {
        const Finding& finding = checker_.findings()[index];
        auto* row = new QTreeWidgetItem(table_,
                                        {finding.name(), QString::number(percentOf(finding)),
                                         verdictText(finding), mistakeText(finding)});
        row->setData(0, Qt::UserRole, qulonglong{index});
        for (int column = 0; column < row->columnCount(); ++column)
            row->setToolTip(column, "<p>" + row->text(column).toHtmlEscaped() + "</p>");
        if (&finding == checker_.chosen())
            table_->setCurrentItem(row);
    }
}

void FindingsPanel::showChosen()
{
    const Finding* finding = checker_.chosen();
    const Trial* failure = finding ? finding->counterexample() : nullptr;
    board_->setVisible(failure != nullptr);
    board_->update();
    setRole(*headline_,
            !finding                   ? "quiet-finding"
                : finding->hasPassed() ? "good-finding"
                                       : "bad-finding");
    if (!finding) {
        headline_->setText(checker_.isRunning() ? tr("Checking…")
                                                : Words::tr("The check was cancelled."));
        return details_->clear();
    }
    const bool isWrongAnswer = failure && failure->run.ending == Ending::Finished
        && finding->report.formSlips.empty() && !finding->report.ignoresInput;
    headline_->setText(isWrongAnswer ? answersSentence(*failure) : headlineOf(*finding));
    QList<Paragraph> details = detailsOf(*finding);
    if (table_->isVisibleTo(this) && finding->hasRun())
        details.prepend({scoresSentence(*finding)});
    fillWith(*details_, details);
}

std::vector<Level> failingLevelsOf(const Finding& finding)
{
    const Trial& failure = *finding.counterexample();
    std::vector<Level> levels = failure.cases;
    const QString name = finding.name().simplified();
    for (int number = 1; Level & level : levels) {
        level.title = (levels.size() == 1
                           ? Words::tr("%1 fails here").arg(name)
                           : Words::tr("%1 fails here, case %2").arg(name, numberText(number++)))
                          .toStdString();
        level.notes += level.notes.empty() ? "" : "\n";
        level.notes += joined({headlineOf(finding), answersSentence(failure)}).toStdString();
    }
    return levels;
}

} // namespace gridwave
