#pragma once

#include "core/check/inputs.h"

namespace gridwave {

/// The mistake from the gallery that gives the program's answers on every map, if there is one.
/// `trials` are those so far, with the failure last. It runs the program on further maps.
const Mistake* diagnose(std::vector<Trial> trials, Examiner& examiner, Inputs& inputs);

} // namespace gridwave
