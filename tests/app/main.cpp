#include "tests/app/offscreen.h"
#include "tests/support/suite.h"

int main(int argc, char** argv)
{
    const gridwave::testing::Offscreen application(argc, argv);
    return gridwave::testing::runSuites(QApplication::arguments());
}
