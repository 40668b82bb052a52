#include "app/io/export/remembered.h"

#include <QVariant>

namespace gridwave {
namespace {

/// The keys are in users' settings files, so they never change.
constexpr std::array<std::pair<Part, const char*>, 8> keysOfExtras{{
    {Part::Title, "title"},
    {Part::Sentence, "sentence"},
    {Part::QueuePanel, "queue"},
    {Part::CodePanel, "code"},
    {Part::VisitedPanel, "visited"},
    {Part::ColourKey, "legend"},
    {Part::MovesPanel, "moves"},
    {Part::DialPanel, "diagram"},
}};

QVariantMap choicesIn(const ExportOptions& options)
{
    QVariantMap choices{{"format", mediumEndings.at(static_cast<std::size_t>(options.medium))},
                        {"size", options.size},
                        {"fps", options.fps},
                        {"seconds", options.seconds.value_or(0)},
                        {"dark", options.theme->isDark},
                        {"language", static_cast<int>(options.shown.language)}};
    for (const auto& [part, key] : keysOfExtras)
        choices[key] = options.shown.has(part);
    return choices;
}

} // namespace

ExportOptions withRememberedChoices(ExportOptions onScreen, const QSettings& settings)
{
    const auto valueOf = [&settings, offered = choicesIn(onScreen)](const QString& key) {
        return settings.value("export/" + key, offered[key]);
    };
    const auto* ending = std::ranges::find(mediumEndings, valueOf("format").toString());
    const auto medium = static_cast<Medium>(ending - mediumEndings.begin());
    const bool suits = medium == Medium::Dot
        ? onScreen.shown.view == View::Graph
        : !isAnimated(medium) || onScreen.shown.mode != Mode::Draw;
    if (ending != mediumEndings.end() && suits)
        onScreen.medium = medium;
    onScreen.size = valueOf("size").toSize(); // The fields keep these three within their limits.
    onScreen.fps = valueOf("fps").toInt();
    if (const int seconds = valueOf("seconds").toInt(); seconds > 0)
        onScreen.seconds = seconds;
    onScreen.theme = valueOf("dark").toBool() ? &Theme::dark() : &Theme::light();
    onScreen.shown.language = static_cast<Language>(
        std::clamp(valueOf("language").toInt(), 0, static_cast<int>(Language::Java)));
    for (const auto& [part, key] : keysOfExtras)
        onScreen.shown.parts.setFlag(part, valueOf(key).toBool());
    return onScreen;
}

void rememberChoices(const ExportOptions& offered, const ExportOptions& chosen, QSettings& settings)
{
    const QVariantMap before = choicesIn(offered);
    const QVariantMap after = choicesIn(chosen);
    for (const QString& key : after.keys()) {
        if (after[key] != before[key])
            settings.setValue("export/" + key, after[key]);
    }
}

} // namespace gridwave
