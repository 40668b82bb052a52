#pragma once

#include "app/files/recovery.h"

class QWidget;

namespace gridwave {

/// The name by which the user will know the lesson in a file; empty if it cannot be read.
using NameLesson = std::function<QString(const QString& path)>;

/// Asks about each recovery copy that no window owns, and hands over those that are wanted.
void offerRecovery(QWidget* parent, const NameLesson& nameLesson,
                   const std::function<void(std::shared_ptr<RecoveryFile>)>& restore);

} // namespace gridwave
