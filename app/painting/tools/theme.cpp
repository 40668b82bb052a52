#include "app/painting/tools/theme.h"

#include <QFontDatabase>
#include <QGuiApplication>

#include <cmath>

namespace gridwave {

const Theme& Theme::light()
{
    static const Theme theme{
        .isDark = false,
        .backdrop = 0xEDF0F4,
        .surface = 0xFFFFFF,
        .line = 0xD9DFE7,
        .text = 0x1C2733,
        .faintText = 0x5F6B7A,
        .accent = 0x0072B2,
        .floor = 0xFFFFFF,
        .floorEdge = 0xC5CEDA,
        .wall = 0x5B6878,
        .fragile = 0xFBE5CB,
        .crack = 0xC98A3B,
        .stair = 0xCC79A7,
        .target = 0x009E73,
        .doneNear = 0xCFE6F7,
        .doneFar = 0x4FA3DA,
        .waiting = 0xF3B233,
        .waitingEdge = 0x1C2733,
        .current = 0xD55E00,
        .pointer = 0x7A2E8E,
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .isDark = true,
        .backdrop = 0x12171E,
        .surface = 0x1C232D,
        .line = 0x323C4A,
        .text = 0xE9EEF4,
        .faintText = 0x9EABBB,
        .accent = 0x56B4E9,
        .floor = 0x435268,
        .floorEdge = 0x62748C,
        .wall = 0x191F28, // As in every theme, the way is lighter than the walls.
        .fragile = 0x75603A,
        .crack = 0xE0A84E,
        .stair = 0xCC79A7,
        .target = 0x2BCB9B,
        .doneNear = 0xBBDCF3,
        .doneFar = 0x3E97D1,
        .waiting = 0xF3B233,
        .waitingEdge = 0xFFFFFF,
        .current = 0xEE7320,
        .pointer = 0xF0E442,
    };
    return theme;
}

const Theme& Theme::highContrast()
{
    static const Theme theme = [] {
        Theme bold = light();
        bold.backdrop = 0xD3D8DE; // Holes must not look like tiles.
        bold.text = bold.faintText = bold.waitingEdge = bold.floorEdge = Qt::black;
        bold.line = 0x444444;
        bold.wall = 0x1A1A1A;
        bold.accent = 0x005A8C;
        bold.fragile = 0xFFD9A8;
        bold.crack = 0x7A4200;
        bold.stair = 0xA8387A;
        bold.target = 0x007554;
        bold.doneNear = 0xA9D6F5;
        bold.doneFar = 0x56B4E9;
        bold.waiting = 0xFFC933;
        bold.current = 0xB83F00;
        bold.typeScale = 1.75;
        return bold;
    }();
    return theme;
}

const Theme& Theme::print()
{
    static const Theme theme = [] {
        Theme grey = highContrast();
        grey.backdrop = Qt::white;
        grey.accent = grey.target = grey.crack = Qt::black;
        grey.wall = grey.stair = 0x555555;
        grey.fragile = 0xDDDDDD;
        grey.typeScale = 1;
        return grey;
    }();
    return theme;
}

QColor Theme::tint(QColor colour, double strength) const
{
    return mixed(surface, colour, isDark ? strength * 1.4 : strength);
}

QColor mixed(QColor from, QColor to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlpha(qRound(255 * opacity));
    return colour;
}

QColor inkOn(QColor fill)
{
    const int brightness = (299 * fill.red() + 587 * fill.green() + 114 * fill.blue()) / 1000;
    return brightness > 124 ? QColor(0x14202B) : QColor(Qt::white);
}

QFont interfaceFont(double pixels, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QFont codeFont(double pixels)
{
    QFont font = interfaceFont(pixels);
    font.setFamilies(
        {"DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace gridwave
