#pragma once

#include <cstddef>
#include <vector>

namespace gridwave {

/// A hint to Linux, before the memory is first written. It does nothing elsewhere.
void preferLargePages(void* memory, std::size_t bytes);

/// Every row of a large map lies in a page of its own, and a frontier crosses thousands of rows.
/// With pages of the usual size, getting and finding them takes a third of the search's time.
///
/// Under 32 MiB a table comes from the common heap, where the hint outlives it. That pays only if
/// others like it are made again and again.
template <typename T>
void reserveInLargePages(std::vector<T>& table, std::size_t size,
                         std::size_t smallestBytes = std::size_t{32} << 20U)
{
    table.reserve(size);
    if (size * sizeof(T) >= smallestBytes)
        preferLargePages(table.data(), size * sizeof(T));
}

} // namespace gridwave
