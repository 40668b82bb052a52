#pragma once

#include "core/puzzles/mapless.h"

#include <string>

namespace gridwave {

/// The first graph of a text in Graphviz's language. Throws `ReadError`, also if the program was
/// built without Graphviz.
EdgeList edgesInDot(const std::string& text);

} // namespace gridwave
