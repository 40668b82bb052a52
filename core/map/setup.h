#pragma once

#include <string>
#include <vector>

namespace gridwave {

/// One line of a setup, such as "capacities 3 5".
struct Setting {
    std::string name;
    std::vector<std::string> words{};
    int line = 1; ///< Of the text that it comes from, for errors.

    friend bool operator==(const Setting& one, const Setting& other)
    {
        return one.name == other.name && one.words == other.words;
    }
};

using Settings = std::vector<Setting>;

/// What a puzzle with no map has in place of tiles, such as a graph's edges. It never changes, so
/// maps share it.
class Setup {
public:
    virtual ~Setup() = default;

    /// All of it, as a document keeps it.
    virtual Settings settings() const = 0;
};

} // namespace gridwave
