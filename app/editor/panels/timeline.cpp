#include "app/editor/panels/timeline.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/painting/board/rulers.h"
#include "app/painting/race/lane_title.h"

#include <QMouseEvent>

namespace gridwave {

Timeline::Timeline()
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setCursor(Qt::PointingHandCursor);
}

void Timeline::display(Content content)
{
    content_ = std::move(content);
    lastTick_ = content_.route ? content_.route->length() * SolutionTrack::framesPerMove : 0;
    for (const Recording& recording : content_.recordings)
        lastTick_ = std::max(lastTick_, recording.lastTick() + content_.tracingSteps);
    lengths_.clear();
    for (const Recording& recording : isRace() ? content_.recordings : std::vector<Recording>())
        lengths_.push_back(queueLengthsOf(recording));
    if (isRace())
        setToolTip(tr("How many states wait in each search, at each step. Drag it, or press Left "
                      "and Right."));
    else if (content_.route)
        setToolTip(tr("The moves. Drag it, or press Left and Right."));
    else
        setToolTip(tr("The queue's length at each step, above the layers. Drag it, or press "
                      "Left and Right."));
    update();
}

void Timeline::setPlayhead(double clock)
{
    clock_ = clock;
    const int now = qRound(xOf(clock));
    update(QRect(QPoint(std::min(now, playhead_) - 4, 0),
                 QPoint(std::max(now, playhead_) + 4, height())));
}

QRectF Timeline::plot() const
{
    return isRace() ? QRectF(rect()).adjusted(8, 6, -8, -14)
                    : QRectF(rect()).adjusted(8, 6, -12, -19);
}

double Timeline::xOf(double tick) const
{
    return plot().left()
        + plot().width() * tick / static_cast<double>(std::max<Tick>(1, lastTick_));
}

void Timeline::paintEvent(QPaintEvent* event)
{
    dirty_ = inset(event->rect(), -24);
    if (lastTick_ == 0)
        return;
    QPainter painter(this);
    if (content_.route) {
        paintMoves(painter, *content_.route);
    } else if (isRace()) {
        paintRace(painter);
    } else {
        paintQueueLengths(painter, content_.recordings.front());
        paintTracing(painter);
        if (!content_.hidesLayers)
            paintLayers(painter, content_.recordings.front());
    }
    const double x = xOf(clock_);
    playhead_ = qRound(x);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isRace() ? roundPen(content_.theme->text, 2)
                            : roundPen(content_.theme->current, 3));
    painter.drawLine(isRace() ? QLineF(x, plot().top(), x, plot().bottom() + 1)
                              : QLineF(x, 3, x, plot().bottom() + 2));
}

/// In the accent colour as far as the playhead, and grey beyond it.
void Timeline::paintBar(QPainter& painter, const QRectF& bar, bool isAlternate) const
{
    const Theme& theme = *content_.theme;
    const double split = std::clamp(xOf(clock_), bar.left(), bar.right());
    const auto shade = [&](QColor colour) {
        return isAlternate ? mixed(colour, theme.surface, 0.38) : colour;
    };
    painter.fillRect(QRectF(bar.topLeft(), QPointF(split, bar.bottom())), shade(theme.accent));
    painter.fillRect(QRectF(QPointF(split, bar.top()), bar.bottomRight()), shade(theme.floorEdge));
}

void Timeline::paintQueueLengths(QPainter& painter, const Recording& recording) const
{
    const Rank taken = recording.takenCount();
    const Rank statesPerBar = 1 + static_cast<Rank>(2 * taken / plot().width());
    const double longest = recording.lastFrame().longestQueue();
    const double gap = plot().width() / taken >= 5 ? 1.5 : 0;
    const bool shadesLayers = !content_.hidesLayers && plot().width() / recording.layerCount() >= 6;
    for (Rank before = 0; before < taken; before += statesPerBar) {
        const Rank after = std::min(before + statesPerBar, taken);
        const double left = xOf(recording.tickAfter(before));
        const double right = xOf(recording.tickAfter(after)) - gap;
        const bool isSliver = gap > 0 && right - left < 3; // The goal's turn is short.
        if (isSliver || right < dirty_.left() || left > dirty_.right())
            continue;
        const double height =
            3 + (plot().height() - 3) * recording.queueLengthAfter(after) / longest;
        paintBar(painter,
                 {QPointF(left, plot().bottom() - height),
                  QPointF(std::max(left + 1, right), plot().bottom())},
                 shadesLayers && recording.layerOf(before) % 2 == 1);
    }
}

void Timeline::paintTracing(QPainter& painter) const
{
    if (content_.tracingSteps == 0)
        return;
    const QPointF corner(xOf(lastTick_ - content_.tracingSteps), plot().bottom() - 3);
    paintBar(painter, {corner, plot().bottomRight()}, false);
}

void Timeline::paintLayers(QPainter& painter, const Recording& recording) const
{
    const int layers = recording.layerCount();
    const QFont font = interfaceFont(11);
    double taken = -100;
    for (int layer = 0; layer < layers;
         layer += labelInterval(plot().width() / layers, layers > 12 ? 30 : 14)) {
        const auto edgeOf = [&](int any) {
            return xOf(recording.tickAfter(recording.layerStart(any)));
        };
        const double x = (edgeOf(layer) + edgeOf(layer + 1)) / 2;
        const std::optional<int> number = recording.numberOfLayer(layer);
        if (!number)
            return;
        const QString label = QString::number(*number);
        const double half = widthOf(label, font) / 2;
        if (x - half < taken || x + half > width())
            continue;
        drawCentredText(painter, {x, height() - 8.0}, label, font, content_.theme->faintText);
        taken = x + half + 6;
    }
}

void Timeline::paintMoves(QPainter& painter, const Route& route) const
{
    const QRectF whole(plot().left(), plot().bottom() - 14, plot().width(), 14);
    const double each = whole.width() / route.length();
    if (each < 5)
        return paintBar(painter, whole, false);
    QRectF segment(whole.topLeft(), QSizeF(each - 2, whole.height()));
    for (const Move move : route.moves) {
        if (dirty_.intersects(segment))
            paintBar(painter, segment, false);
        const QString sign =
            dirty_.intersects(segment) ? wordingOf(*content_.puzzle).moveSign(move) : QString();
        if (!sign.isEmpty() && each >= widthOf(sign, interfaceFont(12)))
            drawCentredText(painter, {segment.center().x(), height() - 8.0}, sign,
                            interfaceFont(12), content_.theme->faintText);
        segment.translate(each, 0);
    }
}

QPolygonF Timeline::queueLengthsOf(const Recording& recording) const
{
    constexpr Tick mostSamples = 200;
    const Tick stride =
        recording.ticksPerTurn() * (1 + lastTick_ / recording.ticksPerTurn() / mostSamples);
    QPolygonF lengths;
    for (Tick sample = 0; sample < recording.lastTick() + stride; sample += stride)
        lengths << QPointF(static_cast<double>(std::min(sample, recording.lastTick())),
                           recording.queueLengthAt(sample));
    return lengths;
}

/// Each line is drawn as it is beside its lane's title, and so needs no name.
void Timeline::paintRace(QPainter& painter) const
{
    const Theme& theme = *content_.theme;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(plot().bottomLeft(), QSizeF(plot().width(), 1)), theme.floorEdge);

    double longest = 1;
    for (const QPolygonF& line : lengths_)
        longest = std::max(longest, line.boundingRect().bottom());
    const QTransform upright(xOf(1.0) - xOf(0.0), 0, 0, -plot().height() / longest, plot().left(),
                             plot().bottom());
    for (std::size_t lane = 0; lane < lengths_.size(); ++lane) {
        // Each is a little lower than the last, or it would hide one that agrees with it.
        const QPolygonF line =
            upright.map(lengths_[lane]).translated(0, 2.2 * static_cast<double>(lane) - 3);
        const QPen pen = penOfLane(*content_.race, lane, theme, 2);
        painter.setPen(pen);
        painter.drawPolyline(line);
        painter.fillPath(discShape(line.back(), 3.5), pen.color());
    }
    const std::optional<Tick> tick = content_.race->firstWrongTick();
    if (tick)
        paintFirstDifference(painter, *tick);
    const bool isOnTheRight = tick && xOf(*tick) <= plot().center().x();
    if (!tick || plot().width() > 380) // Or the two would meet.
        drawLineOfText(painter,
                       {isOnTheRight ? plot().right() : plot().left(), plot().bottom() + 8},
                       isOnTheRight ? Qt::AlignRight : Qt::AlignLeft, tr("states waiting"),
                       interfaceFont(11), theme.faintText);
}

void Timeline::paintFirstDifference(QPainter& painter, Tick tick) const
{
    const Theme& theme = *content_.theme;
    const QPointF tip(xOf(tick), plot().bottom() + 3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.current);
    painter.drawPolygon(QPolygonF{tip, tip + QPointF(6, 9), tip + QPointF(-6, 9)});
    const bool isLate = tip.x() > plot().center().x();
    drawLineOfText(painter, tip + QPointF(isLate ? -10 : 10, 5),
                   isLate ? Qt::AlignRight : Qt::AlignLeft, tr("first difference"),
                   interfaceFont(11), theme.faintText);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const double share = (event->position().x() - plot().left()) / plot().width();
    emit dragged(qRound64(share * static_cast<double>(lastTick_)));
}

} // namespace gridwave
