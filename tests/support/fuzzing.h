#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace gridwave::testing {

/// Feeds a text to each of the core's parsers: of maps, documents, problems, their cases and logs.
/// Throws `std::logic_error` if one does other than read it soundly or refuse it.
void parseEveryWay(const std::string& text);

/// Gives `parse` so many texts, each a sample with a few slips, splices and repeats. Returns the
/// first at which it throws. GRIDWAVE_SEED chooses other texts.
std::optional<std::string>
firstMutantThatThrows(std::span<const std::string> samples, int count,
                      const std::function<void(const std::string&)>& parse);

} // namespace gridwave::testing
