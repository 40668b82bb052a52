#include "tests/support/fuzzing.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    gridwave::testing::parseEveryWay({bytes, size});
    return 0;
}
