#include "app/editor/controls/notices.h"

#include "app/editor/controls/widgets.h"

#include <QAccessible>
#include <QEvent>
#include <QLabel>

namespace gridwave {

Notices::Notices(QWidget* parent, QWidget& board)
    : QFrame(parent), board_(board), message_(proseLabel({}, ""))
{
    setRole(*this, "card");
    message_->setObjectName("message");
    message_->setAlignment(Qt::AlignVCenter);
    setLayout(rowOf({message_}, 10));
    layout()->setContentsMargins(12, 6, 12, 6);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    fading_.setSingleShot(true);
    connect(&fading_, &QTimer::timeout, this, [this] { say({}); });
    board.installEventFilter(this);
    say({});
}

void Notices::say(const QString& message)
{
    message_->setText(message);
    message_->setHidden(message.isEmpty());
    place();
    if (message.isEmpty())
        return;
    fading_.start(static_cast<int>(std::min<qsizetype>(4000 + 60 * message.size(), 20'000)));
    QAccessibleEvent alert(message_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString Notices::message() const
{
    return message_->text();
}

void Notices::add(QWidget* control)
{
    layout()->addWidget(control);
    control->installEventFilter(this);
}

void Notices::place()
{
    const QRect board = board_.isVisible()
        ? QRect(board_.mapTo(parentWidget(), QPoint()), board_.size())
        : parentWidget()->rect();
    const int longest = std::max(120, board.width() - 280);
    message_->setFixedWidth(
        std::min(message_->fontMetrics().horizontalAdvance(message()) + 4, longest));
    layout()->invalidate();
    const int width = layout()->sizeHint().width();
    resize(width, std::max(layout()->heightForWidth(width), layout()->minimumSize().height()));
    move(board.center().x() - width / 2, board.top() + 6);
    const auto parts = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    setVisible(std::ranges::any_of(
        parts, [this](const QWidget* part) { return part->isVisibleTo(this); }));
    raise();
}

bool Notices::event(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        say({});
    return QFrame::event(event);
}

bool Notices::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::ShowToParent || type == QEvent::HideToParent)
        QMetaObject::invokeMethod(this, &Notices::place, Qt::QueuedConnection);
    return false;
}

void say(const QWidget& widget, const QString& message)
{
    if (auto* notices = widget.window()->findChild<Notices*>())
        notices->say(message);
}

} // namespace gridwave
