#pragma once

#include "core/formats/read_options.h"

namespace CLI {
class App;
}

namespace gridwave {

/// Adds the options that say how a file is read, which all commands that read maps share.
/// Parsing fills in `options`.
void addReadingOptions(CLI::App& command, ReadOptions& options);

} // namespace gridwave
