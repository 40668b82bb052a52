#include "core/search/large_pages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwave {

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    // A smaller table comes from the common heap, which would keep the hint after it is freed.
    constexpr std::size_t smallestTable = 16 * largePage;
    if (bytes >= smallestTable && std::align(largePage, largePage, memory, bytes))
        madvise(memory, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

} // namespace gridwave
