#pragma once

#include "base/files.h"

#include <QUrl>

namespace truestep {

/// The variables of huggingface_hub that matter here.
struct HubOptions {
    QUrl endpoint;
    fs::path cache;
    QByteArray token;
    bool withholdsToken = false;
    bool offline = false;
    /// The variable that `offline` comes from.
    const char* offlineVariable = "HF_HUB_OFFLINE";
    bool symlinks = true;
    /// Seconds of silence.
    int lookUpTimeout = 10;
    int downloadTimeout = 10;

    static HubOptions fromEnvironment();
};

} // namespace truestep
