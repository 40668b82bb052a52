#pragma once

#include "app/base/wording/listing.h"
#include "app/editor/session/shown.h"
#include "app/painting/tools/theme.h"

#include <QSettings>

namespace gridwave {

/// The choices that are about the window, and no part of what it shows.
enum class Option : std::uint8_t { DarkTheme, Motion, FollowAction };

using ViewsByMode = std::array<View, 4>;

/// What is remembered from one run to the next.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    bool isOn(Option option) const { return options_.at(static_cast<std::size_t>(option)); }
    void set(Option option, bool isOn);

    Parts parts() const { return parts_; }
    void setParts(Parts parts);

    /// Each mode has its own, and Draw is always flat.
    View viewIn(Mode mode) const { return views_.at(static_cast<std::size_t>(mode)); }
    void setViewIn(Mode mode, View view);

    const Theme& theme() const { return isOn(Option::DarkTheme) ? Theme::dark() : Theme::light(); }

    /// The interface's: a code such as "zh_CN", or empty to follow the system.
    QString locale() const;
    void setLocale(const QString& code);

    /// The code panel's.
    Language language() const { return language_; }
    void setLanguage(Language language);

    /// The last that were chosen, which new documents get.
    Conventions conventions() const;
    void setConventions(const Conventions& conventions);

    /// The latest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    /// The lessons among them, which are remembered for longer. All of them still exist.
    QStringList recentLessons() const;

    /// For sizes of windows and the like, which need no signal.
    QSettings& settings() { return settings_; }

signals:
    void changed();

private:
    QSettings settings_;
    std::array<bool, 3> options_{};
    Parts parts_;
    ViewsByMode views_{};
    Language language_ = Language::Python;
};

} // namespace gridwave
