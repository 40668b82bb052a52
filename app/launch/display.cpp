#include "app/launch/display.h"

#include <cstdlib>
#include <iostream>

namespace gridwave {
namespace {

/// Qt's only way of saying that there is no display is a page of warnings and an abort.
void quitOnFatalMessage(QtMsgType type, const QMessageLogContext& /*context*/,
                        const QString& message)
{
    static QString firstWarning;
    if (firstWarning.isEmpty() && type != QtDebugMsg)
        firstWarning = message.section(u'\n', 0, 0).trimmed();
    if (type != QtFatalMsg)
        return;
    std::cerr << "gridwave: there is no display to open a window on (" << firstWarning.toStdString()
              << "); to solve maps in a terminal, use gridwave-solve\n";
    std::_Exit(2);
}

} // namespace

std::unique_ptr<QApplication> connectToDisplay(char** argv)
{
    static int nameOnly = 1; // The arguments are ours; Qt keeps a reference to their count.
    const QtMessageHandler usual = qInstallMessageHandler(quitOnFatalMessage);
    auto application = std::make_unique<QApplication>(nameOnly, argv);
    qInstallMessageHandler(usual);
    return application;
}

std::unique_ptr<QApplication> startWithoutDisplay(char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for its display.
    return connectToDisplay(argv);
}

} // namespace gridwave
