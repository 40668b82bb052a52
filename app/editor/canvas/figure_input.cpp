#include "app/editor/canvas/figure_input.h"

#include "app/editor/controls/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <array>
#include <utility>

namespace gridwave {

FigureInput::FigureInput(QWidget& board, Document& document, const Navigator& navigator)
    : board_(board), document_(document), navigator_(navigator), field_(new QLineEdit(&board))
{
    setRole(*field_, "field");
    field_->setObjectName("label-field");
    field_->setAccessibleName(tr("Name or weight"));
    field_->setAlignment(Qt::AlignCenter);
    field_->setMaxLength(40);
    field_->setFixedWidth(96);
    field_->hide();
    const auto letGo = [this] {
        picked_.reset();
        hold_.reset();
        field_->hide();
    };
    QObject::connect(field_, &QLineEdit::editingFinished, field_, [this] { finishEditing(); });
    QObject::connect(&document, &Document::mapReplaced, field_, letGo);
    QObject::connect(&document, &Document::undoneOrRedone, field_, letGo);
    QObject::connect(&document, &Document::strokeEnded, field_, [this] { hold_.reset(); });
}

const Sketching* FigureInput::sketching() const
{
    const FigureLook* look = lookOf(*document_.current().puzzle).figure();
    return look ? look->sketchingOn(map()) : nullptr;
}

bool FigureInput::take(QEvent& event)
{
    if (!sketching())
        return false;
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: takeMouse(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::KeyPress: return takeKey(static_cast<QKeyEvent&>(event));
    case QEvent::ShortcutOverride: { // A name may have letters that are also commands.
        const auto& key = static_cast<QKeyEvent&>(event);
        event.setAccepted(isTyping(key) || (picked_ && key.key() == Qt::Key_Escape));
        return event.isAccepted();
    }
    case QEvent::Leave: pointer_ = hold_ ? pointer_ : std::nullopt; break;
    case QEvent::FocusOut: release(); break;
    default: break;
    }
    return false;
}

void FigureInput::takeMouse(const QMouseEvent& event)
{
    isByKeys_ = false;
    // The release can go missing, if it happens while another window has the mouse.
    if (event.type() == QEvent::MouseMove && !event.buttons().testFlag(Qt::LeftButton))
        release();
    moveTo(navigator_.camera().floorAt(event.position()));
    if (event.type() == QEvent::MouseButtonRelease)
        release();
    else if (event.button() == Qt::RightButton)
        apply(tr("Erase"), sketching()->erased(map(), *pointer_));
    else if (event.button() == Qt::LeftButton && event.type() == QEvent::MouseButtonDblClick
             && picked_)
        editPicked({});
    else if (event.button() == Qt::LeftButton)
        press();
}

bool FigureInput::isTyping(const QKeyEvent& event) const
{
    return picked_ && !hold_ && !event.text().trimmed().isEmpty() && event.text().front().isPrint()
        && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier
                                           | Qt::MetaModifier);
}

/// Arrows move a pointer, and Space presses its button and lets it go again.
bool FigureInput::takeKey(const QKeyEvent& event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const int key = event.key();
    if (field_->isVisible() && key != Qt::Key_Escape)
        return false;
    if (key == Qt::Key_Escape) {
        document_.cancelStroke();
        picked_.reset();
        hold_.reset();
        finishEditing();

    } else if (const auto* arrow = std::ranges::find(arrows, key); arrow != arrows.end()) {
        isByKeys_ = true;
        const QPointF step = cornerOf(offsetOf(static_cast<Move>(arrow - arrows.begin()))) / 2;
        moveTo(pointer_ ? *pointer_ + step : navigator_.camera().focus);
    } else if (key == Qt::Key_Space && pointer_) {
        hold_ ? release() : press();
    } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && (picked_ || pointer_)) {
        apply(tr("Erase"), sketching()->erased(map(), picked_ ? *picked_ : *pointer_));
    } else if (picked_ && (isTyping(event) || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        release();
        editPicked(isTyping(event) ? event.text() : QString());
    } else {
        return false;
    }
    return true;
}

void FigureInput::press()
{
    const QPointF point = pointer_.value();
    if (sketching()->labelAt(map(), point))
        hold_ = Hold{point, map()};
    else
        apply(tr("Add"), sketching()->added(map(), point));
    picked_ = sketching() && sketching()->labelAt(map(), point) ? pointer_ : std::nullopt;
}

void FigureInput::moveTo(QPointF point)
{
    pointer_ = point;
    if (!hold_ || (!hold_->isDrag && QLineF(hold_->point, point).length() < 0.15))
        return;
    if (!std::exchange(hold_->isDrag, true))
        document_.beginStroke(tr("Move or Join"));
    picked_.reset();
    if (const std::optional<Map> edited = sketching()->dragged(hold_->before, hold_->point, point))
        document_.repaint([&](Brush& brush) { brush.replace(*edited); });
}

void FigureInput::release()
{
    if (std::exchange(hold_, std::nullopt))
        document_.endStroke();
}

void FigureInput::apply(const QString& name, const std::optional<Map>& edited)
{
    picked_.reset();
    if (edited)
        document_.paintOnce(name, [&](Brush& brush) { brush.replace(*edited); });
}

void FigureInput::editPicked(const QString& typed)
{
    const std::optional<Sketching::Label> label = sketching()->labelAt(map(), picked_.value());
    if (!label)
        return;
    field_->setText(typed.isNull() ? label->text : typed);
    if (typed.isNull())
        field_->selectAll();
    field_->adjustSize();
    field_->move(navigator_.camera().ground().map(label->place).toPoint()
                 - field_->rect().center());
    field_->show();
    field_->setFocus();
}

void FigureInput::finishEditing()
{
    const std::optional<QPointF> picked = std::exchange(picked_, std::nullopt);
    if (field_->isHidden())
        return;
    if (field_->hasFocus())
        board_.setFocus();
    field_->hide();
    if (!picked || !sketching())
        return;
    const std::optional<Map> edited = sketching()->relabelled(map(), *picked, field_->text());
    if (!edited)
        QToolTip::showText(field_->mapToGlobal(field_->rect().bottomLeft()),
                           sketching()->labelAdvice(), &board_);
    apply(Document::tr("Rename"), edited);
}

void FigureInput::paint(const PaintContext& context) const
{
    if (!sketching())
        return;
    const Area sheet = lookOf(*document_.current().puzzle).figure()->areaOf(map(), true);
    context.drawOnFloor(roundedShape(rectOf(sheet), 0.2), Qt::NoBrush,
                        dashedPen(context.theme.floorEdge, 1.3));
    const auto ring = [&](std::optional<QPointF> point, const QPen& pen) {
        if (const auto label = point ? sketching()->labelAt(map(), *point) : std::nullopt)
            context.drawOnFloor(discShape(label->place, 0.52), Qt::NoBrush, pen);
    };
    ring(pointer_, dashedPen(context.theme.accent, 1.3));
    ring(picked_, roundPen(context.theme.accent, 2.5));
    if (pointer_ && isByKeys_)
        context.drawOnFloor(discShape(*pointer_, 0.08), context.theme.accent);
}

} // namespace gridwave
