#include "core/formats/text/look_alikes.h"

#include <array>

namespace gridwave {
namespace {

/// Characters that all stand for one plain form.
struct LookAlikes {
    std::string_view plain;
    std::u32string_view characters;
};

// Greek and Cyrillic letters are escaped, because on the page they are the Latin ones.
// U+04BB and U+062D are what 一 and 丨 in GBK spell when a line happens to be valid UTF-8 too.
constexpr std::array lookAlikes{
    LookAlikes{" ",
               U"\t\v\f\x1A\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"
               U"\u200A\u202F\u205F\u3000"},
    LookAlikes{"", U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF"},
    LookAlikes{".", U"。｡·•∙⋅・･․‧﹒"},
    LookAlikes{"..", U"‥"},
    LookAlikes{"...", U"…⋯"},
    LookAlikes{"-", U"‐‑‒–—―−﹣﹘─━ー一\u04BB"},
    LookAlikes{"|", U"¦ǀ∣│┃丨︱￨\u062D"},
    LookAlikes{"*", U"∗⁎✱✳﹡"},
    LookAlikes{"#", U"♯﹟"},
    LookAlikes{"A", U"\u0391\u0410\u0430"},
    LookAlikes{"B", U"\u0392\u0412"},
    LookAlikes{"E", U"\u0395\u0415\u0435"},
    LookAlikes{"O", U"〇○◯\u039F\u03BF\u041E\u043E"},
    LookAlikes{"S", U"\u0405\u0455"},
    LookAlikes{"T", U"\u03A4\u0422"},
    LookAlikes{"X", U"×✕\u03A7\u0425\u0445"},
};

/// Printable ASCII from the space on, with capitals in place of small letters.
constexpr std::string_view capitalised =
    " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ{|}~";

} // namespace

std::string_view plainFormOf(char32_t character)
{
    if (character >= U'！' && character <= U'～')
        character -= U'！' - U'!';
    if (character >= U' ' && character <= U'~')
        return capitalised.substr(character - U' ', 1);
    for (const LookAlikes& group : lookAlikes) {
        if (group.characters.find(character) != std::u32string_view::npos)
            return group.plain;
    }
    return {&foreignCharacter, 1};
}

} // namespace gridwave
