#include "app/launch/launch.h"
#include "app/system/files.h"
#include "app/system/terminal.h"
#include "app/system/tuning.h"

int main(int argc, char** argv)
{
    gridwave::setUpStandardStreams();
    gridwave::surviveFileSizeLimit();
    gridwave::keepMemoryOfEditedMaps();
    return gridwave::runGridwave(argc, argv);
}
