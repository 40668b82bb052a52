#pragma once

#include "app/programs/window/welcome.h"
#include "app/programs/window/workspace.h"

#include <QMainWindow>

class QSessionManager;

namespace gridwave {

class Rooms;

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

    Tutor& tutor() { return classroom_.tutor; }
    Author& author() { return classroom_.author; }
    Checker& checker() { return classroom_.checker; }

    /// Shows a window that deletes itself when it is closed.
    static MainWindow& showNew(Preferences& preferences);

    /// Shows the ways to begin in place of the workspace.
    void offerWelcome() { welcome_->offer(); }

    /// Asks about each recovery copy. The first maps that are restored come here if this window
    /// `isUnused`, and others into new windows.
    void offerRecovery(bool isUnused);

    /// Takes over the work in a recovery file.
    bool restore(std::shared_ptr<RecoveryFile> file);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildInterface();
    void removeInterface();
    void openInClassroom(const QString& nameOrPath);
    WindowParts parts();
    void addMenus();
    void addNotices();
    void connectParts();
    void restoreSize();
    void showTitle();
    bool mayDiscard();
    void askBeforeLogout(QSessionManager& session);

    Document document_;
    Session session_;
    Editor editor_;
    Saver saver_;
    Opener opener_;
    Autosaver autosaver_;
    Classroom classroom_;
    Actions actions_;
    Rooms* rooms_;
    QString builtLocale_;
    BoardView* board_ = nullptr;
    Workspace* workspace_ = nullptr;
    Welcome* welcome_ = nullptr;
};

} // namespace gridwave
