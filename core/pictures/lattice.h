#pragma once

#include "core/pictures/faces.h"

namespace gridwave {

/// Evenly spaced lines along one axis: walls begin just before them and end just after.
struct Lattice {
    double origin = 0; ///< The middle of any one line.
    double pitch = 1;

    /// About 0 between whole cells, and below 0 if lines of the floor's colour part them.
    double thickness = 0;
};

/// Every lattice that holds nearly all the faces, the coarsest first.
std::vector<Lattice> findLattices(const WallFaces& faces, double finestPitch);

/// The lattice whose pitch is nearest to `pitch`, unless even that is far from it.
std::optional<Lattice> latticeNear(const std::vector<Lattice>& lattices, double pitch);

} // namespace gridwave
