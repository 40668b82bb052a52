#include "app/classroom/worksheets/worksheet_page.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/worksheets/search_form.h"
#include "app/painting/tools/paint_context.h"
#include "core/puzzles/mapless.h"

namespace gridwave {
namespace {

using Asked = SheetQuestion::Kind;
using SharedForm = std::shared_ptr<const SearchForm>;

QString nameOfSearch(const Analysis& analysis)
{
    const Method& method = analysis.method();
    return (method.loop ? wordingOf(method).title : Words::tr("Breadth-first search")) + "  ·  "
        + wordingOf(analysis.puzzle()).name();
}

int pointsOf(const WorksheetOptions& options, const Puzzle& puzzle)
{
    int points = 0;
    for (const SheetQuestion& question : options.questions)
        points += question.kind != Asked::Route || hasGoal(puzzle) ? question.points : 0;
    return points;
}

/// Every page has the name, since pages come apart.
Strip headOfSheet(const Analysis& analysis, int index, int page, const WorksheetOptions& options)
{
    const QString sheet = options.maps.empty()
        ? Words::tr("Sheet %1 of set %2").arg(index + 1).arg(options.seed)
        : Words::tr("Sheet %1").arg(index + 1);
    const Strip heading = headingStrip(
        options.heading.isEmpty() ? nameOfSearch(analysis) : options.heading.left(200),
        page == 1 ? sheet : Words::tr("%1, page %2").arg(sheet, QString::number(page)));
    const int points = page == 1 ? pointsOf(options, analysis.puzzle()) : 0;
    const double endOfName = points > 0 ? 360 : 420;
    const QFont font = interfaceFont(14, QFont::DemiBold);
    const QString name = QFontMetricsF(font).elidedText(options.names.value(index).left(200),
                                                        Qt::ElideRight, endOfName - 60);
    return {68, [=](QPainter& painter) {
                heading.paint(painter);
                paintBlank(painter, Words::tr("Name"), 0, endOfName, 58);
                drawLineOfText(painter, {56, 49}, Qt::AlignLeft, name, font, Qt::black);
                if (page == 1)
                    paintBlank(painter, Words::tr("Date"), endOfName + 20,
                               points > 0 ? 520 : sheetSize.width(), 58);
                if (points > 0)
                    paintBlank(painter, Words::tr("Score, of %1").arg(points), 540,
                               sheetSize.width(), 58);
            }};
}

QString notationSentence(const Conventions& conventions)
{
    const std::array sentences{
        Words::tr("A cell is written (row, column), counting from %1."),
        Words::tr("A cell is written (x, y), counting from %1, with y growing down."),
        Words::tr("A cell is written (x, y), counting from %1, with y growing up.")};
    return sentences.at(static_cast<std::size_t>(conventions.cells)).arg(conventions.first);
}

QString endsSentenceOf(const Analysis& analysis)
{
    const MaplessRules* rules = analysis.puzzle().facts().mapless;
    if (!rules)
        return Words::tr("The start is marked S, and the target is the ring.");
    const PuzzleWording& wording = wordingOf(analysis.puzzle());
    return joined({Words::tr("The start is %1.").arg(wording.stateName(rules->start())),
                   rules->target()
                       ? Words::tr("The target is %1.").arg(wording.stateName(*rules->target()))
                       : QString()});
}

Strip mapAndRules(const SharedForm& form)
{
    const Analysis& analysis = form->analysis();
    const PuzzleWording& wording = wordingOf(analysis.puzzle());
    Strips rules;
    for (const QString& paragraph :
         {wording.rulesToSolve(analysis.map()),
          joined({endsSentenceOf(analysis), wording.mapTip()}),
          analysis.puzzle().isMapless() ? QString()
                                        : notationSentence(analysis.map().conventions()),
          joined({moveOrderSentence(analysis.puzzle()), wordingOf(analysis.method()).idea})})
        rules.push_back(proseStrip(paragraph, interfaceFont(13), 8, 364));
    return {std::max(290.0, heightOf(rules)), [=](QPainter& painter) {
                form->paintMap(painter, {0, 2, 340, 286});
                paintPage(painter, rules);
            }};
}

void addBoxes(Strips& strips, const SharedForm& form)
{
    constexpr std::size_t across = 5;
    const QSizeF size(sheetSize.width() / across, 31);
    const std::size_t count = form->asked().size();
    for (std::size_t first = 0; first < count; first += across) {
        strips.push_back(
            {size.height(), [=](QPainter& painter) {
                 for (std::size_t place = first; place < std::min(count, first + across); ++place)
                     form->paintBox(painter,
                                    {{static_cast<double>(place - first) * size.width(), 0}, size},
                                    place);
             }});
    }
}

/// Two columns, each read downwards, in pieces that a page can hold.
void addTable(Strips& strips, const SharedForm& form)
{
    constexpr std::size_t mostInAPiece = 36;
    const QSizeF size(sheetSize.width() / 2 - 8, 23);
    for (std::size_t first = 0; first < form->asked().size(); first += mostInAPiece) {
        const std::size_t count = std::min(mostInAPiece, form->asked().size() - first);
        const std::size_t rows = (count + 1) / 2;
        strips.push_back(
            {static_cast<double>(rows + 1) * size.height() + 6, [=](QPainter& painter) {
                 for (std::size_t place = 0; place < count; ++place) {
                     const double left = place < rows ? 0 : sheetSize.width() - size.width();
                     if (place % rows == 0)
                         form->paintRow(painter, {{left, 0}, size}, {});
                     form->paintRow(
                         painter,
                         {{left, static_cast<double>(place % rows + 1) * size.height()}, size},
                         first + place);
                 }
             }});
    }
}

Strip blanksForRoute(bool hasCosts)
{
    return {34, [=](QPainter& painter) {
                paintBlank(painter, hasCosts ? Words::tr("Its cost") : Words::tr("Number of moves"),
                           0, 220, 30);
                paintBlank(painter, Words::tr("The moves"), 250, sheetSize.width(), 30);
            }};
}

QString tipFor(Asked kind, const SearchForm& form)
{
    const Analysis& analysis = form.analysis();
    const bool hasTwoSides = analysis.method().frontier == Frontier::TwoQueues;
    if (kind == Asked::Route)
        return {};
    QString end = form.isCutShort() ? Words::tr("Stop after the first %1.")
                                          .arg(statesText(static_cast<int>(form.asked().size())))
        : hasTwoSides                 ? Words::tr("Stop where the sides meet.")
        : !hasGoal(analysis.puzzle()) ? Words::tr("Go on until nothing waits.")
        : analysis.method().testsOnJoining(analysis.map())
        ? Words::tr("Stop as soon as the target joins, and write it last.")
        : Words::tr("Stop at the target.");
    if (kind != Asked::Visited)
        return end;
    return joined(
        {form.isCutShort() ? end : QString(),
         analysis.puzzle().planeCount() > 1 ? wordingOf(analysis.puzzle()).planeTip() : QString(),
         analysis.method().usesEstimate() ? Words::tr("The small number is the estimate.")
                                          : QString(),
         hasTwoSides ? Words::tr("The second search begins with every state on the target.")
                     : QString()});
}

Strips questionsOn(const SharedForm& form, const WorksheetOptions& options, double heightOfPlanes)
{
    Strips strips{mapAndRules(form)};
    for (int number = 1; const SheetQuestion& question : options.questions) {
        if (question.kind == Asked::Route && !hasGoal(form->analysis().puzzle()))
            continue;
        const QString words =
            joined({QStringLiteral("%1.").arg(number++) + u' '
                        + (question.wording.isEmpty()
                               ? usualWordingOf(question.kind, form->analysis().method())
                               : question.wording.left(longestWording)),
                    question.points == 0       ? QString()
                        : question.points == 1 ? Words::tr("(1 point)")
                                               : Words::tr("(%1 points)").arg(question.points)});
        for (Strip strip : {proseStrip(words, interfaceFont(14, QFont::DemiBold), 13),
                            proseStrip(tipFor(question.kind, *form), interfaceFont(13), 1),
                            Strip{6, [](QPainter& /*painter*/) {}}}) {
            strip.keepsWithNext = true;
            strips.push_back(std::move(strip));
        }
        switch (question.kind) {
        case Asked::Order: addBoxes(strips, form); break;
        case Asked::Table: addTable(strips, form); break;
        case Asked::Route:
            strips.push_back(blanksForRoute(form->analysis().puzzle().hasCosts()));
            break;
        case Asked::Visited:
            strips.push_back(
                {heightOfPlanes, [=](QPainter& painter) {
                     form->paintPlanes(painter, {0, 0, sheetSize.width(), heightOfPlanes});
                 }});
        }
    }
    return strips;
}

} // namespace

QString usualWordingOf(SheetQuestion::Kind kind, const Method& method)
{
    const bool isPlain = method.loop == nullptr;
    switch (kind) {
    case Asked::Order:
        return isPlain ? Words::tr("Write the states in the order in which they join the queue.")
                       : Words::tr("Write the states in the order in which they are taken.");
    case Asked::Table:
        return isPlain
            ? Words::tr("Fill in the queue's table. A parent is given by its number.")
            : Words::tr(
                "Fill in a row for each state that is taken. A parent is given by its number.");
    case Asked::Visited:
        return isPlain ? Words::tr("As each state joins, write its depth in the visited array.")
            : method.frontier == Frontier::TwoQueues
            ? Words::tr("As each state is taken, write its distance from its own side.")
            : Words::tr("As each state is taken, write the cost of the way by which it came.");
    default:
        return isPlain ? Words::tr("Read the shortest route back from the target.")
                       : Words::tr("Read back the route that the search has found.");
    }
}

std::vector<Strips> pagesOfSheet(const Level& level, int index, const WorksheetOptions& options)
{
    const auto form =
        std::make_shared<const SearchForm>(level, options.method, options.firstStates, false);
    const auto head = [&](int page) { return headOfSheet(form->analysis(), index, page, options); };
    // The visited array gives up some of its room, if that saves a second page.
    const double roomy = form->inner().rows * 30 + 54;
    const double left =
        sheetSize.height() - head(1).height - heightOf(questionsOn(form, options, 0)) - 1;
    return pagesOf(questionsOn(form, options, left < 0.6 * roomy ? roomy : std::min(roomy, left)),
                   head);
}

} // namespace gridwave
