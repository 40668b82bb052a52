#include "app/classroom/worksheets/answer_key.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/worksheets/search_form.h"
#include "app/painting/tools/paint_context.h"

namespace gridwave {
namespace {

bool asks(const WorksheetOptions& options, SheetQuestion::Kind kind)
{
    return std::ranges::count(options.questions, kind, &SheetQuestion::kind) > 0;
}

/// Own maps are dealt out in turn, so one answer serves every so many sheets.
QString lineOfKey(const Analysis& analysis, int index, const WorksheetOptions& options)
{
    QStringList moves;
    for (const Move move : analysis.solution().value_or(Route()).moves)
        moves << wordingOf(analysis.puzzle()).moveName(move);
    QStringList sheets;
    const int step =
        options.maps.empty() ? options.students : static_cast<int>(options.maps.size());
    for (int sheet = index; sheet < options.students; sheet += step)
        sheets << QString::number(sheet + 1);
    const bool isShared = sheets.size() > 1;
    if (sheets.size() > 12)
        sheets = sheets.first(3) << "…" << sheets.back();
    const QString name = isShared ? QString() : forLabel(options.names.value(index), 40);
    if (!analysis.solution()) // It has no target.
        return (isShared ? Words::tr("Sheets %1") : Words::tr("Sheet %1")).arg(sheets.join(", "))
            + (name.isEmpty() ? name : "  ·  " + name);
    return (name.isEmpty() ? name : name + "  ·  ")
        + (isShared ? Words::tr("Sheets %1 take %2: %3.") : Words::tr("Sheet %1 takes %2: %3."))
              .arg(sheets.join(", "),
                   foundText(analysis.puzzle(), analysis.answer().value(),
                             analysis.leastCost().value()),
                   moves.join(Words::tr(", ")));
}

QString statesLine(const SearchForm& form, bool hasParents)
{
    QStringList entries;
    for (std::size_t place = 0; const TakenState& taken : form.asked()) {
        QString entry = form.numberOf(place++) + ". " + form.nameOf(taken.state) + ": "
            + QString::number(taken.distance);
        if (hasParents && taken.parent)
            entry += " ← " + form.numberOf(taken.parent);
        entries << entry.replace(u' ', QChar::Nbsp);
    }
    return entries.join("     ");
}

/// The visited array stands beside the words, where there is room to read it.
Strip answerOn(const Level& level, int index, const WorksheetOptions& options)
{
    const auto form =
        std::make_shared<const SearchForm>(level, options.method, options.firstStates, true);
    const std::vector<int> planes = form->planesInUse();
    const auto boards = static_cast<double>(planes.size());
    const double side = std::min(10.5, 280 / (boards * (form->inner().columns + 0.5)));
    const bool hasBoards =
        !level.puzzle->isMapless() && side >= 7.5 && asks(options, SheetQuestion::Kind::Visited);
    const QSizeF board = QSizeF(form->inner().columns, form->inner().rows) * (hasBoards ? side : 0);
    const double right = sheetSize.width() - boards * (board.width() + side / 2);
    const double top = planes.size() > 1 ? 14 : 5;
    const Strips words{proseStrip(lineOfKey(form->analysis(), index, options),
                                  interfaceFont(11, QFont::DemiBold), 5, 0, right - 6),
                       proseStrip(statesLine(*form, asks(options, SheetQuestion::Kind::Table)),
                                  interfaceFont(9), 1, 0, right - 6)};
    return {std::max(heightOf(words), board.height() + top) + 5, [=](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, sheetSize.width(), 0.5), Qt::gray);
                paintPage(painter, words);
                for (double left = right + side / 2;
                     const int plane : hasBoards ? planes : std::vector<int>()) {
                    const QString name =
                        planes.size() > 1 ? boardName(form->analysis().puzzle(), plane) : QString();
                    drawCentredText(painter, {left + board.width() / 2, 8}, name,
                                    fontToFit(name, board.width(), 8), Qt::black);
                    form->paintPlane(painter, {{left, top}, board}, plane);
                    left += board.width() + side / 2;
                }
            }};
}

} // namespace

std::vector<Strips> pagesOfKey(const std::vector<Level>& levels, const WorksheetOptions& options)
{
    QString subject = options.heading.isEmpty() ? wordingOf(*levels.front().puzzle).name()
                                                : options.heading.left(200);
    if (options.method && options.method->loop)
        subject.prepend(wordingOf(*options.method).title + "  ·  ");
    Strips strips{proseStrip(joined({Words::tr("After each state stands its depth or cost."),
                                     asks(options, SheetQuestion::Kind::Table)
                                         ? Words::tr("The arrow leads from its parent's number.")
                                         : QString()}),
                             interfaceFont(11), 0)};
    strips.front().height += 6;
    const std::size_t count =
        options.maps.empty() ? levels.size() : std::min(levels.size(), options.maps.size());
    for (std::size_t index = 0; index < count; ++index)
        strips.push_back(answerOn(levels[index], static_cast<int>(index), options));
    return pagesOf(strips, [&](int /*page*/) {
        return headingStrip(Words::tr("Answer key") + "  ·  " + subject,
                            options.maps.empty() ? Words::tr("Set %1").arg(options.seed)
                                                 : QString());
    });
}

} // namespace gridwave
