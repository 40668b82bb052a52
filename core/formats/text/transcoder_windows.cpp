#ifdef _WIN32

#include "core/formats/text/decoding.h"

#include <windows.h>

#include <algorithm>
#include <cstring>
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

std::wstring unitsOf(std::string_view bytes, UINT page)
{
    std::wstring units(bytes.size(), L'\0');
    if (page != utf16 && page != utf16BigEndian) {
        const auto size = static_cast<int>(bytes.size());
        units.resize(static_cast<std::size_t>(MultiByteToWideChar(
            page, MB_ERR_INVALID_CHARS, bytes.data(), size, units.data(), size)));
        return units;
    }
    units.resize(bytes.size() / 2);
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    if (page == utf16BigEndian)
        std::ranges::transform(units, units.begin(), _byteswap_ushort);
    return units;
}

} // namespace

std::optional<Decoded> transcoded(std::string_view bytes, const std::string& encoding)
{
    const UINT page = codePageCalled(encoding);
    if (page == 0)
        return std::nullopt;
    const std::wstring units = unitsOf(bytes, page);
    std::string text(3 * units.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, units.data(), static_cast<int>(units.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return Decoded{std::move(text), units.empty() == bytes.empty()};
}

} // namespace gridwave

#endif
