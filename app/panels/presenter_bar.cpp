#include "app/panels/presenter_bar.h"

#include "app/board/queue_strip.h"

#include <QScreen>

namespace gridwave {
namespace {

// In pixels, on a screen 768 high.
constexpr double presentedQueueHeight = 132;
constexpr double presentedSentenceHeight = 112;
constexpr double presentedType = 28;

} // namespace

PresenterBar::PresenterBar()
{
    setObjectName("presenter");
    setAccessibleName(tr("Queue and sentence"));
}

double PresenterBar::scale() const
{
    return screen()->size().height() / 768.0 * (content_.isCompact ? 0.8 : 1);
}

void PresenterBar::display(Content content)
{
    content_ = std::move(content);
    const double sentenceHeight = presentedSentenceHeight * (content_.isCompact ? 0.72 : 1);
    setFixedHeight(
        qRound(scale() * (sentenceHeight + (content_.hasRoomForQueue ? presentedQueueHeight : 0))));
    setAccessibleDescription(content_.sentence);
    update();
}

void PresenterBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = *content_.theme;
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 2, theme.line);
    QRectF room = QRectF(rect()).adjusted(20, 6, -20, -4);
    if (const std::optional<Frame>& frame = content_.frame) {
        paintQueueStrip(painter,
                        {room.topLeft(), QSizeF(room.width(), presentedQueueHeight * scale())},
                        *frame, theme);
        room.setTop(room.top() + presentedQueueHeight * scale());
    }
    constexpr int layout = Qt::AlignVCenter | Qt::TextWordWrap;
    const QString& sentence = content_.sentence;
    double size = presentedType * scale();
    do
        painter.setFont(interfaceFont(size--, QFont::Medium));
    while (size > 12 && painter.boundingRect(room, layout, sentence).height() > room.height());
    painter.setPen(theme.text);
    painter.drawText(room, layout, sentence);
}

} // namespace gridwave
