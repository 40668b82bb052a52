#pragma once

#include "core/formats/diagnostic.h"

namespace gridwave {

/// What follows a cause, in English, with %1 where the options go.
const char* optionsClause();

/// That clause or its translation, filled in. Empty if no option would settle the diagnostic.
std::string optionsClauseOf(const Diagnostic& diagnostic, std::string_view clause);

} // namespace gridwave
