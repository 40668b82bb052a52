#pragma once

#include <thread>

namespace gridwave {

// Hints that make a run of a few milliseconds quicker on Linux, and do nothing elsewhere.

/// Keeps one case's memory for the next. Getting fresh pages costs more than searching them.
void keepFreedMemory();

/// A new thread may otherwise queue behind its parent for longer than the whole run takes.
void moveToAnotherProcessor(std::thread& thread);

} // namespace gridwave
