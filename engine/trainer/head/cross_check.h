#pragma once

#include "trainer/head/state_reader.h"

namespace truestep {

/// Reports a `Predicted` for each example of a task with one class or number a text, in any order. It comes from a
/// linear model of the body's mean output that has not seen that example, so a wrong label cannot be learnt by heart.
void crossCheck(const StateReader& reader, const Dataset& data);

} // namespace truestep
