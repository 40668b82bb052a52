#pragma once

#include <sys/types.h>

#include <cstddef>

namespace gridwave {

// The supervisor is a process between us and a program. It adopts whatever the program leaves
// behind, and ends it all when the program ends, when it gets SIGTERM, or when we die.

/// A program to start, in the form that `execve` takes.
struct Invocation {
    char* const* arguments;
    char* const* environment;
};

/// The program's standard streams, and the supervisor's own way to answer.
struct SupervisorFiles {
    int input;
    int output;
    int errors;
    int report; ///< Receives a `SupervisorReport`.
};

/// How the program ended.
struct SupervisorReport {
    int startError = 0; ///< An errno, if the program did not start.
    int waitStatus = 0;
};

/// `arguments` ends with a null. Gives -1, with errno set, if no process could be made.
pid_t startSupervisor(Invocation invocation, SupervisorFiles files);

/// The memory that all a process's descendants hold.
std::size_t bytesUsedBelow(pid_t process);

} // namespace gridwave
