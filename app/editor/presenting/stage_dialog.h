#pragma once

#include "app/editor/canvas/scene_view.h"
#include "app/editor/presenting/presenter_tools.h"
#include "app/editor/session/session.h"
#include <QDialog>

namespace gridwave {

/// A dialog that covers its window or stands in its `Rooms`, and that F11 presents as it does the
/// window.
class StageDialog : public QDialog {
public:
    /// Esc first ends a presentation that began here.
    void reject() override;

protected:
    StageDialog(QWidget* parent, Session& session);

    void showEvent(QShowEvent* event) override;

    /// Lays the widgets out for a desk or for a room. They have been magnified already.
    virtual void arrange(bool isPresenting) = 0;

    /// Gives a board the theme, the pen and the highlighter.
    void addBoard(SceneView& board);
    /// For the end of a constructor.
    void followPresenting();

    void showHint(const QString& hint) { tools_.showHint(hint); }

    Session& session() const { return session_; }
    Actions& commands() { return actions_; }

private:
    Session& session_;
    Actions actions_{*this};
    PresenterTools tools_{*this};
    const bool openedPresenting_;
    std::optional<bool> isPresenting_;
};

} // namespace gridwave
