#pragma once

#include "base/error.h"

namespace truestep {

/// The Hub did not answer, or the connection broke. Trying again may help.
struct HubUnreachable : Error {
    explicit HubUnreachable(Message message) : Error(Kind::Failure, std::move(message), "model") {}
};

/// The Hub has no such model, or none that this user may read.
struct HubDenied : Error {
    explicit HubDenied(Message message) : Error(Kind::BadInput, std::move(message), "model") {}
};

struct CacheReadOnly : Error {
    explicit CacheReadOnly(Message message) : Error(Kind::Failure, std::move(message), "model") {}
};

} // namespace truestep
