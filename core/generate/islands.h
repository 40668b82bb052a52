#pragma once

#include "core/generate/climbing.h"
#include "core/generate/random_level.h"

namespace gridwave {

// Maps for the bridges puzzle: a row of islands, with a switch to get from each to the next.

/// One try, which may give nothing. It has a start and no target.
std::optional<Map> randomStartedIslands(const Shape& shape, Dice& dice);
/// For `levelNear`. It refers to the shape and the dice.
Breeding breedingOfIslands(int wanted, const Shape& shape, Dice& dice);

} // namespace gridwave
