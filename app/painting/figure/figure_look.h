#pragma once

#include "app/painting/scene/motion.h"
#include "app/painting/scene/puzzle_look.h"
#include "app/painting/tools/paint_context.h"
#include "core/puzzles/mapless.h"
#include "core/replay/frame.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gridwave {

/// A setting that the user can change.
struct SetupField {
    std::string name;
    QString caption;
    QString text;
    QList<std::pair<QString, QString>> choices{}; ///< Each as it is shown, and as it is set.

    friend bool operator==(const SetupField&, const SetupField&) = default;
};

/// A button beside those fields.
struct SetupCommand {
    QString text;
    Map (*apply)(const Map&);
};

/// For a figure that is drawn with the pointer. Points are on the floor, and each edit gives the
/// map after it, or nothing if there is nothing to do.
class Sketching {
public:
    /// The text of something that can be picked, and the middle of that.
    struct Label {
        QString text;
        QPointF place;
    };

    virtual ~Sketching() = default;
    virtual std::optional<Label> labelAt(const Map& map, QPointF point) const = 0;
    virtual std::optional<Map> added(const Map& map, QPointF point) const = 0;
    virtual std::optional<Map> dragged(const Map& map, QPointF from, QPointF to) const = 0;
    virtual std::optional<Map> erased(const Map& map, QPointF point) const = 0;
    /// Nothing also if the text will not do.
    virtual std::optional<Map> relabelled(const Map& map, QPointF point,
                                          const QString& text) const = 0;
    virtual QString labelAdvice() const = 0;
};

/// The look of a puzzle with no map: where and how its states are drawn. `Figure` adds the search.
class FigureLook : public PuzzleLook {
public:
    /// What stands in a state's shape. The distance is above it, unless it is that.
    enum class Face : std::uint8_t { Name, Distance, Picture };

    const FigureLook* figure() const final { return this; }

    virtual Face face() const { return Face::Name; }
    /// Whether each state has a place of its own. If not, the figure shows the state in hand and
    /// where its moves lead, and the next four are not asked.
    virtual bool placesAll(const Map& /*map*/) const { return false; }
    virtual Area areaOf(const Map& /*map*/, bool /*isEditable*/) const { return {}; }
    virtual QRectF boundsOf(const Map& /*map*/, State /*state*/) const { return {}; }
    /// How far the line of a move is pulled to its left.
    virtual double bowBetween(const Map& /*map*/, State /*from*/, State /*to*/) const { return 0; }
    /// What lies under the states, such as edges.
    virtual void paintGround(const PaintContext& /*context*/, const Map& /*map*/) const {}

    /// A state as the thing that it is, perhaps in the middle of a move. `room` is in pixels.
    virtual void paintPicture(QPainter& /*painter*/, const QRectF& /*room*/, const Map& /*map*/,
                              const Motion& /*motion*/, const Theme& /*theme*/) const
    {
    }
    /// The move that a click asks for, at shares of such a picture's width and height.
    virtual std::optional<Move> moveInPicture(State /*state*/, QPointF /*shares*/) const
    {
        return std::nullopt;
    }
    /// Where the state in hand has its picture, if that is not its face.
    virtual QRectF roomOfPicture(const Map& /*map*/) const { return {}; }

    /// A card beside the search, in the visited array's place, and the map after a click on it.
    virtual bool hasCard() const { return false; }
    virtual void paintCard(QPainter& /*painter*/, const QRectF& /*room*/, const Frame& /*frame*/,
                           const Theme& /*theme*/) const
    {
    }
    virtual std::optional<Map> withCardTurned(const Map& /*map*/) const { return std::nullopt; }

    virtual std::vector<SetupField> fieldsOf(const Map& map) const = 0;
    virtual std::vector<SetupCommand> commandsOn(const Map& /*map*/) const { return {}; }
    virtual const Sketching* sketchingOn(const Map& /*map*/) const { return nullptr; }

protected:
    /// With each of a few settings as it is written.
    static std::vector<SetupField> fieldsCaptioned(const Map& map, const QStringList& captions);
};

} // namespace gridwave
