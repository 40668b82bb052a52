#include "app/classroom/homework/homework_files.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/classroom/lessons/lesson_file.h"
#include "app/classroom/lessons/map_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <QRegularExpression>
#include <fstream>
#include <utility>

namespace gridwave {
namespace {

constexpr auto homeworkKey = "gridwave-homework";
constexpr auto handInKey = "gridwave-hand-in";

QJsonObject jsonOfTask(const HomeworkTask& task)
{
    const auto nameOfKind = [](ExerciseKind kind) { return QString::fromUtf8(typeOf(kind).name); };
    if (const auto* personal = std::get_if<PersonalTask>(&task)) {
        QJsonArray variants;
        for (const Variant& variant : personal->variants)
            variants.append(QJsonObject{{"map", jsonOfMap(variant.level)}, {"draw", variant.draw}});
        return {{"exercise", nameOfKind(personal->kind)},
                {"puzzle", QString::fromUtf8(personal->puzzle->name())},
                {"variants", variants}};
    }
    if (const auto* onMap = std::get_if<MapTask>(&task))
        return {{"exercise", nameOfKind(onMap->kind)}, {"map", jsonOfMap(onMap->level)}};
    return {{"lesson", jsonOf(std::get<Lesson>(task))}};
}

int numberFrom(const JsonFields& fields, const QString& key, int least, int most, int ifAbsent)
{
    const int number = fields.has(key) ? fields.step(key) : ifAbsent;
    if (number < least || number > most)
        fields.refuse(Words::tr("\"%1\" must be a whole number from %2 to %3.")
                          .arg(key)
                          .arg(least)
                          .arg(most));
    return number;
}

Variant variantFrom(const JsonFields& fields, ExerciseKind kind)
{
    fields.allowOnly({"map", "draw"});
    Variant variant{levelFrom(fields.object("map")), fields.step("draw")};
    const std::optional<Unfit> unfit = unfitnessOf(variant.level, kind);
    if (unfit || !variant.exercise(kind))
        fields.refuse(unfitSentence(unfit.value_or(Unfit::NothingToAsk), kind));
    return variant;
}

HomeworkTask taskFrom(const JsonFields& fields)
{
    if (fields.has("lesson")) {
        fields.allowOnly({"lesson", "weight"});
        return lessonFrom(fields.object("lesson"));
    }
    if (fields.has("map")) {
        fields.allowOnly({"exercise", "map", "weight"});
        const Level level = levelFrom(fields.object("map"));
        return MapTask{level, exerciseFrom(fields, level)};
    }
    fields.allowOnly({"exercise", "puzzle", "variants", "map", "lesson", "weight"});
    PersonalTask task{&puzzleFrom(fields), exerciseFrom(fields)};
    if (!typeOf(task.kind).isFor(*task.puzzle))
        fields.refuse(Words::tr("\"%1\" has no exercise \"%2\".")
                          .arg(wordingOf(*task.puzzle).name(), exerciseTitle(task.kind)));
    for (const JsonFields& variant :
         fields.numbered("variants", Words::tr("Variant %1 has a fault.")))
        task.variants.push_back(variantFrom(variant, task.kind));
    return task;
}

QString oversizeSentence(qsizetype mostBytes)
{
    return Words::tr("It is larger than %1 MiB, so it is no hand-in.").arg(mostBytes >> 20U);
}

/// The text of a page, as far as a course site's editor marks up what is pasted into it.
QString textOfHtml(QString page)
{
    static const QRegularExpression tag("<[^<>]*>");
    static const QRegularExpression entity(R"(&(#x?)?(\w{1,7});)");
    static const QHash<QString, char32_t> named{{"quot", U'"'}, {"apos", U'\''}, {"amp", U'&'},
                                                {"lt", U'<'},   {"gt", U'>'},    {"nbsp", U' '}};
    page.remove(tag);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : entity.globalMatch(page)) {
        const char32_t sign = found.hasCaptured(1)
            ? found.captured(2).toUInt(nullptr, found.captured(1) == "#" ? 10 : 16)
            : named.value(found.captured(2), U'?');
        text += page.mid(done, found.capturedStart() - done) + QString::fromUcs4(&sign, 1);
        done = found.capturedEnd();
    }
    return text.append(page.mid(done)).replace(QChar::Nbsp, u' ');
}

/// The hand-in alone, if other text stands round it.
QByteArray withoutWrapping(const QByteArray& bytes)
{
    static const QRegularExpression markup(R"(^[^{]*<(html|body|p|div|pre|span)\b[^<>]*>)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!bytes.contains(handInKey))
        return bytes;
    QString text = textIn(bytes);
    if (text.contains(markup))
        text = textOfHtml(text);
    const qsizetype first =
        text.trimmed().startsWith(u'{') ? 0 : text.lastIndexOf(u'{', text.indexOf(handInKey));
    const qsizetype last = text.lastIndexOf(u'}');
    return first < 0 || last < first ? bytes : text.mid(first, last + 1 - first).toUtf8();
}

/// Of the content, so that it survives other line ends and other encodings.
QString fingerprintOfJson(const QJsonObject& object)
{
    const QByteArray compact = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(compact, QCryptographicHash::Sha256).left(16).toHex();
}

/// They may be changed after it is handed out, so no fingerprint has them.
QJsonObject withoutWeights(QJsonObject homework)
{
    QJsonArray tasks;
    for (const QJsonValue item : homework["tasks"].toArray()) {
        QJsonObject task = item.toObject();
        task.remove("weight");
        tasks.append(task);
    }
    homework["tasks"] = tasks;
    return homework;
}

} // namespace

std::string textOf(const Homework& homework)
{
    QJsonArray tasks;
    for (const HomeworkTask& task : homework.tasks) {
        QJsonObject json = jsonOfTask(task);
        json["weight"] = homework.weightAt(tasks.size());
        tasks.append(json);
    }
    QJsonObject json{
        {homeworkKey, 2},        {"title", homework.title},           {"note", homework.note},
        {"seed", homework.seed}, {"variants", homework.variantCount}, {"tasks", tasks}};
    addConventionsTo(json, homework.conventions);
    return QJsonDocument(json).toJson().toStdString();
}

Homework draftFrom(const QByteArray& json)
{
    const QJsonObject object = objectIn(
        json, homeworkKey,
        json.contains(handInKey) ? Words::tr("It is a student's hand-in, and not the homework.")
                                 : Words::tr("It is no homework of Gridwave's."));
    const JsonFields fields(object);
    fields.requireVersion(homeworkKey, 2);
    fields.allowOnly({homeworkKey, "title", "note", "seed", "variants", "conventions", "tasks"});
    Homework homework{fields.text("title"), fields.text("note"), fields.step("seed")};
    const QJsonObject whole = withoutWeights(object);
    QJsonObject identity{{"seed", homework.seed}, {"tasks", whole["tasks"]}};
    homework.conventions = conventionsFrom(fields);
    addConventionsTo(identity, homework.conventions);
    if (fields.step(homeworkKey) == 1) {
        homework.lessonScoring = Scoring::Questions;
        homework.variantCount = 0;
    } else { // The same tasks are scored otherwise, so they are another homework.
        identity["scoring"] = "everything";
        homework.variantCount = numberFrom(fields, "variants", 1, mostVariants, usualVariantCount);
    }
    homework.fingerprint = fingerprintOfJson(identity);
    homework.wholeFingerprint = fingerprintOfJson(whole);
    const std::vector<JsonFields> tasks =
        fields.numbered("tasks", Words::tr("Task %1 has a fault."));
    if (tasks.size() > mostTasks)
        fields.refuse(taskCountSentence());
    for (const JsonFields& task : tasks) {
        homework.tasks << taskFrom(task);
        homework.weights << numberFrom(task, "weight", 0, greatestWeight, 1);
    }
    return homework;
}

Homework homeworkFrom(const QByteArray& json)
{
    Homework homework = draftFrom(json);
    if (homework.tasks.isEmpty())
        throw FileFault(taskCountSentence());
    for (qsizetype index = 0; index < homework.tasks.size(); ++index) {
        const auto* task = std::get_if<PersonalTask>(&homework.tasks.at(index));
        if (task && std::ssize(task->variants) != homework.variantCount)
            throw FileFault(Words::tr("Task %1 must have %2 variants.")
                                .arg(index + 1)
                                .arg(homework.variantCount));
    }
    return homework;
}

QString taskCountSentence()
{
    return Words::tr("A homework has from 1 to %1 tasks.").arg(mostTasks);
}

std::string textOf(const HandIn& handIn)
{
    QJsonArray tasks;
    for (const QStringList& steps : handIn.steps)
        tasks.append(QJsonObject{{"steps", QJsonArray::fromStringList(steps)}});
    return QJsonDocument({{handInKey, 2},
                          {"homework", handIn.homework},
                          {"title", handIn.title},
                          {"name", handIn.student.name},
                          {"number", handIn.student.number},
                          {"tasks", tasks}})
        .toJson()
        .toStdString();
}

HandIn handInFrom(const QByteArray& bytes)
{
    if (bytes.size() > largestHandIn)
        throw FileFault(oversizeSentence(largestHandIn));
    const JsonFields fields(
        objectIn(withoutWrapping(bytes), handInKey, Words::tr("It is no hand-in of Gridwave's.")));
    fields.requireVersion(handInKey, 2);
    const QStringList ofStudent =
        fields.step(handInKey) == 1 ? QStringList{"student"} : QStringList{"name", "number"};
    fields.allowOnly(QStringList{handInKey, "homework", "title", "tasks"} + ofStudent);
    HandIn handIn{
        fields.text("homework"),
        fields.text("title"),
        {fields.text(ofStudent.front()).simplified(), fields.text("number").simplified()}};
    const auto& [name, number] = handIn.student;
    if (identityOf(name).isEmpty() || std::max(name.size(), number.size()) > longestStudentName)
        fields.refuse(Words::tr("It must have a name, and neither that nor the number may be "
                                "longer than %1 characters.")
                          .arg(longestStudentName));
    for (const JsonFields& task : fields.numbered("tasks", Words::tr("Task %1 has a fault."))) {
        task.allowOnly({"steps"});
        handIn.steps << task.texts("steps");
    }
    return handIn;
}

HandIn loadHandIn(const std::filesystem::path& path)
{
    return handInFrom(bytesHandedIn(path));
}

QByteArray bytesHandedIn(const std::filesystem::path& path, qsizetype mostBytes)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error); // It fails for a pipe.
    if (!error && std::cmp_greater(size, mostBytes))
        throw FileFault(oversizeSentence(mostBytes));
    QByteArray bytes(error ? 0 : static_cast<qsizetype>(size), '\0');
    if (error || !std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
        throw FileFault(Words::tr("It cannot be read."));
    return bytes;
}

Student studentNamedIn(const QByteArray& bytes)
{
    static const QRegularExpression name(R"re("(?:student|name)"\s*:\s*"([^"\\]{1,80})")re");
    static const QRegularExpression number(R"re("number"\s*:\s*"([^"\\]{1,80})")re");
    const QString start = QString::fromUtf8(bytes.left(1000));
    return start.contains(handInKey)
        ? Student{name.match(start).captured(1), number.match(start).captured(1)}
        : Student();
}

} // namespace gridwave
