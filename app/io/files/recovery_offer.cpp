#include "app/io/files/recovery_offer.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/editor/controls/prompts.h"
#include "app/io/files/file_dialogs.h"

namespace gridwave {
namespace {

QString nameOf(const Level& level)
{
    const QString shape =
        wordingOf(*level.puzzle).name() + ", " + wordingOf(*level.puzzle).sizeOf(level.map);
    const QString title = QString::fromStdString(level.title).simplified().left(60);
    return title.isEmpty() ? shape : QStringLiteral("%1 (%2)").arg(title, shape);
}

/// Its first few maps, or its title, by which the user will know the work.
QStringList contentsOf(const RecoveryFile& file, const NameWork& nameWork)
{
    constexpr int mostNamed = 3;
    QStringList names;
    if (file.kind() == RecoveryFile::Kind::Maps) {
        const Levels levels =
            file.salvage([asked = 0](double) mutable { return asked++ <= mostNamed; }).levels;
        for (const Level& level : levels)
            names << (names.size() < mostNamed ? nameOf(level) : "…");
        return names;
    }
    const QString name = nameWork(file).simplified().left(60);
    return name.isEmpty() ? names : QStringList(name);
}

int askAboutCopy(QWidget* parent, const RecoveryFile& file, const NameWork& nameWork)
{
    const QString untitled =
        std::array{Words::tr("an untitled document"), Words::tr("an untitled lesson"),
                   Words::tr("a homework that was being set")}
            .at(static_cast<std::size_t>(file.kind()));
    const QString path = file.origin().path;
    QString details = Words::tr("Gridwave ended before it was saved. The copy is from %1.")
                          .arg(file.savedAt().toString("yyyy-MM-dd HH:mm:ss"));
    for (const QString& name : contentsOf(file, nameWork))
        details += "\n  •  " + name;
    return ask(parent,
               Words::tr("Restore the unsaved work on %1?")
                   .arg(path.isEmpty() ? untitled : nameOfFile(path)),
               details,
               {{Words::tr("&Restore"), QMessageBox::AcceptRole},
                {Words::tr("&Discard"), QMessageBox::DestructiveRole},
                {Words::tr("&Not Now"), QMessageBox::RejectRole}});
}

} // namespace

void offerRecovery(QWidget* parent, const NameWork& nameWork,
                   const std::function<void(std::shared_ptr<RecoveryFile>)>& restore)
{
    for (const std::shared_ptr<RecoveryFile>& file : RecoveryFile::abandoned()) {
        const int choice = askAboutCopy(parent, *file, nameWork);
        if (choice == 0)
            restore(file);
        else if (choice == 1)
            file->remove();
    }
}

} // namespace gridwave
