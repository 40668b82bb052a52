#include "app/session/preferences.h"

#include <QGuiApplication>
#include <QPalette>

namespace gridwave {
namespace {

struct StoredOption {
    const char* key;
    bool isOnAtFirst;
};

/// In the order of `Option`. The keys are in users' settings files, so they never change.
constexpr std::array<StoredOption, 19> storedOptions{{
    {"view/dark", false},    {"view/motion", true},    {"view/follow", true},
    {"search/solid", false}, {"solution/solid", true}, {"play/solid", true},
    {"search/flood", false}, {"search/tree", false},   {"search/legend", true},
    {"draw/route", true},    {"draw/dim", false},      {"panels/tools", true},
    {"panels/maps", true},   {"panels/details", true}, {"panels/planes", true},
    {"panels/queue", true},  {"panels/code", true},    {"panels/moves", true},
    {"panels/dial", true},
}};

constexpr auto languageKey = "search/code";
constexpr auto localeKey = "view/language";
constexpr auto recentFilesKey = "files/recent";

} // namespace

Preferences::Preferences()
{
    const bool isDesktopDark = QGuiApplication::palette().window().color().lightness() < 128;
    for (const StoredOption& option : storedOptions) {
        const bool isTheme = options_.size() == static_cast<std::size_t>(Option::DarkTheme);
        options_.push_back(
            settings_.value(option.key, isTheme ? isDesktopDark : option.isOnAtFirst).toBool());
    }
    const int language = settings_.value(languageKey, static_cast<int>(language_)).toInt();
    language_ = static_cast<Language>(std::clamp(language, 0, static_cast<int>(Language::Cpp)));
}

void Preferences::set(Option option, bool isOn)
{
    if (this->isOn(option) == isOn)
        return;
    const auto index = static_cast<std::size_t>(option);
    options_[index] = isOn;
    settings_.setValue(storedOptions.at(index).key, isOn);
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

QStringList Preferences::recentFiles() const
{
    return settings_.value(recentFilesKey).toStringList();
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr qsizetype mostKept = 9;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    settings_.setValue(recentFilesKey, files.mid(0, mostKept));
}

} // namespace gridwave
