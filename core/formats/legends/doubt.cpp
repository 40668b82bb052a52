#include "core/formats/legends/doubt.h"

#include "core/formats/text/utf8.h"

#include <algorithm>
#include <cctype>

namespace gridwave {
namespace {

std::string forShell(const std::string& value)
{
    if (std::ranges::all_of(value, [](unsigned char c) { return std::isalnum(c) != 0; }))
        return value;
    std::string quoted = "'";
    for (const char sign : value)
        quoted += sign == '\'' ? "'\\''" : std::string{sign};
    return quoted + '\'';
}

} // namespace

Remedy Remedy::naming(Tile tile, std::string_view codes, const Symbols& symbols)
{
    Remedy remedy;
    std::string singles; // They share one option, which must not begin like another.
    for (const char code : codes) {
        const std::string text = symbols.textOf(code);
        const std::u32string characters = charactersOf(text);
        if (std::ranges::any_of(characters, isControl))
            continue;
        if (characters.size() > 1)
            remedy.legend.entries.push_back({text, tile});
        else
            singles.insert(singles.ends_with('-') ? singles.size() - 1 : singles.size(), text);
    }
    if (!singles.empty())
        remedy.legend.entries.insert(remedy.legend.entries.begin(), {singles, tile});
    return remedy;
}

Remedy Remedy::operator+(const Remedy& other) const
{
    Remedy both{other.puzzle ? other.puzzle : puzzle, legend};
    const Legend& more = other.legend;
    both.legend.entries.insert(both.legend.entries.end(), more.entries.begin(), more.entries.end());
    both.legend.from = more.from ? more.from : legend.from;
    both.legend.to = more.to ? more.to : legend.to;
    both.legend.conventions.insert(more.conventions.begin(), more.conventions.end());
    both.legend.blanks = std::max(more.blanks, legend.blanks);
    return both;
}

std::string Remedy::options() const
{
    constexpr std::array names{" --wall ", " --floor ", " --start ", " --target "};
    std::string text = puzzle ? " --puzzle " + std::string(puzzle->name()) : "";
    for (const Legend::Entry& entry : legend.entries)
        text += names.at(indexOf(entry.tile)) + forShell(entry.symbols);
    for (const auto& [name, cell] : {std::pair(" --from ", legend.from), {" --to ", legend.to}}) {
        if (cell)
            text += name + std::to_string(cell->row + legend.first()) + ','
                + std::to_string(cell->column + legend.first());
    }
    if (legend.blanks != Blanks::Unsaid)
        text += legend.blanks == Blanks::Cells ? " --blanks cells" : " --blanks gaps";
    return text.erase(0, 1);
}

} // namespace gridwave
