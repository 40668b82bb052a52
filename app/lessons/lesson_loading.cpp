#include "app/lessons/lesson_loading.h"

#include "app/controls/waiting.h"
#include "app/files/file_dialogs.h"

namespace gridwave {

std::optional<OpenedLesson> openLessonFile(QWidget* window, const QString& path)
{
    using Result = std::variant<OpenedLesson, QString>;
    std::optional<Result> result =
        waitFor<Result>(window, Words::tr("Opening %1…").arg(nameOfFile(path)),
                        [path](const OnProgress& onProgress) -> Result {
                            try {
                                Origin origin{path};
                                Lesson lesson = loadLesson(path, onProgress, &origin.fingerprint);
                                return OpenedLesson{std::move(lesson), std::move(origin)};
                            } catch (const LessonError& error) {
                                return QString(error.what());
                            }
                        });
    if (OpenedLesson* opened = result ? std::get_if<OpenedLesson>(&*result) : nullptr)
        return std::move(*opened);
    if (result)
        tell(window, Words::tr("%1 could not be opened").arg(nameOfFile(path)),
             std::get<QString>(*result));
    return std::nullopt;
}

} // namespace gridwave
