#pragma once

#include "app/editor/session/session.h"

namespace gridwave {

/// Has a window show a lesson's maps, and afterwards gives it back as the user left it.
class Loan {
public:
    Loan(Session& session, QWidget& window) : session_(session), window_(window) {}

    /// A map that the student has changed stays beside it.
    void show(const Level& level);
    bool hasChanges() const
    {
        return session_.document().isLent() && session_.document().canUndo();
    }
    /// Offers to keep the maps that were changed.
    void end();

private:
    Session& session_;
    QWidget& window_;
    Shown before_;
    Levels shown_; ///< As the lesson has them.
};

} // namespace gridwave
