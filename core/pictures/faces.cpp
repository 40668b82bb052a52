#include "core/pictures/faces.h"

namespace gridwave {
namespace {

/// Walks along one line, on which `isFace` says where the face is.
template <typename IsFace>
void addFace(std::vector<WallFace>& faces, int position, int length, IsFace isFace)
{
    // A few hundred samples are enough. An odd step does not keep time with walls and corridors.
    const int step = length / 1024 * 2 + 1;
    int count = 0;
    int piece = 0;
    int longest = 0;
    for (int along = 0; along < length; along += step) {
        const int found = static_cast<int>(isFace(along));
        count += found;
        piece = (piece + step) * found;
        longest = std::max(longest, piece);
    }
    if (count > 0)
        faces.push_back({position, static_cast<double>(count), longest});
}

/// The inside of a border must not outvote the few walls of an open map. Its outside counts for
/// little, since a border is often cut off or drawn thicker than the rest.
void balanceFaces(std::vector<WallFace>& faces, int outside, int length)
{
    std::ranges::stable_sort(faces, std::greater(), &WallFace::weight);
    if (faces.size() > 1)
        faces[0].weight = faces[1].weight;
    double total = 0;
    for (const WallFace& face : faces)
        total += face.weight;
    faces.push_back({outside, faces.empty() ? 1 : 0.04 * total, length});
}

template <typename IsWall>
WallFaces findFaces(int first, int end, int length, IsWall isWall)
{
    WallFaces faces{first, end, {}, {}};
    for (int position = first + 1; position < end; ++position) {
        const auto change = [&](int along) {
            return int{isWall(position, along)} - int{isWall(position - 1, along)};
        };
        addFace(faces.fronts, position, length, [&](int along) { return change(along) > 0; });
        addFace(faces.backs, position, length, [&](int along) { return change(along) < 0; });
    }
    balanceFaces(faces.fronts, first, length);
    balanceFaces(faces.backs, end, length);
    return faces;
}

} // namespace

WallFaces facesBetweenColumns(const WallPixels& walls, Area area)
{
    return findFaces(area.left, area.right(), area.rows, [&](int column, int along) {
        return walls.at({area.top + along, column});
    });
}

WallFaces facesBetweenRows(const WallPixels& walls, Area area)
{
    return findFaces(area.top, area.bottom(), area.columns, [&](int row, int along) {
        return walls.at({row, area.left + along});
    });
}

} // namespace gridwave
