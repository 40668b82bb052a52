#include "app/editor/panels/cards.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/editor/panels/code_painter.h"
#include "app/painting/cards/frontier_sign.h"
#include "app/painting/cards/state_rows.h"

namespace gridwave {
namespace {

constexpr double gapBetweenCards = 10;

/// Paints cards one above the other. A list goes on top, so with one the others begin at the
/// bottom.
class CardColumn {
public:
    CardColumn(QPainter& painter, const QRectF& column, const Theme& theme, bool hasList)
        : painter_(painter), theme_(theme), rest_(column), hasList_(hasList)
    {
    }

    double roomLeft() const { return rest_.height(); }

    /// Gives the room under the heading.
    QRectF addCard(const QString& heading, double height)
    {
        QRectF card = rest_;
        card.setHeight(std::min(height, card.height()));
        if (hasList_) {
            card.moveBottom(rest_.bottom());
            rest_.setBottom(card.top() - gapBetweenCards);
        } else {
            rest_.setTop(card.bottom() + gapBetweenCards);
        }
        painter_.setPen(theme_.line);
        painter_.setBrush(theme_.surface);
        painter_.drawRoundedRect(card, 9, 9);
        painter_.setFont(interfaceFont(14, QFont::DemiBold));
        painter_.setPen(theme_.text);
        painter_.drawText(card.topLeft() + QPointF(12, 24), heading);
        return card.adjusted(6, 36, -6, -6);
    }

    /// The front of the queue and its back, with dots between them if it is too long.
    void addQueue(const Frame& frame, Side side, double height)
    {
        const QueueRows rows(frame, side);
        QRectF rect = addCard(rows.heading(), height);
        if (const double left = rect.right() - frontierSignSize.width();
            left > rect.left() + 10 + widthOf(rows.heading(), painter_.font()))
            paintFrontierSign(painter_, {left, rect.top() - 27}, frame.frontier(), theme_);
        if (!rows.caption().isEmpty()) {
            drawLineOfText(painter_, rect.topRight() + QPointF(-8, 5), Qt::AlignRight,
                           rows.caption(), interfaceFont(12), theme_.faintText);
            rect.setTop(rect.top() + 16);
        }
        const int count = rows.count();
        const int places = std::min(count, static_cast<int>(rect.height() / stateRowHeight));
        const int gap = places < count ? std::max(places - 3, (places + 1) / 2) : places;
        for (int place = 0; place < places; ++place) {
            if (place == gap)
                drawCentredText(painter_, rowOf(rect, place).center(), "· · ·", interfaceFont(16),
                                theme_.faintText);
            else
                paintStateRow(painter_, rowOf(rect, place),
                              rows.at(place < gap ? place : count - places + place), frame.puzzle(),
                              theme_);
        }
    }

    /// In closer lines if that lets all be seen, and otherwise the part where things happen.
    void addTable(const Frame& frame)
    {
        const TableRows rows(frame);
        QRectF row = addCard(QueueRows(frame).heading(), roomLeft());
        const double room = row.height() - 20;
        row.setHeight(20);
        paintTableHeadings(painter_, row, frame, theme_);
        const double height = std::clamp<double>(room / rows.count(), 22, stateRowHeight);
        const int places = std::min(rows.count(), static_cast<int>(room / height + 0.01));
        const int first = rows.firstOf(places);
        const int gap = rows.pinned() >= first + places ? places - 2 : places;
        for (int place = 0; place < places; ++place) {
            row = {row.left(), row.bottom(), row.width(), height};
            if (place == gap)
                drawCentredText(painter_, row.center(), "· · ·", interfaceFont(16),
                                theme_.faintText);
            else
                paintStateRow(painter_, row, rows.at(place < gap ? first + place : rows.pinned()),
                              frame.puzzle(), theme_);
        }
    }

    /// As many as fit round the current one.
    void addMoves(const QString& heading, const Puzzle& puzzle, const Route& route, int current)
    {
        const QRectF rect = addCard(heading, roomLeft());
        const int count = route.length() + 1;
        const int places = std::clamp(static_cast<int>(rect.height() / stateRowHeight), 0, count);
        const int first = std::clamp(current - places / 2, 0, count - places);
        for (int place = 0; place < places; ++place)
            paintStateRow(painter_, rowOf(rect, place),
                          moveRowAt(puzzle, route, first + place, current), puzzle, theme_);
    }

private:
    static QRectF rowOf(const QRectF& rect, int place)
    {
        return {rect.left(), rect.top() + place * stateRowHeight, rect.width(), stateRowHeight};
    }

    QPainter& painter_;
    const Theme& theme_;
    QRectF rest_;
    bool hasList_;
};

bool hasQueueInOrder(const Shown& shown)
{
    return isInSight(Part::QueuePanel, shown) && !isInSight(Part::Table, shown);
}

} // namespace

void paintTable(QPainter& painter, const QRectF& column, const Frame& frame, const Theme& theme)
{
    CardColumn(painter, column, theme, false).addTable(frame);
}

bool hasQueueUnderBoard(const Shown& shown, bool hasLessonText)
{
    const Area area = mapScene(shown.level).shownArea();
    const bool isWide = kindOf(shown.view).spreadsStates || area.columns > 1.7 * area.rows;
    return hasQueueInOrder(shown) && (hasLessonText || isWide || isInSight(Part::CodePanel, shown));
}

double widthOfCards(const Shown& shown)
{
    if (isInSight(Part::CodePanel, shown))
        return 330;
    if (isInSight(Part::DialPanel, shown))
        return 290;
    return hasQueueInOrder(shown) || isInSight(Part::MovesPanel, shown) ? 258 : 0;
}

void paintCards(QPainter& painter, QRectF column, const Shown& shown, const Findings& findings,
                const Theme& theme)
{

    const Scene scene = sceneOf(shown, findings);
    const Route* route = isInSight(Part::MovesPanel, shown) ? routeOf(shown, findings) : nullptr;
    const bool hasQueue = hasQueueInOrder(shown) && scene.frame;
    CardColumn cards(painter, column, theme, hasQueue || route);
    const double roomBesideList = column.height() * (hasQueue || route ? 0.6 : 1);
    if (isInSight(Part::CodePanel, shown) && scene.frame) {
        const QList<CodeLine> lines = searchListing(listingOf(shown));
        const double wanted = 42 + codeLineHeight * static_cast<double>(lines.size());
        paintCode(painter, cards.addCard(Words::tr("Code"), std::min(wanted, roomBesideList)),
                  lines, tagsOf(*scene.frame), theme);
    }
    if (isInSight(Part::DialPanel, shown) && scene.actor) {
        const QRectF room =
            cards.addCard(wordingOf(shown.puzzle()).dialTitle(), std::min(210.0, roomBesideList));
        const double scale = std::clamp(room.height() / 164, 0.1, 1.0); // It has one size.
        const PainterScope scope(painter);
        painter.scale(scale, scale);
        scene.look().paintDial(painter, {room.topLeft() / scale, room.size() / scale},
                               *scene.puzzle, *scene.actor, theme);
    }
    if (hasQueue && scene.frame->frontier() == Frontier::TwoQueues)
        cards.addQueue(*scene.frame, Side::Target, (cards.roomLeft() - gapBetweenCards) / 2);
    if (hasQueue)
        cards.addQueue(*scene.frame, Side::Start, cards.roomLeft());
    if (route)
        cards.addMoves(shown.mode == Mode::Play ? Words::tr("Your moves") : Words::tr("Moves"),
                       shown.puzzle(), *route, currentMoveOf(shown));
}

} // namespace gridwave
