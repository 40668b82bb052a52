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

inline Links linksShifted(const Links& links, Area area, Cell shift)
{
    return linksMoved(links, area, [shift](Cell cell) { return cell + shift; });
}

} // namespace gridwave
