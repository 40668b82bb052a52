#include "core/map/large_pages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwave {

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (std::align(largePage, largePage, memory, bytes))
        madvise(memory, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

} // namespace gridwave
