#pragma once

#include "app/session/session.h"

class QWidget;

namespace gridwave {

/// Lets a teacher pick lessons, exercises and maps. Gives the file that was saved, if any.
QString setHomework(QWidget* parent, const Session& session, const QString& folder);

} // namespace gridwave
