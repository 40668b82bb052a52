#pragma once

#include "app/files/storage.h"

#include <QMessageBox>

namespace gridwave {

// All text here is shown as it is, never as markup: it holds names and lines from users' files.

struct Choice {
    QString text;
    QMessageBox::ButtonRole role;
};

/// The index of the choice made. The first is the default, and Escape picks the last.
int ask(QWidget* parent, const QString& question, const QString& details,
        const QList<Choice>& choices);

/// The same, with a report in type of a fixed width that can be copied.
int askAbout(QWidget* parent, const QString& question, const QString& details,
             const QString& report, const QList<Choice>& choices);
bool mayReplace(QWidget* parent, const QString& question, const QString& details);
void tell(QWidget* parent, const QString& message, const QString& details);

// The questions that guard unsaved work, be it maps or a lesson.

enum class Consent : std::uint8_t { Given, ElsewhereInstead, Refused };

/// Asks if the file is no longer what was opened or last saved.
Consent consentToOverwrite(QWidget* parent, const Origin& origin);
/// False if the work is still unsaved and wanted.
bool saveOrDiscard(QWidget* parent, const QString& name, const std::function<bool()>& save);

/// Says why `name` could not be opened.
void showRefusal(QWidget* parent, const QString& name, const Refusal& refusal);

} // namespace gridwave
