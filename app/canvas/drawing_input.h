#pragma once

#include "app/canvas/edge_handles.h"
#include "app/canvas/editor.h"
#include "app/canvas/navigator.h"
#include "app/session/session.h"

class QKeyEvent;
class QMouseEvent;

namespace gridwave {

/// The board's mouse and keyboard in Draw mode, and what it shows of them.
class DrawingInput {
public:
    DrawingInput(Session& session, Editor& editor, Navigator& navigator);

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void leave();

    /// Ends whatever is going on, as when the window loses the keyboard.
    void finish();

    /// False if the key means nothing here.
    bool key(const QKeyEvent& event);
    void keyReleased(const QKeyEvent& event);

    Qt::CursorShape cursorAt(QPointF pixel) const;

    /// The problems, the selection, the pointer's preview and the handles.
    void paint(const PaintContext& context) const;

private:
    enum class Holder : std::uint8_t { Nobody, Mouse, ShiftKey, SpaceKey };

    const Map& map() const { return session_.document().current().map; }
    void stepCursor(Move move, bool drags);
    void pressByKey(Editor::Intent intent);
    void paintFaults(const PaintContext& context) const;
    void paintCursor(const PaintContext& context) const;

    Session& session_;
    Editor& editor_;
    Navigator& navigator_;
    EdgeHandles handles_;
    Holder holder_ = Holder::Nobody;
    Qt::MouseButton button_ = Qt::NoButton;
};

} // namespace gridwave
