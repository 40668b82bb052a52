#include "core/formats/convention_words.h"
#include "core/formats/legends/dialect.h"
#include "core/formats/problems/case_reader.h"
#include "core/formats/problems/mapless_cases.h"
#include "core/formats/settings.h"
#include "core/formats/setups.h"
#include "core/formats/text/look_alikes.h"
#include "core/formats/text/utf8.h"
#include "core/puzzles/puzzle_list.h"

#include <iterator>
#include <sstream>

namespace gridwave {

namespace {

using WordList = std::vector<std::string>;

std::string listed(const WordList& words)
{
    std::string list;
    for (const std::string& word : words)
        list += (list.empty() ? "" : ", ") + word;
    return list;
}

/// One line of a problem's file: a keyword, and what follows it.
struct Statement {
    explicit Statement(Line given) : line(std::move(given))
    {
        std::string spaced; // A web page or a Chinese keyboard has blanks of its own.
        for (const char32_t character : charactersOf(line.text()))
            appendUtf8(spaced, plainFormOf(character) == " " ? U' ' : character);
        std::istringstream stream(spaced);
        stream >> keyword >> std::ws;
        keyword = inSmallLetters(keyword);
        std::getline(stream, text);
        text.erase(text.find_last_not_of(' ') + 1);
        std::istringstream rest(text);
        words.assign(std::istream_iterator<std::string>(rest), {});
    }

    [[noreturn]] void refuse(const std::string& wanted) const
    {
        throw ReadError(
            line.at(static_cast<int>(keyword.size()), Code::UnknownValue, {keyword, wanted}));
    }

    /// The place of its one word among these.
    int choice(const WordList& choices) const
    {
        const auto found = std::ranges::find(choices, inSmallLetters(text));
        if (found == choices.end())
            refuse(listed(choices));
        return static_cast<int>(found - choices.begin());
    }

    Line line;
    std::string keyword;
    std::string text;
    WordList words;
};

void readName(Problem& problem, const Statement& said)
{
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
    };
    if (said.text.empty() || said.text.size() > 40 || !std::ranges::all_of(said.text, isPlain))
        said.refuse("a-z, 0-9, -, _ (1-40)");
    problem.name = said.text;
}

void readSetting(Problem& problem, const Statement& said)
{
    if (!problem.puzzle->facts().hasSettings)
        throw ReadError(said.line.at(0, Code::TakesNoSettings, {said.keyword}));
    if (!setByWord(problem.settings, said.keyword, inSmallLetters(said.text)))
        said.refuse(choicesFor(said.keyword));
}

void readNumbers(Problem& problem, const Statement& said)
{
    const std::string wanted =
        "rows, columns, side, start-row, start-column, target-row, target-column, a-z";
    if (said.words.empty() || said.words.size() > 16)
        said.refuse(wanted);
    Problem::Numbers& names =
        (problem.grid == Problem::Grid::None ? problem.beforeGrid : problem.afterGrid)
            .emplace_back();
    for (const std::string& name : said.words) {
        // Any other number has one letter, so that a misspelt name is noticed.
        if (!isNumberOfMap(name)
            && (name.size() != 1 || std::isalpha(static_cast<unsigned char>(name[0])) == 0))
            said.refuse(wanted);
        if (problem.hasNumber(name))
            throw ReadError(said.line.at(0, Code::SaidTwice, {name}));
        if (problem.grid != Problem::Grid::None
            && (name == "rows" || name == "columns" || name == "side"))
            throw ReadError(said.line.at(0, Code::LinesDisagree, {"grid", "line " + name}));
        names.push_back(name);
    }
}

void readLegend(Problem& problem, const Statement& said)
{
    const Dialect ours(*problem.puzzle);
    if (said.words.size() != 2 || said.words[0].size() != said.words[1].size()
        || !isAscii(said.text))
        said.refuse("01 .#");
    for (std::size_t place = 0; const char symbol : said.words[0]) {
        const Tile tile = ours.tileOf(said.words[1][place++]);
        if (tile == Dialect::noTile)
            said.refuse(ours.symbols());
        if (std::ranges::count(problem.legend, symbol, &std::pair<char, Tile>::first) > 0)
            throw ReadError(said.line.at(0, Code::SaidTwice, {{symbol}}));
        problem.legend.emplace_back(symbol, tile);
    }
}

void readSides(Problem& problem, const Statement& said)
{
    const auto side = [&](std::size_t place) {
        return said.words.size() == 2 ? numberIn(said.words[place]).value_or(0) : 0;
    };
    problem.leastSide = side(0);
    problem.mostSide = side(1);
    if (side(0) < 1 || side(0) > side(1) || side(1) > maxMapSide)
        said.refuse("1 ≤ m ≤ n ≤ 4096");
}

void readAnswer(Problem& problem, const Statement& said)
{
    const WordList places = said.keyword == "answer"
        ? WordList{"{cost}",  "{cost+1}", "{moves}", "{row}",   "{column}",
                   "{table}", "{case}",   "{move}",  "{states}"}
        : WordList{"{case}"};
    for (auto open = said.text.find('{'); open != std::string::npos;
         open = said.text.find('{', open + 1)) {
        if (std::ranges::count(places, said.text.substr(open, said.text.find('}', open) + 1 - open))
            == 0)
            said.refuse(listed(places));
    }
    if (said.text.empty())
        said.refuse(listed(places));
    if (said.keyword == "answer")
        problem.answer.push_back(said.text);
    else
        problem.noRoute = said.text;
}

void readSet(Problem& problem, const Statement& said)
{
    const Setting& setting =
        problem.setup.emplace_back(settingIn(Line(said.text, said.line.number(), 0)));
    for (const std::string& word : setting.words) {
        if (const std::optional<std::string> name = numberNamedIn(word);
            name && !problem.hasNumber(*name))
            throw ReadError(said.line.at(0, Code::LineMissing, {"line " + *name}));
    }
}

void readEdges(Problem& problem, const Statement& said)
{
    const WordList& words = said.words;
    const bool isDirected = std::ranges::count(words, "directed") > 0;
    const bool isWeighted = std::ranges::count(words, "weighted") > 0;
    if (words.size() != 2U + (isDirected ? 1 : 0) + (isWeighted ? 1 : 0)
        || !problem.hasNumber(words[0]) || !problem.hasNumber(words[1]))
        said.refuse("n m, n m directed, n m weighted, n m directed weighted");
    problem.edges = {words[0], words[1], isDirected, isWeighted};
}

/// What a keyword does, and whether it may come again.
struct Keyword {
    std::string_view word;
    void (*read)(Problem&, const Statement&);
    bool addsUp = false;
};

void readOwnConvention(Problem& problem, const Statement& said)
{
    if (!setByWord(problem.usual, said.keyword, said.text))
        said.refuse(std::string(
            std::ranges::find(conventionNames, said.keyword, &ConventionName::name)->choices));
}

constexpr std::array<Keyword, 27> keywords{{
    {"name", readName},
    {"title", [](Problem& problem, const Statement& said) { problem.title = said.text; }},
    {"note",
     [](Problem& problem, const Statement& said) {
         problem.notes += (problem.notes.empty() ? "" : "\n") + said.text;
     },
     true},
    {"puzzle",
     [](Problem& problem, const Statement& said) {
         problem.puzzle = allPuzzles()[static_cast<std::size_t>(said.choice(puzzleNames()))];
     }},
    {"moves", readSetting},
    {"goal", readSetting},
    {"cases",
     [](Problem& problem, const Statement& said) {
         problem.cases = static_cast<Problem::Cases>(
             said.choice({"one", "until-end", "counted", "until-zeros"}));
     }},
    {"line", readNumbers, true},
    {"grid",
     [](Problem& problem, const Statement& said) {
         problem.grid = static_cast<Problem::Grid>(
             1 + said.choice({"characters", "spaced", "nested-list", "list-of-rows"}));
     }},
    {"legend", readLegend, true},
    {"set", readSet, true},
    {"edges", readEdges},
    {"move-names", [](Problem& problem, const Statement& said) { problem.moveNames = said.words; }},
    {"count-from",
     [](Problem& problem, const Statement& said) {
         problem.origin = said.choice({"0", "1"});
     }},
    {"order", readOwnConvention},
    {"cells", readOwnConvention},
    {"directions", readOwnConvention},
    {"goal-test", readOwnConvention},
    {"ends",
     [](Problem& problem, const Statement& said) {
         problem.endsInCorners = said.choice({"corners"}) == 0;
     }},
    {"many",
     [](Problem& problem, const Statement& said) {
         (said.choice({"starts", "targets"}) == 0 ? problem.hasManyStarts
                                                  : problem.hasManyTargets) = true;
     },
     true},
    {"sides", readSides},
    {"promise",
     [](Problem& problem, const Statement& said) {
         const std::array promises{&Problem::promisesBorder,    &Problem::promisesRoute,
                                   &Problem::promisesOneRoute,  &Problem::promisesKeyPairs,
                                   &Problem::promisesSquare,    &Problem::promisesTwoEnds,
                                   &Problem::promisesBlankLines};
         problem
             .*promises.at(static_cast<std::size_t>(
                 said.choice({"border", "route", "one-route", "key-pairs", "square", "two-ends",
                              "blank-lines"}))) = true;
     },
     true},
    {"below", [](Problem& problem, const Statement& said) { problem.below = said.text; }},
    {"answer", readAnswer, true},
    {"no-route", readAnswer},
    {"unreached",
     [](Problem& problem, const Statement& said) {
         problem.unreached = said.words.size() == 1 ? said.text : (said.refuse("-1"), "");
     }},
    {"sample", [](Problem& problem, const Statement& said) { problem.sample += said.text + '\n'; },
     true},
}};

/// Reads a problem's file, and refuses one that could not be used.
class ProblemFile {
public:
    explicit ProblemFile(std::istream& input) : lines_(input) {}

    Problem read() &&
    {
        takeSignature();
        while (lines_.peek()) {
            if (const Statement said(lines_.take()); !said.keyword.starts_with('#'))
                take(said);
        }
        lines_.throwIfBroken();
        require(!problem_.name.empty(), "name my-maze");
        require(problem_.puzzle != nullptr, "puzzle maze");
        requireLinesOfItsPuzzle();
        if (!problem_.puzzle->isMapless()) {
            requireSize();
            requireEnds();
        }
        requireAnswer();
        requireSoundSample();
        return std::move(problem_);
    }

private:
    void takeSignature()
    {
        const WordList words = lines_.peek() ? lines_.peek()->words() : WordList();
        if (words.size() != 3 || words[0] != "GRIDWAVE" || words[1] != "PROBLEM"
            || numberIn(words[2]).value_or(0) == 0)
            throw ReadError(lines_.here(Code::ExpectedLine, {"gridwave problem 1"}));
        version_ = *numberIn(words[2]);
        if (version_ > 2)
            throw ReadError(lines_.here(Code::LaterVersion, {words[2]}));
        lines_.take();
    }

    void take(const Statement& said)
    {
        said.line.requireDecoded();
        const auto* keyword = std::ranges::find(keywords, said.keyword, &Keyword::word);
        if (keyword == keywords.end()) {
            WordList known;
            for (const Keyword& any : keywords)
                known.emplace_back(any.word);
            throw ReadError(said.line.at(0, Code::UnknownKeyword,
                                         {Line(said.keyword, 0, 0).quoted(), listed(known)}));
        }
        if (!keyword->addsUp && seen_.contains(said.keyword))
            throw ReadError(said.line.at(0, Code::SaidTwice, {said.keyword}));
        if (!problem_.puzzle && (keyword->read == readSetting || keyword->read == readLegend))
            throw ReadError(said.line.at(0, Code::ExpectedLine, {"puzzle dungeon"}));
        keyword->read(problem_, said);
        seen_.emplace(said.keyword, said.line);
        if (said.keyword == "sample")
            sampleLines_.push_back(said.line.number());
    }

    void require(bool isThere, const std::string& example)
    {
        if (!isThere)
            throw ReadError(lines_.here(Code::LineMissing, {example}));
    }

    void forbid(bool isSo, const std::string& keyword, const std::string& other) const
    {
        if (isSo && seen_.contains(keyword))
            throw ReadError(
                seen_.at(keyword).at(0, Code::LinesDisagree, {seen_.at(keyword).text(), other}));
    }

    void requireLinesOfItsPuzzle()
    {
        const Problem& p = problem_;
        const bool isMapless = p.puzzle->isMapless();
        const std::string puzzle = "puzzle " + std::string(p.puzzle->name());
        forbid(isMapless && version_ < 2, "puzzle", "gridwave problem 1");
        for (const char* keyword : {"grid", "legend", "ends", "sides", "promise"})
            forbid(isMapless, keyword, puzzle);
        for (const char* keyword : {"set", "edges", "move-names"})
            forbid(!isMapless, keyword, puzzle);
        for (const std::string place : {"{row}", "{column}", "{table}"})
            forbid(isMapless && p.answerHas(place), "puzzle", place);
        for (const std::string place : {"{move}", "{states}"})
            forbid(!isMapless && p.answerHas(place), "puzzle", place);
        require(!isMapless || !p.beforeGrid.empty(), "line n m");
    }

    void requireSize()
    {
        const Problem& p = problem_;

        require(p.hasNumber("rows") == p.hasNumber("columns"), "line rows columns");
        require(p.isList() || p.hasNumber("rows") || p.hasNumber("side")
                    || p.leastSide == p.mostSide,
                "line rows columns");
        require(p.grid != Problem::Grid::None || !p.beforeGrid.empty(), "grid characters");
        require(p.grid == Problem::Grid::None || p.symbolOf(Tile::Floor), "legend 01 .#");
        forbid(p.grid == Problem::Grid::None, "legend", "grid");
        forbid(p.hasNumber("rows") && p.hasNumber("side"), "line", "side");
        forbid(p.isList() && (!p.beforeGrid.empty() || !p.afterGrid.empty()), "line", "grid");
        forbid(p.cases == Problem::Cases::UntilZeros && p.beforeGrid.empty(), "cases", "grid");
    }

    /// Each end is given in one way: by a symbol, by numbers or by a corner.
    void requireEnds()
    {
        const Problem& p = problem_;
        for (const auto& [name, mark] :
             {std::pair("start", Tile::Start), {"target", Tile::Target}}) {
            const std::string row = name + std::string("-row");
            const std::string column = name + std::string("-column");
            const int ways =
                (p.symbolOf(mark) ? 1 : 0) + (p.hasNumber(row) ? 1 : 0) + (p.endsInCorners ? 1 : 0);
            const bool isNeeded =
                mark == Tile::Start || p.settings.goal == MapSettings::Goal::Target;
            require(p.hasNumber(row) == p.hasNumber(column) && (ways > 0 || !isNeeded),
                    std::string("line ").append(row).append(" ").append(column));
            forbid(ways > 1, "ends", p.symbolOf(mark) ? "legend" : row);
            forbid(ways > 1, "legend", row);
        }
        forbid(!p.puzzle->hasManyEnds(), "many", "puzzle " + std::string(p.puzzle->name()));
    }

    void requireAnswer()
    {
        const Problem& p = problem_;
        const bool isWalked = p.puzzle->isOfCellsAlone();
        require(!p.answer.empty(), "answer {cost}");
        require(p.noRoute || p.promisesRoute
                    || (p.answerHas("{table}") && p.below.empty() && !p.answerHas("{cost")
                        && !p.answerHas("{moves}") && !p.answerHas("{row}")),
                "no-route -1");
        require(!seen_.contains("below") || (p.hasNumber(p.below) && !isNumberOfMap(p.below)),
                "line " + p.below);
        forbid(!isWalked && p.answerHas("{table}"), "puzzle", "{table}");
        forbid(!isWalked
                   && (p.endsInCorners || p.hasNumber("start-row") || p.hasNumber("target-row")),
               "puzzle", p.endsInCorners ? "ends corners" : "start-row");
    }

    /// A sample that reads proves most of the file.
    void requireSoundSample()
    {
        require(!problem_.sample.empty(), "sample 3 4");
        std::istringstream sample(problem_.sample);
        LineReader lines(sample);
        const ReadOptions options{
            .problem = {std::shared_ptr<void>(), &problem_},
            .onNotice = [](const Diagnostic& notice) { throw ReadError(notice); }};
        try {
            for (CaseReader cases(lines, options); cases.next();) {
            }
        } catch (const ReadError& error) {
            const Diagnostic& fault = error.diagnostic();
            const auto place =
                std::min(static_cast<std::size_t>(fault.line), sampleLines_.size()) - 1;
            throw ReadError({Code::SampleUnreadable,
                             sampleLines_[place],
                             1,
                             {filledIn(sentenceOf(fault.code), fault.values)}});
        }
    }

    LineReader lines_;
    Problem problem_;
    int version_ = 1;
    std::map<std::string, Line> seen_; ///< Each keyword's first line.
    std::vector<int> sampleLines_;
};

} // namespace

std::shared_ptr<const Problem> readProblem(std::istream& input)
{
    return std::make_shared<const Problem>(ProblemFile(input).read());
}

} // namespace gridwave
