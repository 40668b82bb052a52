#include "app/system/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <string>

namespace gridwave {
namespace {

constexpr int barWidth = 30;

volatile std::sig_atomic_t hasSignalCome = 0;

extern "C" void noteInterruption(int /*signal*/)
{
    hasSignalCome = 1;
}

} // namespace

bool isInputTyped()
{
    return isatty(STDIN_FILENO) != 0;
}

TerminalProgress::TerminalProgress() : isTerminal_(isatty(STDERR_FILENO) != 0)
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, noteInterruption);
    std::signal(SIGXFSZ, SIG_IGN); // A size limit should fail the write, not kill us.
}

TerminalProgress::~TerminalProgress()
{
    if (shownPercent_ > 0)
        std::cerr << '\r' << std::string(barWidth + 8, ' ') << '\r';
}

bool TerminalProgress::show(double shareDone)
{
    if (const int percent = std::min(static_cast<int>(100 * shareDone), 100);
        isTerminal_ && percent > shownPercent_) {
        shownPercent_ = percent;
        std::string bar(static_cast<std::size_t>(barWidth * percent / 100), '#');
        bar.resize(barWidth, '.');
        std::cerr << "\r[" << bar << "] " << percent << '%' << std::flush;
    }
    return !isInterrupted();
}

bool TerminalProgress::isInterrupted()
{
    return hasSignalCome != 0;
}

} // namespace gridwave
