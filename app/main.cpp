#include "app/launch/launch.h"

int main(int argc, char** argv)
{
    return gridwave::runGridwave(argc, argv);
}
