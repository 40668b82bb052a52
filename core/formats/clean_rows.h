#pragma once

#include "core/formats/rows.h"

namespace gridwave {

/// The short cut: takes the announced rows straight from the bytes, if they are a
/// finished map written just as we would write it. Otherwise it takes nothing, and the careful
/// reading finds out what they are.
std::optional<Map> takeCleanRows(LineReader& reader, const Header& header, Recogniser& recogniser);

} // namespace gridwave
