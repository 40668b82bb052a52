#include "core/check/form.h"

#include "core/formats/problems/case_answer.h"
#include "core/formats/problems/judge_answer.h"
#include "core/puzzles/route.h"
#include "core/wave/fewest_moves.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace gridwave {

namespace {

bool isBlankSign(char sign)
{
    return std::isspace(static_cast<unsigned char>(sign)) != 0;
}
bool isDigitSign(char sign)
{
    return sign >= '0' && sign <= '9';
}

std::string squeezed(std::string text)
{
    std::erase_if(text, isBlankSign);
    return text;
}

/// A text taken apart at its numbers, so that they can be changed or put into another.
struct Numbered {
    explicit Numbered(std::string_view text)
    {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t digits = at + (text[at] == '-' ? 1 : 0);
            std::size_t end = digits;
            while (end < text.size() && end < digits + 9 && isDigitSign(text[end]))
                ++end;
            if (end == digits) {
                between.back() += text[at++];
                continue;
            }
            numbers.push_back(std::stoi(std::string(text.substr(at, end - at))));
            between.emplace_back();
            at = end;
        }
    }

    std::string text() const
    {
        std::string whole = between.front();
        for (std::size_t index = 0; index < numbers.size(); ++index)
            whole.append(std::to_string(numbers[index])).append(between[index + 1]);
        return whole;
    }

    std::vector<int> numbers;
    std::vector<std::string> between{""};
};

/// Where the answer stands in an output that has more.
enum class OutputPart : std::uint8_t { Whole, End, Beginning, LastNumber };

/// One guess at what is amiss with all of a program's outputs.
struct Mending {
    OutputPart excerpt;
    std::vector<FormSlip> slips;

    bool has(FormSlip slip) const { return std::ranges::count(slips, slip) > 0; }
};

/// The simplest first.
std::vector<Mending> allMendings()
{
    using enum FormSlip;
    std::vector<Mending> mendings{{OutputPart::Whole, {}}};
    for (const OutputPart excerpt :
         {OutputPart::End, OutputPart::Beginning, OutputPart::LastNumber})
        mendings.push_back({excerpt, {ExtraText}});
    for (const FormSlip slip : {Backwards, Swapped, OneTooFew, OneTooMany, LetterCase, Spacing}) {
        for (Mending mending : std::vector(mendings)) {
            mending.slips.push_back(slip);
            if (slip != OneTooMany || !mending.has(OneTooFew))
                mendings.push_back(std::move(mending));
        }
    }
    std::ranges::stable_sort(mendings, {}, [](const Mending& one) { return one.slips.size(); });
    return mendings;
}

/// Undoes slips in the output for one case, and says whether it is then right.
class Mender {
public:
    Mender(const Trial& trial, const Problem* problem)
        : trial_(trial), problem_(problem), expected_(trial.expected.front()),
          rightNumbers_(expected_),
          hasRoute_(!problem || !problem->noRoute
                    || squeezed(expected_)
                        != squeezed(answerAlong(std::nullopt, trial.cases.front(), *problem)))
    {
    }

    bool isRightAfter(const Mending& mending) const
    {
        std::string text = excerptOf(trial_.run.output, mending.excerpt);
        if (hasRoute_)
            text = withRouteMended(text, mending);
        if (mending.has(FormSlip::LetterCase))
            text = inTheJudgesCase(text);
        const std::vector<std::string> words = wordsOf(text);
        if (!mending.has(FormSlip::Spacing))
            return problem_ ? isWholeReply(words) : words == wordsOf(expected_);
        const auto isIt = [&](const std::string& right) {
            return squeezed(right) == squeezed(text);
        };
        return isIt(expected_)
            || (problem_
                && std::ranges::any_of(
                    answersWithRouteIn(words, trial_.cases.front(), *problem_, 1), isIt));
    }

private:
    bool answerHas(std::string_view place) const { return problem_ && problem_->answerHas(place); }

    bool isWholeReply(const std::vector<std::string>& words) const
    {
        const Reply reply = replyIn(words, trial_.cases.front(), *problem_, 1);
        return reply.isRight && reply.wordCount == words.size();
    }

    /// As many signs as the answer has, unless that would cut a number.
    std::string excerptOf(std::string text, OutputPart excerpt) const
    {
        if (excerpt == OutputPart::Whole)
            return text;
        if (excerpt == OutputPart::LastNumber && rightNumbers_.numbers.size() == 1) {
            const Numbered printed(text);
            return printed.numbers.empty() ? text : std::to_string(printed.numbers.back());
        }
        const bool isFromEnd = excerpt != OutputPart::Beginning;
        if (isFromEnd)
            std::ranges::reverse(text);
        std::size_t end = 0;
        for (std::size_t wanted = squeezed(expected_).size(); wanted > 0 && end < text.size();
             ++end)
            wanted -= isBlankSign(text[end]) ? 0U : 1U;
        if (end == 0 || !isDigitSign(text[end - 1])
            || !(isDigitSign(text[end]) || text[end] == '-'))
            text.resize(end);
        if (isFromEnd)
            std::ranges::reverse(text);
        return text;
    }

    /// The route's cells, the table, or else the last number.
    std::span<int> partThatCounts(std::vector<int>& numbers) const
    {
        if (answerHas("{table}") || numbers.empty())
            return numbers;
        if (!answerHas("{row}"))
            return std::span(numbers).last(1);
        std::size_t before = 0;
        for (auto line = problem_->answer.begin(); line->find("{row}") == std::string::npos; ++line)
            before += static_cast<std::size_t>(std::ranges::count(*line, '{'));
        return std::span(numbers).subspan(std::min(before, numbers.size()));
    }

    std::string withRouteMended(const std::string& text, const Mending& mending) const
    {
        using enum FormSlip;
        Numbered printed(text);
        const std::span<int> part = partThatCounts(printed.numbers);
        for (int& number : part)
            number += number < 0          ? 0
                : mending.has(OneTooFew)  ? 1
                : mending.has(OneTooMany) ? -1
                                          : 0;
        if (answerHas("{row}") && mending.has(Backwards))
            std::ranges::reverse(part); // Which also swaps each row and column.
        const bool swaps = answerHas("{row}") && mending.has(Backwards) != mending.has(Swapped);
        for (std::size_t index = 1; swaps && index < part.size(); index += 2)
            std::swap(part[index - 1], part[index]);
        if (mending.has(Spacing) && (answerHas("{row}") || answerHas("{table}"))
            && printed.between.size() == rightNumbers_.between.size())
            printed.between = rightNumbers_.between;
        std::string mended = printed.text();
        if (answerHas("{moves}") && mending.has(Backwards)) {
            mended.erase(mended.find_last_not_of(" \r\n") + 1);
            std::reverse(mended.begin() + static_cast<std::ptrdiff_t>(mended.rfind('\n') + 1),
                         mended.end());
        }
        return mended;
    }

    /// Sign by sign, since any best route is as long as ours.
    std::string inTheJudgesCase(std::string text) const
    {
        const std::string model = squeezed(expected_);
        std::size_t place = 0;
        for (char& sign : text) {
            const auto code = static_cast<unsigned char>(sign);
            if (!isBlankSign(sign) && place < model.size())
                sign =
                    static_cast<char>(std::isupper(static_cast<unsigned char>(model[place++])) != 0
                                          ? std::toupper(code)
                                          : std::tolower(code));
        }
        return text;
    }

    const Trial& trial_;
    const Problem* problem_;
    const std::string& expected_;
    Numbered rightNumbers_;
    bool hasRoute_;
};

Cases variedMapsOf(const KnownMaps& known, std::size_t most)
{
    Cases cases = known.first;
    cases.insert(cases.end(), known.telling.begin(), known.telling.end());
    cases.insert(cases.end(), known.ordinary.begin(), known.ordinary.end());
    cases.resize(std::min(cases.size(), most), cases.front());
    return cases;
}

} // namespace

std::vector<FormSlip> formSlipsOf(const Trial& failure, const KnownMaps& known, Examiner& examiner)
{
    const bool stopsAfterFirst =
        failure.cases.size() > 1 && failure.printed == std::vector{failure.expected.front()};
    const bool mayHideSlip =
        failure.cases.size() == 1 || (examiner.problem() && asksForRoute(*examiner.problem()));
    if (failure.run.ending != Ending::Finished || !(stopsAfterFirst || mayHideSlip)
        || failure.input.size() > 10'000)
        return {};
    std::vector<Mending> mendings = allMendings();
    const auto sift = [&](const Trial& trial) {
        const Mender mender(trial, examiner.problem());
        std::erase_if(mendings, [&](const Mending& mending) {
            return trial.run.ending != Ending::Finished || !mender.isRightAfter(mending);
        });
        return !mendings.empty();
    };
    if (failure.cases.size() > 1 || sift(failure))
        examiner.examineAlone(variedMapsOf(known, 100), Examiner::Patience::Brief, sift);
    if (mendings.empty())
        return {};
    if (stopsAfterFirst)
        mendings.front().slips.push_back(FormSlip::FirstCaseOnly);
    return mendings.front().slips;
}

bool ignoresItsInput(const Trial& failure, const KnownMaps& known, Examiner& examiner)
{
    Cases cases;
    std::set<std::string> answers;
    for (const Level& level : variedMapsOf(known, 100)) {
        const std::string answer = examiner.problem() ? expectedAnswer(level, *examiner.problem())
                                                      : answerLine(answerOf(level));
        if (answers.size() < 5 && answers.insert(answer).second)
            cases.push_back(level);
    }
    bool isSame = answers.size() > 1;
    examiner.examineAlone(cases, Examiner::Patience::Hasty, [&](const Trial& trial) {
        isSame = isSame && trial.run.output == failure.run.output;
        return isSame;
    });
    return isSame;
}

} // namespace gridwave
