#include "core/methods/method.h"

namespace gridwave {

// The one list of methods. Each is defined in the file of its name.
Method breadthFirst();
Method dijkstra();

std::span<const Method> allMethods()
{
    static const std::array methods{breadthFirst(), dijkstra()};
    return methods;
}

} // namespace gridwave
