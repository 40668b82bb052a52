#include "app/system/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <iostream>
#include <string>

namespace gridwave {
namespace {

constexpr int barWidth = 30;

volatile std::sig_atomic_t signalThatCame = 0;
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

extern "C" void noteInterruption(int signal)
{
    signalThatCame = signal;
}

/// One that is ignored, as under nohup, stays so.
void handleEndingSignals(void (*handler)(int))
{
    for (const int signal : endingSignals) {
        if (std::signal(signal, handler) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

} // namespace

bool isInputTyped()
{
    return isatty(STDIN_FILENO) != 0;
}

TerminalProgress::TerminalProgress() : isTerminal_(isatty(STDERR_FILENO) != 0)
{
    handleEndingSignals(noteInterruption);
}

TerminalProgress::~TerminalProgress()
{
    handleEndingSignals(SIG_DFL);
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
    return signalThatCame != 0;
}

void TerminalProgress::endIfInterrupted()
{
    if (isInterrupted())
        std::raise(signalThatCame);
}

} // namespace gridwave
