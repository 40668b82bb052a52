#include "app/controls/style.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>

namespace gridwave {
namespace {

QColor disabledTextOf(const Theme& theme)
{
    return mixed(theme.surface, theme.faintText, 0.5);
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.surface);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, disabledTextOf(theme));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.backdrop);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(theme.accent));
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"$backdrop", theme.backdrop},
        {"$surface", theme.surface},
        {"$line", theme.line},
        {"$text", theme.text},
        {"$faint", theme.faintText},
        {"$disabled", disabledTextOf(theme)},
        {"$accent", theme.accent},
        {"$onAccent", inkOn(theme.accent)},
        {"$chosen", theme.tint(theme.accent)},
        {"$lesson", theme.tint(theme.accent, 0.06)},
        {"$hover", theme.tint(theme.faintText, 0.13)},
        {"$goodWash", theme.tint(theme.target)},
        {"$good", mixed(theme.target, theme.text, 0.35)},
        {"$badWash", theme.tint(theme.current)},
        {"$bad", mixed(theme.current, theme.text, 0.25)},
    };
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void setUpStyle()
{
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family(), "Noto Sans CJK SC", "WenQuanYi Micro Hei"});
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias); // Colour fringes show in screenshots.
    QApplication::setFont(font);
}

void applyTheme(const Theme& theme)
{
    const QString sheet = styleSheetOf(theme);
    if (sheet == qApp->styleSheet())
        return;
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
}

QFont codeFont(int pixels)
{
    QFont font = interfaceFont(pixels);
    font.setFamilies(
        {"DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace gridwave
