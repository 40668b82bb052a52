#pragma once

#include "core/pictures/picture.h"

namespace gridwave {

/// A picture seen as wall and floor. Its `Cell`s and `Area`s count pixels.
class WallPixels {
public:
    WallPixels(const GreyPicture& picture, int threshold, bool lightIsWall)
        : pixels_(picture.pixels.data()), threshold_(threshold), lightIsWall_(lightIsWall)
    {
        if (picture.width > 0 && std::ssize(picture.pixels) / picture.width >= picture.height)
            area_ = {0, 0, std::max(picture.height, 0), picture.width};
    }

    /// Empty if the picture has fewer pixels than it claims.
    Area area() const { return area_; }

    /// The pixel must be in the picture.
    bool at(Cell pixel) const
    {
        const std::ptrdiff_t offset = std::ptrdiff_t{pixel.row} * area_.columns + pixel.column;
        return (pixels_[offset] < threshold_) != lightIsWall_;
    }

    /// How much of an area is wall, from 0 to 1. What lies outside the picture is not counted.
    double shareOf(Area area) const;

    /// The share of an area's rows that have any wall: how much of an upright line is drawn.
    double shareOfRows(Area area) const;
    double shareOfColumns(Area area) const;

private:
    const std::uint8_t* pixels_;
    int threshold_;
    bool lightIsWall_;
    Area area_;
};

} // namespace gridwave
