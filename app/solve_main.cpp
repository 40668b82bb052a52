#include "app/solve/solve_command.h"
#include "app/system/files.h"
#include "app/system/terminal.h"
#include "app/system/tuning.h"

#include <iostream>

int main(int argc, char** argv)
{
    gridwave::setUpStandardStreams();
    gridwave::surviveFileSizeLimit();
    gridwave::keepMemoryOfOneCase();
    std::ios::sync_with_stdio(false);
    return gridwave::runSolveCommand({argv + 1, argv + argc},
                                     {std::cin, std::cout, std::cerr, gridwave::isInputTyped()});
}
