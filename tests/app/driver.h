#pragma once

#include "app/programs/window/main_window.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTemporaryDir>

namespace gridwave::testing {

/// Answers the dialogs that open while it lives, in order, as a user would. Any other dialog is
/// cancelled and fails the test.
class DialogAnswers : public QObject {
public:
    /// Each is the text of a button to press, "field=value", or for a file dialog the path to
    /// choose. "click=ROW,COLUMN" clicks a cell of the dialog's board, counted from 0.
    explicit DialogAnswers(QStringList answers);
    ~DialogAnswers() override;

    /// All the text of the dialogs so far.
    QString seen() const { return seen_; }

private:
    void answer();

    QStringList answers_;
    QString seen_;
    QTimer poll_;
};

/// A real window with fresh settings, driven by mouse and key events.
class Driver {
public:
    /// With no text it shows what a new user sees.
    explicit Driver(std::string_view text = {}, Mode mode = Mode::Search);

    MainWindow& window() { return *window_; }
    Session& session() { return window_->session(); }
    Document& document() { return session().document(); }
    std::optional<Frame> frame() { return frameOf(session().shown(), session().findings()); }
    BoardView& board() { return window_->board(); }
    std::string sketch() { return sketchOf(document().current()); }
    QString path(const QString& name) const { return folder_.filePath(name); }

    template <typename Widget>
    Widget& find(const QString& name)
    {
        auto* widget = window_->findChild<Widget*>(name);
        if (!widget)
            qFatal("The window has no %s.", qPrintable(name));
        return *widget;
    }

    QString text(const QString& label)
    {
        return find<QLabel>(label).text().replace(QChar::Nbsp, u' ');
    }

    /// Waits for the search, and gives the text of its answer.
    QString answer();

    /// Waits for the searches, and gives a race's table: a row a lane, its cells joined by "|".
    QStringList raceTable();
    /// All that the board says to a screen reader.
    QString spoken() { return board().accessibleDescription().replace(QChar::Nbsp, u' '); }
    /// Keys such as "Ctrl+Z Right Space".
    void press(const QString& keys);

    QPoint pixelOf(Cell cell);
    void moveMouse(QPoint pixel, QWidget* widget = nullptr);
    void mouseDown(Cell cell, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {});
    void mouseUp(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton);
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) { drag(cell, cell, button); }

private:
    QTemporaryDir folder_;
    std::unique_ptr<Preferences> preferences_;
    std::unique_ptr<MainWindow> window_;
};

/// Presses keys and answers the dialogs that they open. Gives all that those said.
QString pressAnswering(Driver& driver, const QString& keys, const QStringList& replies);

/// Clicks the method or mistake of that title in the race's menu.
void tick(Driver& driver, const QString& title);

/// Steps forwards and back again, and checks that each picture of the window returns.
void checkSteppingBack(Driver& driver);

struct Exit {
    int status;
    QString output;
    QString errors;
};

/// The real program, as from a terminal.
Exit runGridwaveWith(const QStringList& arguments);

/// The text of every label that can be seen.
QString visibleText(const QWidget& window);
/// With a form feed after each page.
QString textOfPdf(const QString& path);

void writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);

} // namespace gridwave::testing
