#include "core/search/state_index.h"

namespace gridwave::detail {

StateIndex::StateIndex(StateSpace space) : space_(space)
{
    constexpr std::size_t largestArray = std::size_t{1} << 28U; // A gibibyte.
    isArray_ = space.planes() <= mostPlanesOfAnArray
        && std::max(space.area().rows, space.area().columns) <= longestSideOfAnArray
        && space.size() <= largestArray;
    if (isArray_)
        array_.assign(space.size(), none);
}

std::span<const Rank> StateIndex::row(int row) const
{
    if (!isArray_)
        return {};
    return std::span(array_).subspan(space_.numberOf({{row, 0}}), space_.numberOf({{1, 0}}));
}

Rank StateIndex::findInTable(State state) const
{
    const auto found = table_.find(space_.numberOf(state));
    return found == table_.end() ? none : found->second;
}

void StateIndex::setInTable(State state, Rank rank)
{
    table_[space_.numberOf(state)] = rank;
}

} // namespace gridwave::detail
