#include "app/solve/solve_command.h"

#include <iostream>

int main(int argc, char** argv)
{
    std::ios::sync_with_stdio(false);
    return gridwave::runSolveCommand({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
