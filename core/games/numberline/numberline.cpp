#include "core/games/numberline/numberline.h"

#include "core/formats/setups.h"
#include "core/mistakes/teaching.h"

#include <cstdlib>
#include <memory>
#include <string_view>

namespace gridwave {

namespace {

/// Such as "+1", "-1", "*2", "×2" or "/2". A bare number is added.
std::optional<NumberLineRules::Sum> sumIn(std::string_view word)
{
    constexpr std::array<std::pair<std::string_view, char>, 8> signs{{{"*", '*'},
                                                                      {"x", '*'},
                                                                      {"×", '*'},
                                                                      {"/", '/'},
                                                                      {"÷", '/'},
                                                                      {"+", '+'},
                                                                      {"-", '-'},
                                                                      {"", '+'}}};
    for (const auto& [written, sign] : signs) {
        const std::optional<int> operand =
            word.starts_with(written) ? signedNumberIn(word.substr(written.size())) : std::nullopt;
        if (operand && std::abs(*operand) <= mostNumberedStates && (sign != '/' || operand != 0))
            return NumberLineRules::Sum{sign, *operand};
    }
    return std::nullopt;
}

SharedRules numberLineSetTo(const Settings& settings, const EdgeList& /*edges*/)
{
    constexpr int farthest = mostNumberedStates / 2;
    constexpr std::string_view usualMoves = "moves -1 +1 *2";
    allowOnly(settings, NumberLineRules::forms.fresh);
    const std::vector<int> bounds = numbersLike(settings, "bounds 0 20", -farthest, farthest);
    if (bounds[0] > bounds[1])
        throw ReadError(
            {Code::BadSetting, settingLike(settings, "bounds").line, 1, {"bounds", "0 20"}});
    NumberLineRules::Numbers numbers{bounds[0],
                                     bounds[1],
                                     numbersLike(settings, "start 5", bounds[0], bounds[1])[0],
                                     numbersLike(settings, "target 17", bounds[0], bounds[1])[0],
                                     {}};
    const Setting& moves = settingLike(settings, usualMoves);
    for (const std::string& word : moves.words) {
        if (const std::optional<NumberLineRules::Sum> sum = sumIn(word))
            numbers.sums.push_back(*sum);
    }
    if (numbers.sums.empty() || numbers.sums.size() != moves.words.size()
        || numbers.sums.size() > NumberLineRules::moves.size())
        throw ReadError({Code::BadSetting, moves.line, 1, {"moves", "-1 +1 *2 /2"}});
    return std::make_shared<NumberLineRules>(std::move(numbers));
}

} // namespace

const SetupForms NumberLineRules::forms{"bounds 0 20\nstart 5\ntarget 17\nmoves -1 +1 *2",
                                        numberLineSetTo};

std::optional<std::int64_t> NumberLineRules::Sum::of(std::int64_t number) const
{
    switch (sign) {
    case '+': return number + operand;
    case '-': return number - operand;
    case '*': return number * operand;
    default: return number % operand == 0 ? std::optional(number / operand) : std::nullopt;
    }
}

Settings NumberLineRules::settings() const
{
    Settings settings{{"bounds", {std::to_string(numbers_.least), std::to_string(numbers_.most)}},
                      {"start", {std::to_string(numbers_.start)}},
                      {"target", {std::to_string(numbers_.target)}},
                      {"moves"}};
    for (const Move move : allMoves())
        settings.back().words.push_back(wordFor(move));
    return settings;
}

std::string NumberLineRules::wordFor(Move move) const
{
    const Sum sum = numbers_.sums.at(ownNumberOf(move));
    return sum.sign + std::to_string(sum.operand);
}

Step NumberLineRules::step(State from, Move move) const
{
    const std::optional<std::int64_t> value = numbers_.sums[ownNumberOf(move)].of(valueOf(from));
    if (!value)
        return {from, leavesRemainder};
    if (*value < numbers_.least || *value > numbers_.most)
        return {from, Verdict::OffTheBoard};
    return {stateAt(static_cast<int>(*value))};
}

std::size_t NumberLineRules::legalStepsFrom(State from, std::span<State> room) const
{
    std::size_t count = 0;
    for (const Sum sum : numbers_.sums) {
        if (const auto value = sum.of(valueOf(from));
            value >= numbers_.least && value <= numbers_.most)
            room[count++] = stateAt(static_cast<int>(*value));
    }
    return count;
}

template <>
std::unique_ptr<const Puzzle> Puzzle::of<NumberLineRules>()
{
    return maplessPuzzle(NumberLineRules::facts, {});
}

template <>
Teaching Teaching::of<NumberLineRules>()
{
    return {};
}

} // namespace gridwave
