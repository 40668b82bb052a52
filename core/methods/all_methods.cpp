#include "core/methods/method.h"

namespace gridwave {

// The one list of methods. Each is defined in the file of its name.
Method breadthFirst();
Method depthFirst();
Method bidirectional();
Method zeroOne();
Method dijkstra();
Method greedy();
Method aStar();
Method backtracking();

std::span<const Method> allMethods()
{
    static const std::array methods{breadthFirst(), depthFirst(), bidirectional(), zeroOne(),
                                    dijkstra(),     greedy(),     aStar(),         backtracking()};
    return methods;
}

} // namespace gridwave
