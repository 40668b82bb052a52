#include "app/editor/session/preferences.h"

#include "core/formats/convention_words.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>

namespace gridwave {
namespace {

// The keys are in users' settings files, so they never change.

/// A part's key, and whether a new user sees it.
struct StoredPart {
    Part part;
    const char* key;
    bool isOnAtFirst = true;
};

constexpr std::array<StoredPart, 20> storedParts{{
    {Part::Flood, "search/flood", false},
    {Part::Tree, "search/tree", false},
    {Part::Table, "search/table", false},
    {Part::OnlyReached, "search/only-reached", false},
    {Part::Estimates, "search/estimates", false},
    {Part::ColourKey, "search/legend"},
    {Part::Route, "draw/route"},
    {Part::Dimming, "draw/dim", false},
    {Part::ToolsPanel, "panels/tools"},
    {Part::MapsPanel, "panels/maps"},
    {Part::DetailsPanel, "panels/details"},
    {Part::DesignPanel, "panels/design", false},
    {Part::VisitedPanel, "panels/planes"},
    {Part::QueuePanel, "panels/queue"},
    {Part::CodePanel, "panels/code"},
    {Part::QueueBesideWideView, "panels/queue-beside-wide", false},
    {Part::CodeBesideWideView, "panels/code-beside-wide", false},
    {Part::VisitedIfAsked, "panels/planes-if-asked", false},
    {Part::MovesPanel, "panels/moves"},
    {Part::DialPanel, "panels/dial"},
}};

constexpr std::array optionKeys{"view/dark", "view/motion", "view/follow"};        ///< By `Option`.
constexpr std::array viewKeys{"", "search/solid", "solution/solid", "play/solid"}; ///< By `Mode`.
constexpr auto languageKey = "search/code";
constexpr auto localeKey = "view/language";
constexpr auto conventionsKey = "search/conventions";
constexpr auto recentFilesKey = "files/recent";
constexpr auto recentLessonsKey = "files/lessons";

} // namespace

Preferences::Preferences()
{
    const bool isDesktopDark = QGuiApplication::palette().window().color().lightness() < 128;
    for (std::size_t index = 0; index < options_.size(); ++index) {
        const bool isOnAtFirst = static_cast<Option>(index) != Option::DarkTheme || isDesktopDark;
        options_[index] = settings_.value(optionKeys[index], isOnAtFirst).toBool();
    }
    parts_ = Parts{Part::Title, Part::Sentence, Part::DrawingAids};
    for (const auto& [part, key, isOnAtFirst] : storedParts)
        parts_.setFlag(part, settings_.value(key, isOnAtFirst).toBool());
    for (const Mode mode : {Mode::Search, Mode::Solution, Mode::Play}) {
        const auto index = static_cast<std::size_t>(mode);
        // It says whether the view is the 3D one, or names a further view.
        const QVariant stored = settings_.value(viewKeys.at(index), mode != Mode::Search);
        views_.at(index) =
            viewNamed(stored.toString()).value_or(stored.toBool() ? View::ThreeD : View::Flat);
    }
    const int language = settings_.value(languageKey, static_cast<int>(language_)).toInt();
    language_ = static_cast<Language>(std::clamp(language, 0, static_cast<int>(Language::Java)));
}

void Preferences::set(Option option, bool isOn)
{
    if (this->isOn(option) == isOn)
        return;
    const auto index = static_cast<std::size_t>(option);
    options_[index] = isOn;
    settings_.setValue(optionKeys.at(index), isOn);
    emit changed();
}

void Preferences::setParts(Parts parts)
{
    const Parts changes = std::exchange(parts_, parts) ^ parts;
    for (const StoredPart& stored : storedParts) {
        if (changes.testFlag(stored.part))
            settings_.setValue(stored.key, parts.testFlag(stored.part));
    }
    if (changes)
        emit changed();
}

void Preferences::setViewIn(Mode mode, View view)
{
    if (mode == Mode::Draw || view == viewIn(mode))
        return;
    views_.at(static_cast<std::size_t>(mode)) = view;
    settings_.setValue(viewKeys.at(static_cast<std::size_t>(mode)),
                       view <= View::ThreeD ? QVariant(view == View::ThreeD)
                                            : QString(kindOf(view).name));
    emit changed();
}

void Preferences::setLanguage(Language language)
{
    language_ = language;
    settings_.setValue(languageKey, static_cast<int>(language));
    emit changed();
}

QString Preferences::locale() const
{
    return settings_.value(localeKey).toString();
}

void Preferences::setLocale(const QString& code)
{
    settings_.setValue(localeKey, code);
    emit changed();
}

Conventions Preferences::conventions() const
{
    Conventions conventions;
    for (const QString& line : settings_.value(conventionsKey).toStringList())
        setByWord(conventions, line.section(u' ', 0, 0).toStdString(),
                  line.section(u' ', 1).toStdString());
    return conventions;
}

void Preferences::setConventions(const Conventions& conventions)
{
    QStringList lines;
    for (const auto& [name, word] : wordsFor(conventions))
        lines << QString::fromStdString(name) + u' ' + QString::fromStdString(word);
    settings_.setValue(conventionsKey, lines);
}

QStringList Preferences::recentFiles() const
{
    return settings_.value(recentFilesKey).toStringList();
}

QStringList Preferences::recentLessons() const
{
    QStringList paths = settings_.value(recentLessonsKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void Preferences::addRecentFile(const QString& path)
{
    const auto putFirst = [&](const char* key, qsizetype mostKept) {
        QStringList paths = settings_.value(key).toStringList();
        paths.removeAll(path);
        paths.prepend(path);
        settings_.setValue(key, paths.mid(0, mostKept));
    };
    putFirst(recentFilesKey, 9);
    if (path.endsWith(".lesson", Qt::CaseInsensitive))
        putFirst(recentLessonsKey, 6);
}

} // namespace gridwave
