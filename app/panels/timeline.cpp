#include "app/panels/timeline.h"

#include "app/board/rulers.h"

#include <QMouseEvent>

namespace gridwave {

Timeline::Timeline(Session& session) : session_(session)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setCursor(Qt::PointingHandCursor);
    connect(&session, &Session::glided, this, &Timeline::updateAroundPlayhead);
    connect(&session, &Session::changed, this, &Timeline::updateAroundPlayhead);
    connect(&session, &Session::findingsChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::modeChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::optionsChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::modeChanged, this, [this] {
        setToolTip(session_.mode() == Mode::Search
                       ? tr("The queue's length at each step, above the layers. Drag it, or press "
                            "Left and Right.")
                       : tr("The moves. Drag it, or press Left and Right."));
    });
}

void Timeline::updateAroundPlayhead()
{
    const int now = qRound(xOf(session_.player().clock()));
    update(QRect(QPoint(std::min(now, playhead_) - 4, 0),
                 QPoint(std::max(now, playhead_) + 4, height())));
}

QRectF Timeline::plot() const
{
    return QRectF(rect()).adjusted(8, 6, -12, -19);
}

double Timeline::xOf(double tick) const
{
    return plot().left()
        + plot().width() * tick
        / static_cast<double>(std::max<Tick>(1, session_.player().track().lastTick()));
}

void Timeline::paintEvent(QPaintEvent* event)
{
    dirty_ = inset(event->rect(), -24);
    const Analysis* analysis = session_.analysis();
    if (!analysis || session_.player().track().lastTick() == 0)
        return;
    QPainter painter(this);
    if (session_.mode() == Mode::Solution) {
        paintMoves(painter, analysis->solution().value());
    } else {
        paintQueueLengths(painter, session_.searchTrack().replay.value());
        if (!session_.isAnswerHidden()) // The last layer's number is the answer.
            paintLayers(painter, session_.searchTrack().replay.value());
    }
    const double x = xOf(session_.player().clock());
    playhead_ = qRound(x);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(session_.theme().current, 3));
    painter.drawLine(QLineF(x, 3, x, plot().bottom() + 2));
}

/// In the accent colour as far as the playhead, and grey beyond it.
void Timeline::paintBar(QPainter& painter, const QRectF& bar, bool isAlternate) const
{
    const Theme& theme = session_.theme();
    const double split = std::clamp(xOf(session_.player().clock()), bar.left(), bar.right());
    const auto shade = [&](QColor colour) {
        return isAlternate ? mixed(colour, theme.surface, 0.38) : colour;
    };
    painter.fillRect(QRectF(bar.topLeft(), QPointF(split, bar.bottom())), shade(theme.accent));
    painter.fillRect(QRectF(QPointF(split, bar.top()), bar.bottomRight()), shade(theme.floorEdge));
}

void Timeline::paintQueueLengths(QPainter& painter, const Replay& replay) const
{
    const Trace& trace = replay.analysis().trace();
    const Rank taken = replay.takenCount();
    const Rank statesPerBar = 1 + static_cast<Rank>(2 * taken / plot().width());
    const double longest = replay.frameAt(replay.lastTick()).longestQueue();
    const double gap = plot().width() / taken >= 5 ? 1.5 : 0;
    const bool shadesLayers =
        !session_.isAnswerHidden() && plot().width() / (trace.depthOf(taken - 1) + 1) >= 6;
    for (Rank before = 0; before < taken; before += statesPerBar) {
        const Rank after = std::min(before + statesPerBar, taken);
        const double left = xOf(static_cast<double>(replay.tickAfter(before)));
        const double right = xOf(static_cast<double>(replay.tickAfter(after))) - gap;
        if (right < dirty_.left() || left > dirty_.right())
            continue;
        const double height = 3 + (plot().height() - 3) * replay.queueLengthAfter(after) / longest;
        paintBar(painter,
                 {QPointF(left, plot().bottom() - height),
                  QPointF(std::max(left + 1, right), plot().bottom())},
                 shadesLayers && trace.depthOf(before) % 2 == 1);
    }
}

void Timeline::paintLayers(QPainter& painter, const Replay& replay) const
{
    const Trace& trace = replay.analysis().trace();
    const int layers = trace.depthOf(replay.takenCount() - 1) + 1;
    const QFont font = interfaceFont(11);
    double taken = -100;
    for (int depth = 0; depth < layers;
         depth += labelInterval(plot().width() / layers, layers > 12 ? 30 : 14)) {
        const auto edgeOf = [&](int layer) {
            return xOf(static_cast<double>(replay.tickAfter(trace.layerStart(layer))));
        };
        const double x = (edgeOf(depth) + edgeOf(depth + 1)) / 2;
        const double half = widthOf(QString::number(depth), font) / 2;
        if (x - half < taken || x + half > width())
            continue;
        drawCentredText(painter, {x, height() - 8.0}, QString::number(depth), font,
                        session_.theme().faintText);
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
        if (dirty_.intersects(segment) && each >= 12)
            drawCentredText(painter, {segment.center().x(), height() - 8.0}, moveSign(move),
                            interfaceFont(12), session_.theme().faintText);
        segment.translate(each, 0);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    Player& player = session_.player();
    const double share = (event->position().x() - plot().left()) / plot().width();
    const Tick tick = qRound64(share * static_cast<double>(player.track().lastTick()));
    if (session_.mode() == Mode::Solution) // Dragging turns the block by hand, frame by frame.
        player.seek(tick);
    else
        player.seekNearestStep(tick);
}

} // namespace gridwave
