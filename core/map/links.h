#pragma once

#include "core/map/map.h"

namespace gridwave {

/// The links with their ends where `placeOf` takes them, less those that it takes out of `area`.
template <typename PlaceOf>
Links linksMoved(Links links, Area area, PlaceOf placeOf)
{
    for (Link& link : links)
        link = {placeOf(link.from), link.action, placeOf(link.to)};
    std::erase_if(links, [area](const Link& link) {
        return !area.contains(link.from) || !area.contains(link.to);
    });
    return links;
}

/// The same for what things cover.
template <typename PlaceOf>
std::vector<Covered> coveredMoved(std::vector<Covered> covered, Area area, PlaceOf placeOf)
{
    for (Covered& one : covered)
        one.cell = placeOf(one.cell);
    std::erase_if(covered, [area](Covered one) { return !area.contains(one.cell); });
    return covered;
}

inline Links linksShifted(const Links& links, Area area, Cell shift)
{
    return linksMoved(links, area, [shift](Cell cell) { return cell + shift; });
}

} // namespace gridwave
