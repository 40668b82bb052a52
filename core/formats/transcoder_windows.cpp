#ifdef _WIN32

#include "core/formats/transcoder.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace gridwave {
namespace {

constexpr UINT utf16 = 1200;
constexpr UINT utf16BigEndian = 1201;

/// By iconv's names, which the manual and the import dialog use. 0 for none.
UINT codePageCalled(std::string name)
{
    std::ranges::transform(name, name.begin(),
                           [](unsigned char sign) { return std::tolower(sign); });
    const UINT chinese = IsValidCodePage(54936) != 0 ? 54936 : 936;
    const std::map<std::string, UINT> named{
        {"utf-8", CP_UTF8},   {"utf-16", utf16}, {"utf-16le", utf16}, {"utf-16be", utf16BigEndian},
        {"gb18030", chinese}, {"gbk", chinese},  {"gb2312", chinese}, {"big5", 950},
        {"shift_jis", 932},   {"euc-kr", 949},   {"koi8-r", 20866},   {"latin1", 28591}};
    if (named.contains(name))
        return named.at(name);
    for (const auto& [prefix, base] :
         {std::pair<std::string_view, UINT>("windows-", 0), {"cp", 0}, {"iso-8859-", 28590}}) {
        if (!name.starts_with(prefix))
            continue;
        const auto page = static_cast<UINT>(base + std::strtoul(&name[prefix.size()], nullptr, 10));
        return IsValidCodePage(page) != 0 ? page : 0;
    }
    return 0;
}

/// Windows converts whole texts, and does not say where one goes wrong. So this takes a character
/// at a time.
class CodePage {
public:
    explicit CodePage(UINT page) : page_(page) {}

    TranscoderStop operator()(std::string_view& bytes, std::string& utf8)
    {
        const bool isWide = page_ == utf16 || page_ == utf16BigEndian;
        while (!bytes.empty()) {
            const std::size_t size = isWide ? wideSizeAt(bytes) : sizeAt(bytes);
            if (bytes.size() < size)
                return TranscoderStop::InACharacter;
            if (!(isWide ? takeWide(bytes.substr(0, size), utf8)
                         : take(bytes.substr(0, size), utf8)))
                return TranscoderStop::AtDamage;
            bytes.remove_prefix(size);
        }
        return TranscoderStop::AtTheEnd;
    }

private:
    std::size_t sizeAt(std::string_view bytes) const
    {
        const auto first = static_cast<unsigned char>(bytes.front());
        if (first < 0x80)
            return 1;
        if (page_ == CP_UTF8)
            return static_cast<std::size_t>(std::clamp(std::countl_one(first), 1, 4));
        if (page_ == 54936)
            return bytes.size() > 1 && bytes[1] >= '0' && bytes[1] <= '9' ? 4 : 2;
        return IsDBCSLeadByteEx(page_, first) != 0 ? 2 : 1;
    }

    wchar_t unitAt(std::string_view bytes) const
    {
        const std::size_t high = page_ == utf16 ? 1 : 0;
        return static_cast<wchar_t>(static_cast<unsigned char>(bytes[high]) << 8U
                                    | static_cast<unsigned char>(bytes[1 - high]));
    }

    std::size_t wideSizeAt(std::string_view bytes) const
    {
        return bytes.size() >= 2 && IS_HIGH_SURROGATE(unitAt(bytes)) ? 4 : 2;
    }

    bool take(std::string_view character, std::string& utf8) const
    {
        std::array<wchar_t, 2> units{};
        const int count = MultiByteToWideChar(page_, MB_ERR_INVALID_CHARS, character.data(),
                                              static_cast<int>(character.size()), units.data(), 2);
        return append({units.data(), static_cast<std::size_t>(count)}, utf8);
    }

    bool takeWide(std::string_view character, std::string& utf8)
    {
        const std::array units{unitAt(character), unitAt(character.substr(character.size() - 2))};
        if (units[0] == 0xFFFE) // A byte-order mark the other way round.
            page_ = page_ == utf16 ? utf16BigEndian : utf16;
        return units[0] == 0xFFFE || units[0] == 0xFEFF
            || append({units.data(), character.size() / 2}, utf8);
    }

    static bool append(std::wstring_view units, std::string& utf8)
    {
        std::array<char, 8> bytes{};
        const int count =
            WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units.data(),
                                static_cast<int>(units.size()), bytes.data(), 8, nullptr, nullptr);
        utf8.append(bytes.data(), static_cast<std::size_t>(count));
        return count > 0;
    }

    UINT page_;
};

} // namespace

Transcoder transcoderFrom(const std::string& encoding)
{
    const UINT page = codePageCalled(encoding);
    return page == 0 ? Transcoder() : CodePage(page);
}

} // namespace gridwave

#endif
