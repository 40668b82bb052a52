#include "app/painting/figure/figure.h"
#include "app/painting/tools/text.h"
#include "core/games/jugs/jugs.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <memory>

namespace gridwave {

namespace {

/// A row for each amount in the first jug and a column for each in the second, beside the jugs.
class JugsLook final : public FigureLook {
    Q_DECLARE_TR_FUNCTIONS(JugsLook)

public:
    Face face() const override { return Face::Distance; }
    bool placesAll(const Map& map) const override
    {
        return std::ranges::max(rulesOn<JugsRules>(map).capacities()) <= 30;
    }
    Area areaOf(const Map& map, bool /*isEditable*/) const override
    {
        const QRect whole = (rectOf(gridOf(map)) | roomOfPicture(map)).toAlignedRect();
        return {whole.top() - 1, -1, whole.height() + 1, whole.width() + 1};
    }
    QRectF boundsOf(const Map& map, State state) const override
    {
        const auto [first, second] = rulesOn<JugsRules>(map).litresIn(state);
        return inset(rectOf({first, second, 1, 1}), 0.2);
    }
    double bowBetween(const Map& map, State from, State to) const override
    {
        return bowOf({boundsOf(map, from).center(), boundsOf(map, to).center()});
    }

    void paintGround(const PaintContext& context, const Map& map) const override
    {
        const Theme& theme = context.theme;
        const int amount = rulesOn<JugsRules>(map).amount();
        const QTransform ground = context.camera.ground();
        forEachCell(gridOf(map), [&](Cell cell) {
            const bool isGoal = cell.row == amount || cell.column == amount;
            context.drawOnFloor(
                roundedShape(inset(rectOf(Area::between(cell, cell)), 0.025), 0.08),
                isGoal ? mixed(theme.floor, theme.target, 0.2) : theme.floor,
                QPen(isGoal ? mixed(theme.floorEdge, theme.target, 0.5) : theme.floorEdge, 1));
            if (cell.row == 0)
                paintNote(context, ground.map(QPointF(cell.column + 0.5, -0.3)),
                          QString::number(cell.column), 0.26, theme.faintText);
            if (cell.column == 0)
                paintNote(context, ground.map(QPointF(-0.32, cell.row + 0.5)),
                          QString::number(cell.row), 0.26, theme.faintText);
        });
        paintNote(context, ground.map(QPointF(gridOf(map).columns / 2.0, -0.85)),
                  tr("in the second jug"), 0.22, theme.faintText);
        const PainterScope scope(context.painter);
        context.painter.translate(ground.map(QPointF(-0.88, gridOf(map).rows / 2.0)));
        context.painter.rotate(-90);
        paintNote(context, {}, tr("in the first jug"), 0.22, theme.faintText);
    }

    QRectF roomOfPicture(const Map& map) const override
    {
        if (!placesAll(map))
            return {0.6, 0.4, 3, 3.6};
        const Area grid = gridOf(map);
        const double height = std::max({4.0, 0.6 * grid.rows, 0.4 * grid.columns});
        return {grid.columns + 0.4, std::max(0.0, grid.rows - height), 0.64 * height, height};
    }

    void paintPicture(QPainter& painter, const QRectF& room, const Map& map, const Motion& motion,
                      const Theme& theme) const override
    {
        const auto& jugs = rulesOn<JugsRules>(map);
        const double bottom = room.bottom() - room.height() * 0.13;
        const double litre = (bottom - room.top() - 2) / std::ranges::max(jugs.capacities());
        for (const std::size_t jug : {0U, 1U}) {
            const double litres =
                std::lerp(jugs.litresIn(motion.from)[jug], jugs.litresIn(motion.destination())[jug],
                          eased(motion.progress));
            const int capacity = jugs.capacities()[jug];
            const QRectF body(room.left() + room.width() * (jug == 0 ? 0.03 : 0.55),
                              bottom - litre * capacity, room.width() * 0.42, litre * capacity);
            painter.fillRect(body, theme.surface);
            painter.fillRect(
                QRectF(body.left(), bottom - litre * litres, body.width(), litre * litres),
                QColor(0x86, 0xC8, 0xEF));
            painter.setPen(dashedPen(theme.target, 1.6));
            if (const double level = bottom - litre * jugs.amount(); jugs.amount() <= capacity)
                painter.drawLine(QLineF(body.left(), level, body.right(), level));
            painter.setPen(roundPen(theme.text, std::clamp(room.width() / 70, 1.0, 2.6)));
            painter.drawPolyline(
                QPolygonF{body.topLeft(), body.bottomLeft(), body.bottomRight(), body.topRight()});
            paintName(painter,
                      {body.left() - 0.05 * room.width(), bottom, 0.52 * room.width(),
                       room.bottom() - bottom},
                      tr("%1 of %2").arg(qRound(litres)).arg(capacity),
                      std::min(18.0, room.height() * 0.07), theme.faintText);
        }
    }

    std::vector<SetupField> fieldsOf(const Map& map) const override
    {
        return fieldsCaptioned(map, {tr("The jugs hold"), tr("Measure out")});
    }

private:
    static Area gridOf(const Map& map)
    {
        const auto [first, second] = rulesOn<JugsRules>(map).capacities();
        return {0, 0, first + 1, second + 1};
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<JugsRules>()
{
    return std::make_unique<JugsLook>();
}

} // namespace gridwave
