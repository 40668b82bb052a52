#include "app/editor/session/scores.h"

#include "core/formats/writer.h"

#include <QCryptographicHash>

namespace gridwave {
namespace {

/// Empty for a map that is too large for anyone to play through, and slow to name.
QString scoreKeyOf(const Level& level)
{
    if (level.map.rows() * level.map.columns() > 250'000)
        return {};
    Level bare{level.puzzle, level.map};
    bare.map.setConventions({});
    const std::string text = textOf({&bare, 1}, Format::Gridwave);
    return "scores/"
        + QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1)
              .toHex()
              .left(20);
}

QString helpedKeyFor(const QString& key)
{
    return key.isEmpty() ? key : "helped-" + key;
}

std::optional<int> scoreAt(const QString& key, const QSettings& settings)
{
    return !key.isEmpty() && settings.contains(key) ? std::optional(settings.value(key).toInt())
                                                    : std::nullopt;
}

} // namespace

std::optional<int> Scores::bestOn(const Level& level) const
{
    const QString key = scoreKeyOf(level);
    const std::optional<int> unaided = scoreAt(key, settings_);
    const std::optional<int> helped = scoreAt(helpedKeyFor(key), settings_);
    return unaided && helped ? std::min(unaided, helped) : std::max(unaided, helped);
}

std::optional<int> Scores::bestUnaidedOn(const Level& level) const
{
    return scoreAt(scoreKeyOf(level), settings_);
}

void Scores::record(const Level& level, int score, bool wasHelped)
{
    const QString key = wasHelped ? helpedKeyFor(scoreKeyOf(level)) : scoreKeyOf(level);
    if (!key.isEmpty() && score < scoreAt(key, settings_).value_or(score + 1))
        settings_.setValue(key, score);
}

} // namespace gridwave
