#include "tests/app/driver.h"

#include "app/editor/canvas/scene_view.h"
#include "app/painting/race/lane_title.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QTextBlock>
#include <QToolButton>

namespace gridwave::testing {

namespace {

bool isAtWork(const QDialog& dialog)
{
    const auto* progress = dialog.findChild<QProgressBar*>({}, Qt::FindDirectChildrenOnly);
    // A question or a file dialog that has closed but is not yet gone has still to be acted on.
    return (progress && progress->isVisible()) || dialog.findChild<QDialog*>()
        || dialog.property("waiting").toBool();
}

} // namespace

DialogAnswers::DialogAnswers(QStringList answers) : answers_(std::move(answers))
{
    connect(&poll_, &QTimer::timeout, this, &DialogAnswers::answer);
    poll_.start(5);
}

DialogAnswers::~DialogAnswers()
{
    QVERIFY2(answers_.isEmpty(), qPrintable("No dialog asked for " + answers_.join(", ")));
}

void DialogAnswers::answer()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("busy").toBool()
        || isAtWork(*dialog))
        return;
    for (const QLabel* label : dialog->findChildren<QLabel*>())
        seen_ += label->text() + u'\n';
    for (const QPlainTextEdit* view : dialog->findChildren<QPlainTextEdit*>())
        seen_ += "At the cursor: " + view->textCursor().block().text() + u'\n';

    const QString wanted = answers_.isEmpty() ? "nothing" : answers_.takeFirst();
    if (auto* field = dialog->findChild<QLineEdit*>(wanted.section(u'=', 0, 0)))
        return field->setText(wanted.section(u'=', 1));
    if (auto* choices = dialog->findChild<QComboBox*>(wanted.section(u'=', 0, 0)))
        return choices->setCurrentText(wanted.section(u'=', 1));
    if (auto* number = dialog->findChild<QDoubleSpinBox*>(wanted.section(u'=', 0, 0)))
        return number->setValue(wanted.section(u'=', 1).toDouble());
    if (auto* view = dialog->findChild<QPlainTextEdit*>(wanted.section(u'=', 0, 0))) {
        view->selectAll();
        return view->insertPlainText(wanted.section(u'=', 1));
    }
    if (auto* board = dialog->findChild<SceneView*>(); board && wanted.startsWith("click=")) {
        board->grab(); // Painting is what aims its camera.
        const Cell cell{wanted.mid(6).section(u',', 0, 0).toInt(), wanted.section(u',', 1).toInt()};
        return QTest::mouseClick(board, Qt::LeftButton, {},
                                 board->camera().ground().map(centreOf(cell)).toPoint());
    }
    if (auto* files = qobject_cast<QFileDialog*>(dialog); files && wanted.startsWith("type="))
        return files->selectNameFilter(wanted.mid(5));
    if (qobject_cast<QFileDialog*>(dialog) && QDir::isAbsolutePath(wanted)) {
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(wanted);
        // Later, because accepting may open a question that this timer has to answer.
        QMetaObject::invokeMethod(dialog, &QDialog::accept, Qt::QueuedConnection);
        return;
    }
    for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
        // Later, because it may open a question that this timer has to answer.
        if (button->text().remove(u'&') == wanted)
            return void(
                QMetaObject::invokeMethod(button, &QAbstractButton::click, Qt::QueuedConnection));
    }
    dialog->reject();
    QFAIL(qPrintable("Expected " + wanted + " but saw: " + seen_));
}

Driver::Driver(std::string_view text, Mode mode)
{
    QSettings().clear();
    QApplication::setPalette(QPalette(Qt::white, Qt::white));
    qApp->setStyleSheet({});
    preferences_ = std::make_unique<Preferences>();
    preferences_->set(Option::Motion, false);
    window_ = std::make_unique<MainWindow>(*preferences_);
    window_->resize(1280, 820);
    window_->show();
    if (!text.empty())
        document().reset(readAll(text).levels);
    session().set(&Shown::mode, mode);
    answer();
    QCoreApplication::processEvents();
}

QString Driver::answer()
{
    const auto isDone = [this] { return session().findings().phase == Findings::Phase::Done; };
    QTest::qWait(5);
    return QTest::qWaitFor(isDone, 20'000) ? text("answer") : "no answer in time";
}

QStringList Driver::raceTable()
{
    answer();
    const Scene scene = session().scene();
    QStringList rows;
    for (std::size_t lane = 0; lane < scene.lanes.size(); ++lane)
        rows << raceRowOf(scene, lane).join(u'|');
    return rows;
}

void Driver::press(const QString& keys)
{
    for (const QString& key : keys.split(u' ')) {
        // There is no window manager to return to the window after a dialog.
        if (!window_->isActiveWindow()) {
            window_->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(window_.get()));
        }
        const QKeyCombination combination = QKeySequence(key)[0];
        QWidget* focus = window_->focusWidget() ? window_->focusWidget() : window_.get();
        QTest::keyClick(focus, combination.key(), combination.keyboardModifiers());
    }
    QCoreApplication::processEvents();
}

QPoint Driver::pixelOf(Cell cell)
{
    return board().camera().ground().map(centreOf(cell)).toPoint();
}

void Driver::moveMouse(QPoint pixel, QWidget* widget)
{
    QTest::mouseMove(window_->windowHandle(),
                     (widget ? widget : &board())->mapTo(window_.get(), pixel));
}

void Driver::mouseDown(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    moveMouse(pixelOf(cell));
    QTest::mousePress(window_->windowHandle(), button, modifiers,
                      board().mapTo(window_.get(), pixelOf(cell)));
}

void Driver::mouseUp(Cell cell, Qt::MouseButton button)
{
    QTest::mouseRelease(window_->windowHandle(), button, {},
                        board().mapTo(window_.get(), pixelOf(cell)));
}

void Driver::drag(Cell from, Cell to, Qt::MouseButton button)
{
    mouseDown(from, button);
    moveMouse(pixelOf(to));
    mouseUp(to, button);
}

QString pressAnswering(Driver& driver, const QString& keys, const QStringList& replies)
{
    const DialogAnswers answers(replies);
    driver.press(keys);
    return answers.seen();
}

void tick(Driver& driver, const QString& title)
{
    QMenu& menu = *driver.find<QToolButton>("entrants").menu();
    emit menu.aboutToShow();
    const QList<QAction*> entrants = menu.findChildren<QAction*>();
    const auto entrant = std::ranges::find(entrants, title, &QAction::text);
    QVERIFY(entrant != entrants.end());
    (*entrant)->trigger();
    driver.answer();
}

void checkSteppingBack(Driver& driver)
{
    QCoreApplication::processEvents(); // A scroll bar comes and goes a moment after its layout.
    QList<QImage> pictures;
    for (int step = 0; step < 4; ++step, driver.press("Right"))
        pictures << driver.window().grab().toImage();
    QVERIFY(pictures[2] != pictures[3]);
    while (!pictures.isEmpty()) {
        driver.press("Left");
        QVERIFY(driver.window().grab().toImage() == pictures.takeLast());
    }
}

Exit runGridwaveWith(const QStringList& arguments)
{
    QProcess process;
    process.start(GRIDWAVE_PROGRAM, arguments);
    const bool hasEnded =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QString visibleText(const QWidget& window)
{
    QStringList texts;
    for (const QLabel* label : window.findChildren<QLabel*>())
        texts << (label->isVisible() ? label->text() : QString());
    return texts.join(u'\n');
}

QString textOfPdf(const QString& path)
{
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    return reader.waitForFinished() ? reader.readAllStandardOutput() : QString();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "cannot be read";
}

} // namespace gridwave::testing
