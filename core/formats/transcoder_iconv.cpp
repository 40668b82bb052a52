#ifndef _WIN32

#include "core/formats/transcoder.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <memory>

namespace gridwave {

Transcoder transcoderFrom(const std::string& encoding)
{
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (opened == iconv_t(-1)) // NOLINT: that is how it says no.
        return {};
    return [state = std::shared_ptr<std::remove_pointer_t<iconv_t>>(opened, iconv_close)](
               std::string_view& bytes, std::string& utf8) {
        char* in = const_cast<char*>(bytes.data()); // It is never written to.
        std::size_t left = bytes.size();
        int fault = E2BIG;
        while (left > 0 && fault == E2BIG) {
            std::array<char, 4096> piece;
            char* out = piece.data();
            std::size_t room = piece.size();
            fault = iconv(state.get(), &in, &left, &out, &room) == std::string::npos ? errno : 0;
            utf8.append(piece.data(), out);
        }
        bytes.remove_prefix(bytes.size() - left);
        return left == 0      ? TranscoderStop::AtTheEnd
            : fault == EINVAL ? TranscoderStop::InACharacter
                              : TranscoderStop::AtDamage;
    };
}

} // namespace gridwave

#endif
