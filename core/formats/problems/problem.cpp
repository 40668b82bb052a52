#include "core/formats/problems/problem.h"

#include "core/formats/text/line_reader.h"

#include <sstream>

namespace gridwave {

namespace {

const std::map<std::string_view, std::string_view>& shippedTexts()
{
    static const std::map<std::string_view, std::string_view> texts{
#include "shipped_problems.inc"
    };
    return texts;
}

} // namespace

bool Problem::hasNumber(std::string_view number) const
{
    const auto holds = [number](const Numbers& line) {
        return std::ranges::count(line, number) > 0;
    };
    return std::ranges::any_of(beforeGrid, holds) || std::ranges::any_of(afterGrid, holds);
}

bool Problem::answerHas(std::string_view place) const
{
    return std::ranges::any_of(
        answer, [place](const std::string& line) { return line.find(place) != std::string::npos; });
}

std::optional<char> Problem::symbolOf(Tile tile) const
{
    const auto found = std::ranges::find(legend, tile, &std::pair<char, Tile>::second);
    return found == legend.end() ? std::nullopt : std::optional(found->first);
}

bool isNumberOfMap(std::string_view name)
{
    constexpr std::array<std::string_view, 7> names{
        "rows", "columns", "side", "start-row", "start-column", "target-row", "target-column"};
    return std::ranges::count(names, name) > 0;
}

std::optional<int> notedNumber(const Level& level, std::string_view name)
{
    const std::string opening = inSmallLetters(std::string(name)) + '=';
    for (const std::string_view text : splitAtLineEnds(level.notes)) {
        if (const std::string line = inSmallLetters(Line(std::string(text), 0, 0).cells());
            line.starts_with(opening))
            return numberIn(line.substr(opening.size()));
    }
    return std::nullopt;
}

void noteNumber(Level& level, std::string_view name, int value)
{
    level.notes +=
        (level.notes.empty() ? "" : "\n") + std::string(name) + " = " + std::to_string(value);
}

std::vector<std::string> shippedProblemNames()
{
    std::vector<std::string> names;
    for (const auto& [name, text] : shippedTexts())
        names.emplace_back(name);
    return names;
}

std::shared_ptr<const Problem> shippedProblem(std::string_view name)
{
    const std::string key = inSmallLetters(std::string(name));
    if (!shippedTexts().contains(key))
        return nullptr;
    std::istringstream text{std::string(shippedTexts().at(key))};
    return readProblem(text);
}

} // namespace gridwave
