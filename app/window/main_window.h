#pragma once

#include "app/window/menus.h"
#include "app/window/workspace.h"

#include <QLabel>
#include <QMainWindow>

namespace gridwave {

/// One document in one window. It only puts the parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on the first example.
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    Session& session() { return session_; }
    Opener& opener() { return opener_; }
    BoardView& board() { return *board_; }

    /// Takes over the work in a recovery file.
    bool restore(std::shared_ptr<RecoveryFile> file);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void setUpStatusBar();
    void connectParts();
    void restoreSize();
    void showTitle();
    void showPointer(std::optional<Cell> cell);

    Document document_;
    Session session_;
    Editor editor_;
    Saver saver_;
    Opener opener_;
    Autosaver autosaver_;
    Actions actions_;
    BoardView* board_;
    Workspace* workspace_ = nullptr;
    QLabel* pointer_;
};

} // namespace gridwave
