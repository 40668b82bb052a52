#pragma once

#include "core/formats/transcoder.h"

#include <string>
#include <string_view>

namespace gridwave {

constexpr char32_t replacementCharacter = 0xFFFD;

/// The iconv name under which GBK is read: its superset.
constexpr auto gbk = "GB18030";

void appendUtf8(std::string& text, char32_t character);

/// Removes the first character of a non-empty text. A damaged one gives `replacementCharacter`
/// and loses one byte.
char32_t takeUtf8(std::string_view& text);

std::u32string charactersOf(std::string_view utf8);
std::string utf8Of(std::u32string_view characters);

bool isAscii(std::string_view text);
bool isUtf8(std::string_view text);

/// Whether a whole text is sound as GBK, and not as UTF-8.
bool isGbk(std::string_view text);

/// Turns the bytes of one encoding into UTF-8.
class Converter {
public:
    /// Throws `ReadError` for a name that the system does not know. After damage, conversion goes
    /// on `unitBytes` further on.
    explicit Converter(const std::string& encoding, std::size_t unitBytes = 1);

    /// Converts the whole characters at the front of `bytes` and removes them, leaving a part of
    /// one for the next call. Damage gives `replacementCharacter`.
    std::string take(std::string& bytes);
    /// The same for bytes that nothing follows.
    std::string convert(std::string bytes);

    bool hasMetDamage() const { return hasMetDamage_; }

private:
    void markDamage(std::string& text);

    Transcoder transcode_;
    std::size_t unitBytes_;
    bool hasMetDamage_ = false;
};

} // namespace gridwave
