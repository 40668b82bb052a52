#pragma once

#include <QComboBox>

#include <optional>
#include <string>

namespace gridwave {

/// The usual encodings, and the chosen one. Each item's data is its name for `decoded`.
QComboBox* encodingBox(const std::string& chosen);

/// Shows a text that is not UTF-8 in one encoding after another, until the user takes one.
std::optional<QString> askForEncoding(QWidget* parent, const QString& title,
                                      const QByteArray& bytes);

} // namespace gridwave
