#include "app/lessons/lesson_file.h"

#include "app/lessons/json_fields.h"
#include "app/lessons/json_text.h"
#include "app/lessons/marks_json.h"
#include "app/wording/messages.h"
#include "app/wording/race_wording.h"
#include "core/formats/link_lines.h"
#include "core/formats/settings.h"
#include "core/formats/spelling.h"
#include "core/puzzles/bridges.h"
#include "core/puzzles/dungeon.h"
#include "core/puzzles/puzzle_list.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStringDecoder>

namespace gridwave {
namespace {

constexpr auto versionKey = "gridwave-lesson";
constexpr int latestLessonVersion = 2;

const QStringList& modeWords()
{
    static const QStringList words{"draw", "search", "solution", "play"};
    return words;
}

const QStringList& stepSizeWords()
{
    static const QStringList words{"move", "state", "layer"};
    return words;
}

MapSettings settingsFrom(const JsonFields& map, const Puzzle& puzzle)
{
    const auto choice = [&](const char* key, const auto& words) {
        QStringList choices;
        for (const std::string_view word :
             std::span(words).first(isDungeon(puzzle) ? words.size() : 1))
            choices << QString::fromUtf8(word);
        return map.choice(key, choices, 0);
    };
    return {static_cast<MapSettings::Moves>(choice("moves", wordsForMoves)),
            static_cast<MapSettings::Goal>(choice("goal", wordsForGoals))};
}

QJsonObject jsonOfMap(const Level& level)
{
    const QString rows = QString::fromStdString(rowsInSymbols(level.map, *level.puzzle));
    QJsonObject json{{"puzzle", QString::fromUtf8(level.puzzle->name())},
                     {"rows", QJsonArray::fromStringList(rows.trimmed().split(u'\n'))}};
    if (const MapSettings settings = level.map.settings(); settings != MapSettings()) {
        json["moves"] = QString::fromStdString(wordFor(settings.moves));
        json["goal"] = QString::fromStdString(wordFor(settings.goal));
    }
    QJsonArray links;
    for (const std::string& line : linkLinesOf(level.map))
        links.append(QString::fromStdString(line).section(u' ', 1));
    if (!links.isEmpty())
        json["links"] = links;
    return json;
}

Level levelFrom(const JsonFields& map)
{
    map.allowOnly({"puzzle", "moves", "goal", "links", "rows"});
    QStringList names;
    for (const Puzzle* puzzle : allPuzzles())
        names << QString::fromUtf8(puzzle->name());
    const QStringList rows = map.texts("rows");
    QStringList links = map.texts("links");
    for (QString& link : links)
        link = "link " + link.simplified();
    const QString text = QStringLiteral("gridwave 1\nmap %1 %2 %3\n")
                             .arg(names.at(map.choice("puzzle", names, {})))
                             .arg(rows.size())
                             .arg(rows.value(0).size())
        + (links + rows).join(u'\n');
    try {
        Level level = readAll(text.toStdString()).levels.front();
        level.map.setSettings(settingsFrom(map, *level.puzzle));
        return level;
    } catch (const ReadError& error) {
        const qsizetype line = std::max(1, error.diagnostic().line - 2);
        const bool isLink = line <= links.size();
        map.refuse(
            (isLink ? Words::tr("Link %1 of the map: %2.") : Words::tr("Row %1 of the map: %2."))
                .arg(QString::number(isLink ? line : line - links.size()),
                     causeOf(error.diagnostic())));
    }
}

Question questionFrom(const JsonFields& fields)
{
    fields.allowOnly({"ask", "right", "wrong", "why"});
    fields.require("ask");
    fields.require("right");
    return {fields.text("ask"), fields.text("right"), fields.texts("wrong"), fields.text("why")};
}

/// The words that "show" may list: the parts, and the views other than the flat one.
QStringList showWords()
{
    QStringList words = namedParts().keys();
    for (const ViewKind& kind : allViews().subspan(1))
        words << kind.name;
    words.sort();
    return words;
}

Viewpoint viewpointFrom(const JsonFields& fields)
{
    Viewpoint viewpoint;
    const int turn = fields.step("turn");
    if (fields.has("tilt"))
        viewpoint.pitch = fields.step("tilt");
    if (turn >= 360 || viewpoint.pitch < Viewpoint::lowestPitch
        || viewpoint.pitch > Viewpoint::highestPitch)
        fields.refuse(Words::tr("\"turn\" runs from 0 to 359 and \"tilt\" from %1 to %2.")
                          .arg(Viewpoint::lowestPitch)
                          .arg(Viewpoint::highestPitch));
    viewpoint.yaw = std::remainder(viewpoint.yaw + turn, 360);
    return viewpoint;
}

/// The earliest version that can hold a page, so that earlier programs open all that they can.
int versionNeededBy(const Page& page)
{
    const Shown& shown = page.shown;
    return kindOf(shown.view).spreadsStates || shown.has(Part::OnlyReached)
            || shown.viewpoint != Viewpoint() || !shown.marks.empty()
            || shown.choice() != SearchChoice() || shown.has(Part::Estimates)
            || isDungeon(shown.puzzle()) || isBridges(shown.puzzle())
        ? 2
        : 1;
}

QStringList namesOf(const LineUp& entrants)
{
    QStringList names;
    for (const Entrant& entrant : entrants)
        names << nameOf(entrant);
    return names;
}

void readSearchesInto(Shown& shown, const JsonFields& fields)
{
    if (fields.has("method")) {
        const QStringList methods = namesOf(allEntrants()).first(std::ssize(allMethods()));
        shown.method =
            &allMethods()[static_cast<std::size_t>(fields.choice("method", methods, {}))];
    }
    for (const QString& name : fields.choices("race", namesOf(allEntrants())))
        shown.race.push_back(findEntrant(name.toStdString()).value());
    if (const QString fault = faultOfSearches(shown); !fault.isEmpty())
        fields.refuse(fault);
}

Shown shownFrom(const JsonFields& fields, const Page* before)
{
    Shown shown{.level = fields.has("map") ? SharedLevel(levelFrom(fields.object("map")))
                                           : before->shown.level,
                .mode = static_cast<Mode>(fields.choice("mode", modeWords(), 1)),
                .stepSize = static_cast<StepSize>(fields.choice("stride", stepSizeWords(), 0))};
    shown.viewpoint = viewpointFrom(fields);
    if (fields.has("memory"))
        shown.memory = fields.step("memory");
    if (shown.memory >= shown.puzzle().memoryCount())
        fields.refuse(Words::tr("\"memory\" runs from 0 to %1 on this map.")
                          .arg(shown.puzzle().memoryCount() - 1));
    shown.marks = marksFrom(fields, *shown.level);
    for (const QString& word : fields.choices("show", showWords())) {
        if (const std::optional<View> view = viewNamed(word))
            shown.view = *view;
        else
            shown.parts |= namedParts().value(word);
    }
    readSearchesInto(shown, fields);
    return shown;
}

QStringList showWordsOf(const Shown& shown)
{
    QStringList words = showWords();
    words.removeIf([&](const QString& word) {
        return namedParts().contains(word) ? !shown.has(namedParts().value(word))
                                           : viewNamed(word) != shown.view;
    });
    return words;
}

Page pageFrom(const JsonFields& fields, const Page* before)
{
    fields.allowOnly({"text", "map", "mode", "method", "race", "stride", "step", "until", "show",
                      "turn", "tilt", "memory", "marks", "question", "mistake"});
    if (!before)
        fields.require("map");
    Page page{fields.text("text"), shownFrom(fields, before), fields.step("step"),
              fields.step("until")};
    if (fields.has("question"))
        page.question = questionFrom(fields.object("question"));
    if (fields.has("mistake")) {
        const std::vector<const Mistake*> mistakes = mistakesOf(*page.shown.level->puzzle);
        QStringList names;
        for (const Mistake* mistake : mistakes)
            names << QString::fromUtf8(mistake->name);
        page.mistake = mistakes.at(static_cast<std::size_t>(fields.choice("mistake", names, {})));
    }
    return page;
}

QJsonObject jsonOf(const Page& page, const Page* before)
{
    const auto stepValue = [](int step) {
        return step == Page::end ? QJsonValue("end") : QJsonValue(step);
    };
    const Shown& shown = page.shown;
    QJsonObject json{{"text", page.text},
                     {"mode", modeWords().at(static_cast<int>(shown.mode))},
                     {"stride", stepSizeWords().at(static_cast<int>(shown.stepSize))},
                     {"step", stepValue(page.step)},
                     {"show", QJsonArray::fromStringList(showWordsOf(shown))}};
    if (!before || before->shown.level != shown.level)
        json["map"] = jsonOfMap(*shown.level);
    if (shown.memory)
        json["memory"] = *shown.memory;
    if (shown.viewpoint != Viewpoint()) {
        json["turn"] = (qRound(shown.viewpoint.yaw - Viewpoint().yaw) + 360) % 360;
        json["tilt"] = qRound(shown.viewpoint.pitch);
    }
    if (shown.method)
        json["method"] = QString::fromUtf8(shown.method->name);
    if (!shown.race.empty())
        json["race"] = QJsonArray::fromStringList(namesOf(shown.race));
    if (!shown.marks.empty())
        json["marks"] = jsonOf(shown.marks);
    if (page.until > 0)
        json["until"] = stepValue(page.until);
    if (const std::optional<Question>& question = page.question)
        json["question"] = QJsonObject{{"ask", question->ask},
                                       {"right", question->right},
                                       {"wrong", QJsonArray::fromStringList(question->wrong)},
                                       {"why", question->why}};
    if (page.mistake)
        json["mistake"] = QString::fromUtf8(page.mistake->name);
    return json;
}

} // namespace

Lesson lessonFrom(const QByteArray& json)
{
    // Editors on Windows may save it as UTF-16, or with a byte-order mark.
    const QByteArray utf8 = QString(QStringDecoder(QStringDecoder::encodingForData(json).value_or(
                                        QStringDecoder::Utf8))(json))
                                .toUtf8();
    if (!QStringDecoder::encodingForData(json) && !QByteArrayView(json).isValidUtf8())
        throw LessonError(Words::tr("It is not UTF-8 text. Save it as UTF-8."));
    const JsonFields fields(objectIn(utf8), 0);
    fields.require(versionKey);
    if (const int version = fields.step(versionKey); version < 1 || version > latestLessonVersion)
        fields.refuse(
            Words::tr("It is from a later version of Gridwave. Update Gridwave to open it."));
    fields.allowOnly({versionKey, "title", "pages"});
    Lesson lesson{fields.text("title")};
    for (const JsonFields& page : fields.pages())
        lesson.pages << pageFrom(page, lesson.pages.isEmpty() ? nullptr : &lesson.pages.back());
    return lesson;
}

Lesson loadLesson(const QString& path, const OnProgress& onProgress, Fingerprint* fingerprint)
{
    const std::variant<QByteArray, Refusal> read = readBytes(path, onProgress);
    if (const Refusal* refusal = std::get_if<Refusal>(&read))
        throw LessonError(refusal->diagnostic
                              ? Words::tr("It is larger than 256 MiB.")
                              : Words::tr("%1.", "a reason from the system").arg(refusal->reason));
    const auto& bytes = std::get<QByteArray>(read);
    if (fingerprint)
        *fingerprint =
            fingerprintOf(std::string_view(bytes.data(), static_cast<std::size_t>(bytes.size())));
    return lessonFrom(bytes);
}

std::string textOf(const Lesson& lesson)
{
    QJsonArray pages;
    int version = 1;
    for (const Page* before = nullptr; const Page& page : lesson.pages) {
        pages.append(jsonOf(page, std::exchange(before, &page)));
        version = std::max(version, versionNeededBy(page));
    }
    return QJsonDocument({{versionKey, version}, {"title", lesson.title}, {"pages", pages}})
        .toJson()
        .toStdString();
}

Fingerprint saveLesson(const Lesson& lesson, const QString& path)
{
    const std::string text = textOf(lesson);
    if (const std::optional<QString> failure = writeAtomically(path, text))
        throw LessonError(*failure);
    return fingerprintOf(std::string_view(text));
}

QString nameOfLesson(const QString& path)
{
    try {
        const Lesson lesson = loadLesson(path);
        return lesson.title.isEmpty() ? lesson.pages.front().text : lesson.title;
    } catch (const LessonError&) {
        return {}; // Opening it will say what is wrong.
    }
}

} // namespace gridwave
