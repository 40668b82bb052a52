#include "app/solve/solve_command.h"

#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv)
{
#ifdef __GLIBC__
    // Keep one case's memory for the next. Getting fresh pages costs more than searching them.
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
    std::ios::sync_with_stdio(false);
    return gridwave::runSolveCommand({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
