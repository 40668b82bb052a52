#include "app/classroom/homework/homework_files.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/classroom/lessons/lesson_file.h"
#include "app/classroom/lessons/map_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <fstream>

namespace gridwave {
namespace {

constexpr auto homeworkKey = "gridwave-homework";
constexpr auto handInKey = "gridwave-hand-in";
constexpr std::uintmax_t largestHandIn = 2U << 20U;

QJsonObject jsonOfTask(const HomeworkTask& task)
{
    const auto nameOfKind = [](ExerciseKind kind) { return QString::fromUtf8(typeOf(kind).name); };
    if (const auto* personal = std::get_if<PersonalTask>(&task))
        return {{"exercise", nameOfKind(personal->kind)},
                {"puzzle", QString::fromUtf8(personal->puzzle->name())}};
    if (const auto* onMap = std::get_if<MapTask>(&task))
        return {{"exercise", nameOfKind(onMap->kind)}, {"map", jsonOfMap(onMap->level)}};
    return {{"lesson", jsonOf(std::get<Lesson>(task))}};
}

HomeworkTask taskFrom(const JsonFields& fields)
{
    if (fields.has("lesson")) {
        fields.allowOnly({"lesson"});
        return lessonFrom(fields.object("lesson"));
    }
    if (fields.has("map")) {
        fields.allowOnly({"exercise", "map"});
        const Level level = levelFrom(fields.object("map"));
        return MapTask{level, exerciseFrom(fields, level)};
    }
    fields.allowOnly({"exercise", "puzzle", "map", "lesson"});
    const PersonalTask task{&puzzleFrom(fields), exerciseFrom(fields)};
    if (!typeOf(task.kind).isFor(*task.puzzle))
        fields.refuse(Words::tr("\"%1\" has no exercise \"%2\".")
                          .arg(wordingOf(*task.puzzle).name(), exerciseTitle(task.kind)));
    return task;
}

QByteArray bytesOfHandIn(const std::filesystem::path& path)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error); // It fails for a pipe.
    if (!error && size > largestHandIn)
        throw FileFault(Words::tr("It is larger than 2 MiB, so it is no hand-in."));
    QByteArray bytes(error ? 0 : static_cast<qsizetype>(size), '\0');
    if (error || !std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
        throw FileFault(Words::tr("It cannot be read."));
    return bytes;
}

/// Of the content, so that it survives other line ends and other encodings.
QString fingerprintOfJson(const QJsonObject& object)
{
    const QByteArray compact = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(compact, QCryptographicHash::Sha256).left(16).toHex();
}

/// The earliest that can hold it, so that earlier programs open all that they can.
int versionNeededBy(const Homework& homework)
{
    const auto isLater = [](const HomeworkTask& task) {
        if (const MapTask* own = std::get_if<MapTask>(&task))
            return !own->level.map.covered().empty()
                || own->level.map.conventions() != Conventions();
        const Lesson* lesson = std::get_if<Lesson>(&task);
        return lesson && (lesson->hasExercise() || versionNeededBy(*lesson) > 2);
    };
    return homework.conventions != Conventions() || std::ranges::any_of(homework.tasks, isLater)
        ? 2
        : 1;
}

} // namespace

std::string textOf(const Homework& homework)
{
    QJsonArray tasks;
    std::ranges::transform(homework.tasks, std::back_inserter(tasks), jsonOfTask);
    QJsonObject json{{homeworkKey, versionNeededBy(homework)},
                     {"title", homework.title},
                     {"note", homework.note},
                     {"seed", homework.seed},
                     {"tasks", tasks}};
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
    fields.allowOnly({homeworkKey, "title", "note", "seed", "conventions", "tasks"});
    Homework homework{fields.text("title"), fields.text("note"), fields.step("seed")};
    QJsonObject identity{{"seed", homework.seed}, {"tasks", object["tasks"]}};
    homework.conventions = conventionsFrom(fields);
    addConventionsTo(identity, homework.conventions);
    if (fields.step(homeworkKey) == 1)
        homework.lessonScoring = Scoring::Questions;
    else // The same tasks are scored otherwise, so they are another homework.
        identity["scoring"] = "everything";
    homework.fingerprint = fingerprintOfJson(identity);
    homework.wholeFingerprint = fingerprintOfJson(object);
    const std::vector<JsonFields> tasks =
        fields.numbered("tasks", Words::tr("Task %1 has a fault."));
    if (tasks.size() > mostTasks)
        fields.refuse(taskCountSentence());
    std::ranges::transform(tasks, std::back_inserter(homework.tasks), taskFrom);
    return homework;
}

Homework homeworkFrom(const QByteArray& json)
{
    Homework homework = draftFrom(json);
    if (homework.tasks.isEmpty())
        throw FileFault(taskCountSentence());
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
    return QJsonDocument({{handInKey, 1},
                          {"homework", handIn.homework},
                          {"title", handIn.title},
                          {"student", handIn.student},
                          {"tasks", tasks}})
        .toJson()
        .toStdString();
}

HandIn loadHandIn(const std::filesystem::path& path)
{
    const JsonFields fields(
        objectIn(bytesOfHandIn(path), handInKey, Words::tr("It is no hand-in of Gridwave's.")));
    fields.requireVersion(handInKey, 1);
    fields.allowOnly({handInKey, "homework", "title", "student", "tasks"});
    HandIn handIn{fields.text("homework"), fields.text("title"),
                  fields.text("student").simplified()};
    if (identityOf(handIn.student).isEmpty() || handIn.student.size() > longestStudentName)
        fields.refuse(
            Words::tr("\"student\" must be a name of 1 to %1 characters.").arg(longestStudentName));
    for (const JsonFields& task : fields.numbered("tasks", Words::tr("Task %1 has a fault."))) {
        task.allowOnly({"steps"});
        handIn.steps << task.texts("steps");
    }
    return handIn;
}

} // namespace gridwave
