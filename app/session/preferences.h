#pragma once

#include "app/paint/theme.h"
#include "app/wording/listing.h"

#include <QSettings>

namespace gridwave {

enum class Option : std::uint8_t {
    DarkTheme,
    Motion,
    FollowAction,
    SolidSearch,
    SolidSolution,
    SolidPlay,
    FloodWholeMap,
    SearchTree,
    Legend,
    RouteWhileDrawing,
    DimUnreachable,
    ToolsPanel,
    MapsPanel,
    DetailsPanel,
    PlanesPanel,
    QueuePanel,
    CodePanel,
    MovesPanel,
    DialPanel,
};

/// What is remembered from one run to the next.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    bool isOn(Option option) const { return options_.at(static_cast<std::size_t>(option)); }
    void set(Option option, bool isOn);

    const Theme& theme() const { return isOn(Option::DarkTheme) ? Theme::dark() : Theme::light(); }

    /// The interface's: a code such as "zh_CN", or empty to follow the system.
    QString locale() const;
    void setLocale(const QString& code);

    /// The code panel's.
    Language language() const { return language_; }
    void setLanguage(Language language);

    /// The latest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    /// For sizes of windows and the like, which need no signal.
    QSettings& settings() { return settings_; }

signals:
    void changed();

private:
    QSettings settings_;
    std::vector<bool> options_;
    Language language_ = Language::Python;
};

} // namespace gridwave
