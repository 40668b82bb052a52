#include "app/board/queue_strip.h"

#include "app/board/markers.h"
#include "app/board/state_rows.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

namespace gridwave {
namespace {

constexpr double stripHeight = 80;
constexpr double chipWidth = 52;

/// A state's marker with its distance, above the name of its cell.
void paintChip(QPainter& painter, double left, const Frame& frame, int row, const Theme& theme)
{
    const StateRow chip = queueRowAt(frame, row);
    const QPointF centre(left + chipWidth / 2, 41);
    if (chip.isEmphasised)
        painter.strokePath(roundedShape({left + 1, 22, chipWidth - 2, 55}, 7),
                           QPen(theme.target, 1.5));
    const QColor fill = fillOf(chip.status, 0, theme);
    painter.setPen(outlineOf(chip.status, 1.2, theme));
    painter.setBrush(fill);
    painter.drawPath(lookOf(frame.puzzle()).glyph(chip.state.plane, centre, 32));
    const int distance = chip.status == Status::Current
        ? frame.distance()
        : frame.distanceOfQueued(row - queueRowCount(frame) + frame.queueLength());
    drawCentredText(painter, centre, QString::number(distance),
                    interfaceFont(distance < 100 ? 13 : 9, QFont::DemiBold), inkOn(fill));
    const bool isLong = std::max(chip.state.cell.row, chip.state.cell.column) >= 99;
    drawCentredText(painter, {centre.x(), 67}, cellName(chip.state.cell),
                    interfaceFont(isLong ? 9 : 12), theme.text);
}

} // namespace

void paintQueueStrip(QPainter& painter, const QRectF& rect, const Frame& frame, const Theme& theme)
{
    const PainterScope scope(painter);
    const double scale = rect.height() / stripHeight;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);

    constexpr double queueLeft = chipWidth + 14;
    const QFont font = interfaceFont(12, QFont::DemiBold);
    drawCentredText(painter, {chipWidth / 2, 11}, Words::tr("taken"), font, theme.faintText);
    drawLineOfText(painter, {queueLeft + 4, 11}, Qt::AlignLeft, queueHeading(frame), font,
                   theme.faintText);
    painter.fillRect(QRectF(chipWidth + 6, 4, 1, stripHeight - 8), theme.floorEdge);
    const int takenCount = frame.current() ? 1 : 0;
    if (takenCount > 0)
        paintChip(painter, 0, frame, 0, theme);

    const int room = std::max(1, static_cast<int>((rect.width() / scale - queueLeft) / chipWidth));
    const int shown = frame.queueLength() <= room ? frame.queueLength() : room - 1;
    for (int place = 0; place < shown; ++place)
        paintChip(painter, queueLeft + place * chipWidth, frame, place + takenCount, theme);
    if (shown < frame.queueLength())
        drawCentredText(painter, {queueLeft + (shown + 0.5) * chipWidth, 44},
                        u'+' + numberText(frame.queueLength() - shown),
                        interfaceFont(13, QFont::DemiBold), theme.faintText);
}

} // namespace gridwave
