#include "core/formats/setups.h"

#include "core/formats/text/look_alikes.h"
#include "core/formats/text/utf8.h"

#include <algorithm>
#include <utility>

namespace gridwave {

namespace {

Settings settingsIn(std::string_view text)
{
    Settings settings;
    for (const std::string_view line : splitAtLineEnds(text))
        settings.push_back(settingIn(Line(std::string(line), 1, 0)));
    return settings;
}

/// A Chinese keyboard's wide letters, digits and signs are taken as the usual ones.
char32_t narrowFormOf(char32_t character)
{
    const bool isWide = character >= 0xFF01 && character <= 0xFF5E;
    return isWide ? character - 0xFEE0 : character == U'−' ? U'-' : character;
}

bool partsWords(char32_t character)
{
    return narrowFormOf(character) == U',' || isControl(character) || plainFormOf(character) == " ";
}

} // namespace

std::vector<std::string> plainWordsOf(const Line& line)
{
    line.requireDecoded();
    std::vector<std::string> words(1);
    bool isQuoted = false;
    for (std::string_view rest = line.text(); !rest.empty();) {
        const char32_t character = takeUtf8(rest);
        if (character == U'"')
            isQuoted = !isQuoted;
        else if (isQuoted)
            appendUtf8(words.back(), character);
        else if (!partsWords(character))
            appendUtf8(words.back(), narrowFormOf(character));
        else if (!words.back().empty())
            words.emplace_back();
    }
    if (words.back().empty())
        words.pop_back();
    return words;
}

Setting settingIn(const Line& line)
{
    const std::vector<std::string> words = plainWordsOf(line);
    if (words.empty())
        return {{}, {}, line.number()};
    return {inSmallLetters(words.front()), {words.begin() + 1, words.end()}, line.number()};
}

std::string lineOf(const Setting& setting)
{
    const auto needsQuotes = [](char32_t any) {
        return partsWords(any) || narrowFormOf(any) != any;
    };
    std::string line = setting.name;
    for (const std::string& word : setting.words)
        line +=
            std::ranges::any_of(charactersOf(word), needsQuotes) ? " \"" + word + '"' : ' ' + word;
    return line;
}

Level levelSetTo(const Puzzle& puzzle, const Settings& settings, const EdgeList& edges)
{
    return {&puzzle, mapFor(puzzle.facts().forms->fromSettings(settings, edges))};
}

Level freshSetup(const Puzzle& puzzle)
{
    return levelSetTo(puzzle, settingsIn(puzzle.facts().forms->fresh));
}

Level withSetting(Level level, const Setting& setting)
{
    Settings settings = level.map.setup()->settings();
    std::erase_if(settings, [&](const Setting& old) { return old.name == setting.name; });
    settings.push_back(setting);
    const Conventions conventions = level.map.conventions();
    level.map = levelSetTo(*level.puzzle, settings).map;
    level.map.setConventions(conventions);
    return level;
}

Level withEndsOf(Level level, const Legend& legend)
{
    if (!legend.fromName.empty())
        level = withSetting(std::move(level), {"start", {legend.fromName}});
    return legend.toName.empty() ? level : withSetting(level, {"target", {legend.toName}});
}

Level setupIn(std::span<const Line> lines, const Puzzle& puzzle, const ReadOptions& options)
{
    if (const auto fromText = puzzle.facts().forms->fromText)
        return withEndsOf({&puzzle, mapFor(fromText(lines, options))}, options.legend);
    Settings settings;
    for (const Line& line : lines)
        settings.push_back(settingIn(line));
    return withEndsOf(levelSetTo(puzzle, settings), options.legend);
}

std::optional<int> signedNumberIn(std::string_view word)
{
    const bool isNegative = word.starts_with('-');
    const std::optional<int> size =
        numberIn(word.substr(isNegative || word.starts_with('+') ? 1 : 0));
    return size && isNegative ? -*size : size;
}

void allowOnly(const Settings& settings, std::string_view example)
{
    const Settings known = settingsIn(example);
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        if (std::ranges::count(known, setting->name, &Setting::name) == 0)
            throw ReadError({Code::ExpectedLine, setting->line, 1, {lineOf(known.front())}});
        if (std::ranges::count(settings.begin(), setting, setting->name, &Setting::name) > 0)
            throw ReadError({Code::SaidTwice, setting->line, 1, {setting->name}});
    }
}

const Setting& settingLike(const Settings& settings, std::string_view example)
{
    const auto found =
        std::ranges::find(settings, example.substr(0, example.find(' ')), &Setting::name);
    if (found == settings.end())
        throw ReadError({Code::ExpectedLine,
                         settings.empty() ? 1 : settings.back().line + 1,
                         1,
                         {std::string(example)}});
    return *found;
}

std::vector<int> numbersLike(const Settings& settings, std::string_view example, int least,
                             int most)
{
    const Setting& setting = settingLike(settings, example);
    std::vector<int> numbers;
    for (const std::string& word : setting.words) {
        if (const std::optional<int> number = signedNumberIn(word);
            number >= least && number <= most)
            numbers.push_back(*number);
    }
    if (numbers.size() != setting.words.size()
        || std::ssize(numbers) != std::ranges::count(example, ' '))
        throw ReadError(
            {Code::BadNumbers,
             setting.line,
             1,
             {setting.name, std::to_string(least), std::to_string(most), std::string(example)}});
    return numbers;
}

} // namespace gridwave
