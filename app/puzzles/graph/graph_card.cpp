#include "app/base/wording/words.h"
#include "app/painting/board/markers.h"
#include "app/painting/tools/text.h"
#include "app/puzzles/graph/graph_parts.h"

#include <QCoreApplication>

#include <algorithm>
#include <optional>

namespace gridwave {

namespace {

/// A graph as a program holds it, with the row that is being read lit up.
class AdjacencyCard {
    Q_DECLARE_TR_FUNCTIONS(AdjacencyCard)

public:
    AdjacencyCard(QPainter& painter, const Frame& frame, const Theme& theme)
        : painter_(painter), frame_(frame), theme_(theme), graph_(rulesOn<GraphRules>(frame.map())),
          count_(graph_.stateCount())
    {
    }

    void paint(const QRectF& room) const
    {
        const double cell =
            std::min(30.0, std::min(room.width() - 16, room.height() - 48) / (count_ + 1));
        const bool fitsMatrix = cell >= 8;
        const bool isMatrix = graph_.graph().showsMatrix && fitsMatrix;
        const double row = isMatrix ? cell : std::clamp((room.height() - 48) / count_, 19.0, 30.0);
        const int rows = isMatrix
            ? count_ + 1
            : std::clamp(static_cast<int>((room.height() - 48) / row), 1, count_);
        QRectF card(room.topLeft(), QSizeF(room.width(), 48 + rows * row));
        card.moveCenter(room.center());
        fillCard(painter_, card, theme_.line, 9);
        fillCard(painter_, inset(card, 1), theme_.surface);
        paintHeading(card, isMatrix, fitsMatrix);
        const QPointF corner = card.topLeft() + QPointF(8, 38);
        if (isMatrix)
            return paintMatrix(corner, cell);
        const int first =
            std::clamp(numberOfState(frame_.lastTaken()) - rows / 2, 0, count_ - rows);
        for (int place = 0; place < rows; ++place)
            paintList({corner + QPointF(0, place * row), QSizeF(card.width() - 16, row)},
                      first + place);
    }

private:
    QString nameOf(int vertex) const
    {
        return QString::fromStdString(graph_.graph().nameOf(vertex));
    }
    bool isBeingRead(int vertex) const { return frame_.current() == stateNumbered(vertex); }

    /// The other form stands faintly beside it, since a click turns the card.
    void paintHeading(const QRectF& card, bool isMatrix, bool hasChoice) const
    {
        const QFont font = interfaceFont(13, QFont::DemiBold);
        const QString heading = isMatrix ? tr("Adjacency matrix") : tr("Adjacency lists");
        const QString other = isMatrix ? tr("lists") : tr("matrix");
        drawLineOfText(painter_, card.topLeft() + QPointF(12, 19), Qt::AlignLeft, heading, font,
                       theme_.text);
        if (hasChoice && Canvas::isPaintedOnBy(painter_)
            && widthOf(heading + other, font) + 32 < card.width())
            drawLineOfText(painter_, card.topRight() + QPointF(-12, 19), Qt::AlignRight, other,
                           interfaceFont(12), theme_.accent);
    }

    void paintVertex(const QRectF& room, int vertex) const
    {
        const Status status = frame_.statusOf(stateNumbered(vertex));
        const QColor fill = fillOf(status, 0.3, theme_);
        const QRectF shape = inset(room, room.height() * 0.08);
        painter_.setPen(outlineOf(status, 1, theme_));
        painter_.setBrush(fill);
        painter_.drawRoundedRect(shape, shape.height() / 2, shape.height() / 2);
        paintName(painter_, room, nameOf(vertex), std::min(13.0, room.height() * 0.68),
                  inkOn(fill));
    }

    /// What has been read in this turn is green if it was new, and the latest is framed.
    void paintEntry(const QRectF& room, int from, int to, const QString& text) const
    {
        const std::vector<Attempt>& attempts = frame_.attempts();
        const auto read = isBeingRead(from)
            ? std::ranges::find(attempts, GraphRules::moveTo(to), &Attempt::move)
            : attempts.end();
        const QPainterPath shape = roundedShape(inset(room, room.height() * 0.08), 4);
        const QColor fill = read == attempts.end() ? theme_.surface
            : read->joins()                        ? theme_.target
                                                   : theme_.floorEdge;
        if (read != attempts.end())
            painter_.fillPath(shape, fill);
        if (read != attempts.end() && read + 1 == attempts.end() && frame_.event() == Event::Tried)
            painter_.strokePath(shape, QPen(theme_.text, 1.6));
        paintName(painter_, room, text, std::min(13.0, room.height() * 0.68),
                  graph_.weightOf(from, to) ? inkOn(fill)
                                            : mixed(theme_.surface, theme_.faintText, 0.55));
    }

    void paintRowLight(const QRectF& row, int vertex) const
    {
        if (isBeingRead(vertex))
            painter_.fillPath(roundedShape(row.adjusted(-2, 0, 2, 0), 6),
                              theme_.tint(theme_.current, 0.16));
    }

    QString entryOf(int from, Move move) const
    {
        const int to = GraphRules::endOf(move);
        return graph_.traits().hasCosts
            ? nameOf(to) + u':' + QString::number(graph_.weightOf(from, to).value())
            : nameOf(to);
    }

    /// A list that is too long moves along with the search.
    void paintList(const QRectF& row, int vertex) const
    {
        const auto widthFor = [&](const QString& text) {
            return std::clamp(widthOf(text.left(20), interfaceFont(13, QFont::DemiBold)) + 10,
                              std::min(row.height(), 24.0), row.width() / 3);
        };
        paintRowLight(row, vertex);
        const std::span<const Move> list = graph_.listOf(vertex);
        const QRectF head(row.topLeft(),
                          QSizeF(std::max(row.height(), widthFor(nameOf(vertex))), row.height()));
        paintVertex(head, vertex);
        const double room = row.width() - head.width() - 8;
        std::size_t first = 0;
        if (isBeingRead(vertex) && frame_.event() == Event::Tried && !list.empty()) {
            first = std::min(
                list.size() - 1,
                static_cast<std::size_t>(std::ranges::find(list, frame_.attempts().back().move)
                                         - list.begin()));
            for (double used = widthFor(entryOf(vertex, list[first])) + 12; first > 0; --first) {
                used += widthFor(entryOf(vertex, list[first - 1]));
                if (used > room)
                    break;
            }
        }
        double left = head.right() + 8;
        for (const Move move : list.subspan(first)) {
            const QRectF entry(left, row.top(), widthFor(entryOf(vertex, move)), row.height());
            if (entry.right() > row.right() - (move == list.back() ? 0 : 10))
                return drawLineOfText(painter_, {left, row.center().y()}, Qt::AlignLeft, "…",
                                      interfaceFont(12), theme_.faintText);
            paintEntry(entry, vertex, GraphRules::endOf(move), entryOf(vertex, move));
            left = entry.right();
        }
    }

    void paintMatrix(QPointF corner, double cell) const
    {
        const auto cellAt = [&](int row, int column) {
            return QRectF(corner + QPointF(column + 1, row + 1) * cell, QSizeF(cell, cell));
        };
        const QString none = graph_.traits().hasCosts ? "∞" : "0";
        for (int from = 0; from < count_; ++from) {
            paintName(painter_, cellAt(-1, from), nameOf(from), std::min(13.0, cell * 0.68),
                      theme_.faintText);
            paintRowLight(cellAt(from, -1) | cellAt(from, count_ - 1), from);
            paintVertex(cellAt(from, -1), from);
            for (int to = 0; to < count_; ++to) {
                const std::optional<int> weight = graph_.weightOf(from, to);
                paintEntry(cellAt(from, to), from, to, weight ? QString::number(*weight) : none);
            }
        }
    }

    QPainter& painter_;
    const Frame& frame_;
    const Theme& theme_;
    const GraphRules& graph_;
    int count_;
};

} // namespace

void paintAdjacency(QPainter& painter, const QRectF& room, const Frame& frame, const Theme& theme)
{
    AdjacencyCard(painter, frame, theme).paint(room);
}

} // namespace gridwave
