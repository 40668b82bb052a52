#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "core/puzzles/route.h"

#include <cstdlib>
#include <sstream>

namespace {

using namespace gridwave;

void require(bool condition)
{
    if (!condition)
        std::abort();
}

/// As the window reads: whatever opens must survive saving in every format.
void readAndWrite(const std::string& text)
{
    const std::vector<Level> levels = readAll(text).levels;
    try {
        require(readAll(textOf(levels, Format::Gridwave)).levels == levels);
        for (const Format format : {Format::Judge, Format::MovingAi}) {
            if (const std::size_t kept = levelsKept(levels, format).size(); kept > 0)
                require(readAll(textOf(levels, format)).levels.size() == kept);
        }
    } catch (const ReadError&) {
        std::abort();
    }
}

/// As the solver reads: whatever is accepted can be searched.
void readAndSolve(const std::string& text)
{
    std::istringstream input(text);
    LevelReader reader(input);
    while (const std::optional<Level> level = reader.next())
        shortestRoute(*level->puzzle, level->map, level->puzzle->startOf(level->map).value());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    for (const auto read : {readAndWrite, readAndSolve}) {
        try {
            read({bytes, size});
        } catch (const ReadError& error) {
            require(error.diagnostic().line >= 1 && error.diagnostic().column >= 1);
        }
    }
    return 0;
}
