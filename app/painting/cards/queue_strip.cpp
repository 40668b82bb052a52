#include "app/painting/cards/queue_strip.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/markers.h"
#include "app/painting/cards/frontier_sign.h"
#include "app/painting/cards/state_rows.h"
#include "app/painting/figure/figure.h"

namespace gridwave {
namespace {

constexpr double stripHeight = 80;
constexpr double chipWidth = 52;

constexpr double queueLeft = chipWidth + 14;

/// Paints a frontier's states in a line, each as its marker above the name of its cell.
class QueueStrip {
public:
    QueueStrip(QPainter& painter, const Frame& frame, const Theme& theme)
        : painter_(painter), frame_(frame), theme_(theme)
    {
    }

    void paintOneQueue(double width) const
    {
        const QueueRows rows(frame_);
        const double first = frame_.backtracks() ? 0 : queueLeft; // There, none has left.
        if (first > 0) {
            paintTaken(0);
            paintDivider(chipWidth + 6);
        }
        paintWaiting(rows, first, width - first, 1);

        const QString heading = rows.heading();
        const QString whole =
            rows.caption().isEmpty() ? heading : heading + "  ·  " + rows.caption();
        const QString& text = first + 4 + widthOf(whole, font_) <= width ? whole : heading;
        drawLineOfText(painter_, {first + 4, 11}, Qt::AlignLeft, text, font_, theme_.faintText);
        if (const double left = first + 14 + widthOf(text, font_);
            left + frontierSignSize.width() <= width)
            paintFrontierSign(painter_, {left, 1.5}, frame_.frontier(), theme_);
    }

    void paintAsJoined(std::span<const State> joined) const
    {
        const QueueRows rows(frame_);
        paintTaken(0);
        paintDivider(chipWidth + 6);
        for (double place = 0.5; const State state : joined)
            paintChip(queueLeft + place++ * chipWidth, rows.at(rows.rowOf(state).value()));
        drawLineOfText(painter_, {queueLeft + 4, 11}, Qt::AlignLeft,
                       Words::tr("Waiting, from the oldest to the newest"), font_,
                       theme_.faintText);
    }

    /// Their fronts face each other, across the state that has just been taken.
    void paintTwoQueues(double width) const
    {
        const double middle = width / 2;
        const double clear = chipWidth / 2 + 8;
        paintTaken(middle - chipWidth / 2);
        for (const auto& [side, way] : {std::pair(Side::Start, -1), {Side::Target, 1}}) {
            const QueueRows rows(frame_, side);
            const double front = middle + way * clear;
            paintDivider(front - way * 3);
            paintWaiting(rows, front, middle - clear, way);
            const QString whole = rows.heading();
            drawLineOfText(
                painter_, {front + way * 3, 11}, way < 0 ? Qt::AlignRight : Qt::AlignLeft,
                widthOf(whole, font_) < middle - clear ? whole : whole.section(" · ", 0, 0), font_,
                theme_.faintText);
        }
    }

private:
    void paintDivider(double x) const
    {
        painter_.fillRect(QRectF(x, 4, 1, stripHeight - 8), theme_.floorEdge);
    }

    void paintTaken(double left) const
    {
        drawCentredText(painter_, {left + chipWidth / 2, 11}, Words::tr("taken"), font_,
                        theme_.faintText);
        if (frame_.current())
            paintChip(left + chipWidth / 2, QueueRows(frame_, frame_.side()).at(0));
    }

    /// `way` is 1 for a queue that runs rightwards from its front, and -1 for leftwards.
    void paintWaiting(const QueueRows& rows, double front, double width, int way) const
    {
        const int room = std::max(1, static_cast<int>(width / chipWidth));
        const int shown = rows.waitingCount() <= room ? rows.waitingCount() : room - 1;
        const auto centreOf = [=](int place) { return front + way * (place + 0.5) * chipWidth; };
        for (int place = 0; place < shown; ++place)
            paintChip(centreOf(place), rows.at(place + rows.takenCount()));
        if (shown < rows.waitingCount())
            drawCentredText(painter_, {centreOf(shown), 44},
                            u'+' + numberText(rows.waitingCount() - shown),
                            interfaceFont(13, QFont::DemiBold), theme_.faintText);
    }

    /// The number in the marker is what the frontier is in order of. Under it, a sum has its
    /// parts and an entry of a route its next move.
    void paintChip(double x, const StateRow& chip) const
    {
        const bool isSum = frame_.method().priority == Priority::CostAndEstimate;
        const bool hasNote = isSum || !chip.sign.isEmpty();
        const QPointF centre(x, hasNote ? 38 : 41);
        if (chip.isEmphasised)
            painter_.strokePath(
                roundedShape({x - chipWidth / 2 + 1, 22, chipWidth - 2, hasNote ? 57.0 : 55.0}, 7),
                QPen(theme_.target, 1.5));
        const QColor fill = fillOf(chip.status, 0, theme_);
        painter_.setPen(outlineOf(chip.status, 1.2, theme_));
        painter_.setBrush(fill);
        painter_.drawPath(
            lookOf(frame_.puzzle()).glyph(chip.state.plane, centre, hasNote ? 27 : 32));

        const int estimate =
            frame_.method().usesEstimate() ? frame_.analysis().estimateOf(chip.state) : 0;
        const int number =
            estimate + (frame_.method().priority == Priority::Estimate ? 0 : chip.distance);
        drawCentredText(painter_, centre, QString::number(number),
                        interfaceFont(number < 100 ? 13 : 9, QFont::DemiBold), inkOn(fill));
        const bool isLong =
            std::max({chip.state.cell.row, chip.state.cell.column, isSum ? number : 0}) >= 99;
        const QFont small = interfaceFont(isLong ? 9 : 12);
        if (isSum)
            drawCentredText(painter_, {x, 59},
                            QStringLiteral("%1 + %2").arg(chip.distance).arg(estimate), small,
                            theme_.faintText);
        if (!chip.sign.isEmpty())
            drawCentredText(painter_, {x, 59}, chip.sign,
                            widthOf(chip.sign, font_) < chipWidth ? font_ : interfaceFont(9),
                            theme_.accent);
        const Puzzle& puzzle = frame_.puzzle();
        const BadgedText badges{puzzle, {}, wordingOf(puzzle).memoryTag(chip.state.plane)};
        const QFont badgeFont = badges.fitted(interfaceFont(11), chipWidth - 4);
        badges.paint(painter_, centre + QPointF(chipWidth / 2 - 3 - badges.width(badgeFont), -12),
                     badgeFont, theme_.faintText);
        if (puzzle.isMapless())
            return paintName(painter_,
                             {x - 0.57 * chipWidth, hasNote ? 64.5 : 60, 1.14 * chipWidth, 14},
                             briefPlaceOf(puzzle, chip.state), 13, theme_.text);
        const bool isInParts = puzzle.secondCellOf(chip.state).has_value();
        drawCentredText(painter_, {x, hasNote ? 71.5 : 67},
                        isInParts ? briefPlaceOf(puzzle, chip.state)
                                  : wordingOf(puzzle).cellName(chip.state.cell),
                        isInParts ? interfaceFont(10) : small, theme_.text);
    }

    QPainter& painter_;
    const Frame& frame_;
    const Theme& theme_;
    QFont font_ = interfaceFont(12, QFont::DemiBold);
};

} // namespace

void paintQueueStrip(QPainter& painter, const QRectF& rect, const Frame& frame, const Theme& theme)
{
    const PainterScope scope(painter);
    const double scale = rect.height() / stripHeight;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    const QueueStrip strip(painter, frame, theme);
    frame.frontier() == Frontier::TwoQueues ? strip.paintTwoQueues(rect.width() / scale)
                                            : strip.paintOneQueue(rect.width() / scale);
}

void paintJoiningStrip(QPainter& painter, const QRectF& rect, const Frame& frame,
                       std::span<const State> joined, const Theme& theme)
{
    const PainterScope scope(painter);
    const double width = queueLeft + static_cast<double>(joined.size()) * chipWidth;
    const double scale = std::min(rect.height() / stripHeight, rect.width() / width);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    QueueStrip(painter, frame, theme).paintAsJoined(joined);
}

} // namespace gridwave
