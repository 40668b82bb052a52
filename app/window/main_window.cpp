#include "app/window/main_window.h"

#include "app/controls/style.h"
#include "app/controls/widgets.h"
#include "app/document/examples.h"
#include "app/panels/search_progress.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace gridwave {
namespace {

constexpr auto geometryKey = "layout/window";

} // namespace

MainWindow::MainWindow(Preferences& preferences)
    : document_({exampleLevels().front()}), session_(document_, preferences), editor_(document_),
      saver_(document_, preferences, *this), opener_(session_, saver_, *this),
      autosaver_(document_, saver_.origin()), actions_(*this),
      board_(new BoardView(session_, editor_)), pointer_(plainLabel({}, "faint"))
{
    applyTheme(preferences.theme());
    addMenus();
    workspace_ = new Workspace(session_, board_, actions_);
    setCentralWidget(workspace_);
    setUpStatusBar();
    setAcceptDrops(true);
    connectParts();
    restoreSize();
    showTitle();
    emit session_.modeChanged(); // Brings every view up to date for the first time.
    emit session_.changed();
}

MainWindow::~MainWindow()
{
    // Qt would delete the widgets only after the members that they refer to.
    editor_.cancel();
    board_->clearFocus();
    delete takeCentralWidget();
    delete statusBar();
}

bool MainWindow::restore(std::shared_ptr<RecoveryFile> file)
{
    if (!opener_.restore(*file))
        return false;
    autosaver_.adopt(std::move(file));
    return true;
}

void MainWindow::addMenus()
{
    const Parts parts{*this, session_, editor_, *board_, opener_, saver_, actions_};
    for (const auto addMenu : {addFileMenu, addEditMenu, addViewMenu, addDrawMenu, addSearchMenu,
                               addPlayMenu, addClassMenu, addHelpMenu})
        addMenu(parts);
    actions_.refresh();
}

void MainWindow::setUpStatusBar()
{
    pointer_->setObjectName("pointer");
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(12, 0, 8, 0);
    statusBar()->addPermanentWidget(pointer_);
    statusBar()->addPermanentWidget(new SearchProgress(session_, actions_));
    for (const char* id : {"zoom-out", "zoom-in", "fit"}) {
        QToolButton* button = buttonFor(actions_[id]);
        button->setIconSize({16, 16});
        statusBar()->addPermanentWidget(button);
    }
    const auto say = [this](const QString& message) { statusBar()->showMessage(message, 15'000); };
    connect(&saver_, &Saver::reported, this, say);
    connect(&opener_, &Opener::reported, this, say);
    connect(&autosaver_, &Autosaver::failed, this, [=](const QString& reason) {
        say(tr("No recovery copy is being kept: %1").arg(reason));
    });
    connect(board_, &BoardView::hovered, this, &MainWindow::showPointer);
    connect(&editor_, &Editor::changed, this, [this] { showPointer(editor_.cursor()); });
}

void MainWindow::connectParts()
{
    const auto refreshActions = [this] { actions_.refresh(); };
    connect(&session_, &Session::changed, workspace_, refreshActions);
    connect(&editor_, &Editor::changed, workspace_, refreshActions);
    connect(&document_, &Document::changed, workspace_, refreshActions);
    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
    connect(&saver_, &Saver::originChanged, this, &MainWindow::showTitle);
    connect(&session_, &Session::modeChanged, board_, qOverload<>(&QWidget::setFocus));
    connect(&session_.preferences(), &Preferences::changed, this,
            [this] { applyTheme(session_.theme()); });
}

void MainWindow::restoreSize()
{
    if (!restoreGeometry(session_.preferences().settings().value(geometryKey).toByteArray()))
        resize(QSize(1280, 820).boundedTo(screen()->availableSize() - QSize(4, 32)));
}

void MainWindow::showTitle()
{
    // Qt would take a "[*]" in the name for the place of its mark, unless it is doubled.
    setWindowTitle("[*] " + saver_.documentName().replace("[*]", "[*][*]") + " – Gridwave");
    setWindowModified(document_.isModified());
}

void MainWindow::showPointer(std::optional<Cell> cell)
{
    const Level& level = document_.current();
    const bool isOnMap = cell && level.map.contains(*cell);
    pointer_->setText(isOnMap ? tr("%1  ·  row %2, column %3  ")
                                    .arg(wordingOf(*level.puzzle).tileName(level.map.at(*cell)))
                                    .arg(cell->row + 1)
                                    .arg(cell->column + 1)
                              : QString());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(saver_.mayDiscard());
    if (!event->isAccepted())
        return;
    session_.preferences().settings().setValue(geometryKey, saveGeometry());
    workspace_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!Opener::canTake(*event->mimeData()))
        return;
    event->setDropAction(Qt::CopyAction); // A move would delete the text where it came from.
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, from a copy: a question asked now would hold up the program that is dropping.
    const auto data = std::make_shared<QMimeData>();
    data->setUrls(event->mimeData()->urls());
    data->setText(event->mimeData()->text());
    QMetaObject::invokeMethod(
        this, [this, data] { opener_.take(*data); }, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace gridwave
