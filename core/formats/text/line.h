#pragma once

#include "core/formats/diagnostic.h"

#include <optional>

namespace gridwave {

/// One line of a text that is not blank, with the accidents of typing and saving taken out.
class Line {
public:
    Line(std::string text, int number, int blanksBefore);

    int number() const { return number_; }
    int blanksBefore() const { return blanksBefore_; }

    /// As it was written, in UTF-8.
    const std::string& text() const { return text_; }

    /// One plain character a cell: capitals, no white space, no look-alikes.
    const std::string& cells() const { return isPlain_ ? text_ : cells_; }
    int width() const { return static_cast<int>(cells().size()); }

    /// The plain form, split at white space and commas. Only a word or so past `enough` is given.
    std::vector<std::string> words(std::size_t enough = 8) const;

    /// The numbers on a line that holds nothing else. Huge ones are capped.
    std::vector<int> numbers() const;

    /// A diagnostic that points at a cell, or just past the last one.
    Diagnostic at(int cell, Code code, std::vector<std::string> values = {}) const;

    /// Its start, quoted and safe to print.
    std::string quoted() const;
    /// Throws unless it is sound UTF-8.
    void requireDecoded() const;

private:
    std::string text_;
    std::string cells_;
    int number_;
    int blanksBefore_;
    bool isPlain_;
};

/// A word of digits as a number, capped far above any limit.
std::optional<int> numberIn(std::string_view word);
/// With the capitals of ASCII made small.
std::string inSmallLetters(std::string text);

} // namespace gridwave
