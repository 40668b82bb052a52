#include "app/launch/terminal.h"

#include <csignal>
#include <iostream>
#include <string>

#include <unistd.h>

namespace gridwave {
namespace {

volatile std::sig_atomic_t isInterrupted = 0;

extern "C" void noteInterruption(int /*signal*/)
{
    isInterrupted = 1;
}

} // namespace

TerminalProgress::TerminalProgress(int total)
    : total_(total), isTerminal_(isatty(STDERR_FILENO) != 0)
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, noteInterruption);
    std::signal(SIGXFSZ, SIG_IGN); // A size limit should fail the write, not kill us.
}

TerminalProgress::~TerminalProgress()
{
    if (shown_ >= 0)
        std::cerr << '\n';
}

bool TerminalProgress::show(int done)
{
    constexpr int width = 30;
    if (isTerminal_ && total_ > 1 && done != shown_) {
        shown_ = done;
        std::string bar(static_cast<std::size_t>(width * done / total_), '#');
        bar.resize(width, '.');
        std::cerr << "\r[" << bar << "] " << done << " of " << total_ << " frames" << std::flush;
    }
    return isInterrupted == 0;
}

} // namespace gridwave
