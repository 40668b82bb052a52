#ifndef _WIN32

#include "core/formats/text/decoding.h"

#include <iconv.h>

namespace gridwave {

std::optional<Decoded> transcoded(std::string_view bytes, const std::string& encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (converter == iconv_t(-1)) // NOLINT: that is how it says no.
        return std::nullopt;
    std::string text(3 * bytes.size(), '\0');   // No byte spells more.
    char* in = const_cast<char*>(bytes.data()); // It is never written to.
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return Decoded{std::move(text), left == 0};
}

} // namespace gridwave

#endif
