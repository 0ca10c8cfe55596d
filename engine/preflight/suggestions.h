#pragma once

#include "base/progress.h"
#include "contract/devices.h"
#include "settings/settings.h"

namespace truestep {

struct SuggestedModel {
    /// On the Hub.
    std::string id;
    std::int64_t weights = 0;
    /// Of a run with the default settings, from the size of the data and the kind of device. It may be off by half.
    double seconds = 0;
    Message remark;
};

struct ModelSuggestions {
    Task task{};
    bool english = true;
    /// The first is the largest that takes only minutes, or else the quickest.
    std::vector<SuggestedModel> models;
};

/// For the settings' training files. It blocks, and needs no network.
ModelSuggestions suggestModels(const RunSettings& settings, const Devices& devices, const Progress& progress);

} // namespace truestep
