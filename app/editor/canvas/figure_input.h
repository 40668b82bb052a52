#pragma once

#include "app/editor/canvas/navigator.h"
#include "app/editor/document/document.h"
#include "app/painting/figure/figure_look.h"

#include <QCoreApplication>

#include <optional>

class QEvent;
class QKeyEvent;
class QLineEdit;
class QMouseEvent;
class QWidget;

namespace gridwave {

/// The board's mouse and keyboard in Draw mode, for a puzzle with no map.
class FigureInput {
    Q_DECLARE_TR_FUNCTIONS(FigureInput)

public:
    FigureInput(QWidget& board, Document& document, const Navigator& navigator);

    /// False if the event means nothing here.
    bool take(QEvent& event);
    /// The sheet, and what is picked or pointed at.
    void paint(const PaintContext& context) const;

private:
    /// A press on something, which may yet be only a click.
    struct Hold {
        QPointF point;
        Map before;
        bool isDrag = false;
    };

    const Map& map() const { return document_.current().map; }
    const Sketching* sketching() const;
    void takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    bool isTyping(const QKeyEvent& event) const;
    void press();
    void moveTo(QPointF point);
    void release();
    void apply(const QString& name, const std::optional<Map>& edited);
    /// In place of its text, unless that is null.
    void editPicked(const QString& typed);
    void finishEditing();

    QWidget& board_;
    Document& document_;
    const Navigator& navigator_;
    QLineEdit* field_;
    std::optional<QPointF> pointer_;
    bool isByKeys_ = false;
    std::optional<QPointF> picked_;
    std::optional<Hold> hold_;
};

} // namespace gridwave
