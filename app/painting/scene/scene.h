#pragma once

#include "app/painting/scene/annotations.h"
#include "app/painting/scene/boards.h"
#include "app/painting/scene/puzzle_look.h"
#include "app/painting/scene/views.h"
#include "core/mistakes/race.h"
#include "core/puzzles/level.h"
#include "core/replay/frame.h"
#include "core/replay/state_graph.h"

namespace gridwave {

/// A change of view that is under way, to the graph or from it.
struct Flight {
    View from;
    double progress = 0;
    Viewpoint viewpoint{}; ///< For the cameras at both ends.
};

/// A race at one moment, and what each lane has under its board.
struct RaceOnShow {
    const Race* race;
    Tick tick;
    bool hasQueues;
    bool hasSentences;
};

/// Everything that one picture of a board shows. With a camera and a theme it fixes every pixel.
/// It points into the map, the route, the race and the marks, which must outlive it.
struct Scene {
    const Puzzle* puzzle = nullptr;
    const Map* map = nullptr;
    Landmarks landmarks{};
    View view = View::Flat;
    std::optional<Flight> flight{};
    std::optional<StateGraph> graph{}; ///< The views that spread the states out need it.
    bool hidesUnreached = false;
    std::optional<Boards> fixedFloors{}; ///< For floors with no search or route on them.

    std::optional<Frame> frame{};
    double attemptProgress = 1; ///< How much of the latest tried move has been drawn.
    bool showsTree = false;
    bool showsEstimates = false; ///< In place of the distances.
    bool hidesRoute = false;     ///< The path to the current state, once that is the target.
    std::optional<State> pointed{};
    std::optional<Cell> inspected{};

    std::optional<RaceOnShow> race{};
    std::vector<Scene> lanes{}; ///< With a race, these are painted in its place.

    const Route* route = nullptr;
    double routeWalked = 0;         ///< Moves. The rest of the route is dotted.
    std::vector<State> boldRoute{}; ///< Painted over the states, as the end of an animation.

    std::optional<Motion> actor{};
    std::optional<Step> hint{};
    double celebration = 0;       ///< From 0 to 1 through the cheer for a game that is won.
    std::vector<State> offered{}; ///< Outlined, as places to click.
    const Annotations* annotations = nullptr;

    bool isEditable = false; ///< Shows holes as empty cells.
    const Analysis* dimUnreachableBy = nullptr;

    std::optional<int>
        clock{}; ///< In place of `costSoFar`, for a scene that has no search of its own.

    const PuzzleLook& look() const { return lookOf(*puzzle); }
    const ViewPainter& painter() const;
    /// The part of the map that is worth showing: a border of holes is not.
    Area shownArea() const;
    /// The map, if it is seen in 3D as tiles that float, with no walls and no frame round them.
    const Map* island() const;
    /// The outline of a state's mark on the floor. Empty if it is not in the picture.
    QPainterPath outlineOf(State state) const;

    /// The plane in which a pose is shown: with the memory of the state where things are happening.
    int planeShown(int pose) const;
    Boards floors() const;
    /// The actor, or in a search one at rest with the memory that is shown.
    Motion motionOfTiles() const;
    /// Whether its one board needs a heading to say whose it is.
    bool showsOneOfManyBoards() const;
    /// The time that the tiles show.
    double time() const;

    /// Of the way to the actor, or to the state that is being expanded.
    double costSoFar() const;
    /// Whether its storeys are shown one above another.
    bool stacksStoreys() const
    {
        return view == View::ThreeD && map->storeys().areMany() && !isEditable && !race
            && map->storeys().rows * map->storeys().columns <= 1000;
    }
    /// The actor, knowing of a portal on its way.
    Motion actorOnItsWay() const;
    /// The point of the floor where things are happening, if any.
    std::optional<QPointF> centreOfAction() const;
};

/// The map with the actor at its start, if it has one.
Scene mapScene(const Level& level, const Landmarks& landmarks);
Scene mapScene(const SharedLevel& level);

/// In 3D the actor tries the latest move; seen from above it would hide the numbers.
Scene searchScene(const Frame& frame, double attemptProgress = 1, View view = View::Flat);
Scene solutionScene(const Analysis& analysis, double moves);

constexpr double roomOfBoardName = 30;

/// Below this many pixels to a cell, a board is painted as pixels instead of shapes.
constexpr double smallestShapeZoom = 13;

/// So it is when more cells are in view than can be painted as shapes in one frame.
bool showsShapes(const Camera& camera, const Map& map);

/// Paints the whole picture, backdrop included.
void paintScene(const PaintContext& context, const Scene& scene);

/// Turns and tilts the camera of a view that is tilted.
void aimAsSeenFrom(const Viewpoint& viewpoint, const Scene& scene, Camera& camera);

/// Unless the viewpoint is a close-up, it takes in the whole scene and leaves room for the numbers
/// of the rows and columns.
Camera cameraFor(const Scene& scene, const Viewpoint& viewpoint, const QRectF& picture);

} // namespace gridwave
