#include "app/compare/compare_timeline.h"

#include "app/paint/paint_context.h"

#include <QMouseEvent>

namespace gridwave {

CompareTimeline::CompareTimeline(const CompareTrack& track, Player& player, const Theme& theme)
    : track_(track), player_(player), theme_(theme)
{
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("The queue's length at each step: shaded for the right search, a line for the "
                  "wrong one. The triangle is the first difference."));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&player, &Player::changed, this, qOverload<>(&QWidget::update));
}

double CompareTimeline::xOf(Tick tick) const
{
    return plot().left()
        + plot().width() * static_cast<double>(tick) / static_cast<double>(track_.lastTick());
}

void CompareTimeline::paintEvent(QPaintEvent* /*event*/)
{
    if (!track_.comparison)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(plot().bottomLeft(), QSizeF(plot().width(), 1)), theme_.floorEdge);
    paintQueueLengths(painter, *track_.comparison);
    paintKey(painter);
    if (const std::optional<Tick> tick = track_.comparison->firstDifference()) {
        const QPointF tip(xOf(*tick), plot().bottom() + 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme_.current);
        painter.drawPolygon(QPolygonF{tip, tip + QPointF(6, 9), tip + QPointF(-6, 9)});
    }
    painter.setPen(roundPen(theme_.text, 2));
    painter.drawLine(QLineF(xOf(player_.position()), plot().top(), xOf(player_.position()),
                            plot().bottom() + 1));
}

void CompareTimeline::paintKey(QPainter& painter) const
{
    const QFont font = interfaceFont(11);
    QPointF place(plot().left(), 7);
    for (const auto& [text, colour] : {std::pair(tr("■ right queue"), theme_.target),
                                       {tr("— wrong queue"), theme_.current},
                                       {tr("▲ first difference"), theme_.current}}) {
        drawLineOfText(painter, place, Qt::AlignLeft, text, font, mixed(colour, theme_.text, 0.3));
        place.rx() += widthOf(text, font) + 14;
    }
}

void CompareTimeline::paintQueueLengths(QPainter& painter, const Comparison& comparison) const
{
    const Tick last = comparison.lastTick();
    const Tick stride = comparison.ticksPerState() * (1 + last / comparison.ticksPerState() / 200);
    QPolygonF right{{plot().left(), 0}};
    QPolygonF wrong;
    for (Tick sample = 0; sample < last + stride; sample += stride) {
        const auto [rightLength, wrongLength] = comparison.queueLengthsAt(sample);
        if (sample < comparison.lastRightTick() + stride)
            right << QPointF(xOf(std::min(sample, comparison.lastRightTick())), rightLength);
        if (sample < comparison.lastWrongTick() + stride)
            wrong << QPointF(xOf(std::min(sample, comparison.lastWrongTick())), wrongLength);
    }
    right << QPointF(right.back().x(), 0);
    const double longest =
        std::max({1.0, right.boundingRect().bottom(), wrong.boundingRect().bottom()});
    const QTransform upright(1, 0, 0, -plot().height() / longest, 0, plot().bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme_.tint(theme_.target, 0.45));
    painter.drawPolygon(upright.map(right));
    painter.setPen(roundPen(theme_.current, 1.6));
    painter.drawPolyline(upright.map(wrong));
}

void CompareTimeline::mouseMoveEvent(QMouseEvent* event)
{
    const double share = (event->position().x() - plot().left()) / plot().width();
    player_.seekNearestStep(qRound64(share * static_cast<double>(track_.lastTick())));
}

} // namespace gridwave
