#include "app/system/tuning.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#endif

namespace gridwave {

void keepFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

void moveToAnotherProcessor([[maybe_unused]] std::thread& thread)
{
#ifdef __GLIBC__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 || CPU_COUNT(&allowed) < 2)
        return;
    cpu_set_t others = allowed;
    CPU_CLR(static_cast<std::size_t>(sched_getcpu()), &others);
    pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
    pthread_setaffinity_np(thread.native_handle(), sizeof allowed,
                           &allowed); // It stays, but is free.
#endif
}

} // namespace gridwave
