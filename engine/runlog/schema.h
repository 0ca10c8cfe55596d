#pragma once

#include "runlog/database.h"
#include "runlog/home.h"

namespace truestep {

/// Opens the log, creating or migrating it. A log from a newer release is refused untouched.
Database openRunLog(const Home& home);

} // namespace truestep
