#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridwave {

/// Bytes as UTF-8, as far as they were sound.
struct Decoded {
    std::string text;
    bool isWhole = true;
};

/// The system's own call: iconv, or on Windows a code page. Nothing for a name that it lacks.
std::optional<Decoded> transcoded(std::string_view bytes, const std::string& encoding);

/// Every text that users bring passes here. It is UTF-8 unless they or a byte-order mark say
/// otherwise, and then a stray byte is left for the reader to meet.
inline std::optional<Decoded> decoded(std::string_view bytes, const std::string& encoding = {})
{
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return transcoded(bytes.substr(2), bytes.front() == '\xFF' ? "UTF-16LE" : "UTF-16BE");
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return Decoded{std::string(bytes.substr(3))};
    return encoding.empty() ? Decoded{std::string(bytes)} : transcoded(bytes, encoding);
}

} // namespace gridwave
