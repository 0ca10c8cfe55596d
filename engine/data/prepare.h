#pragma once

#include "base/progress.h"
#include "settings/settings.h"
#include "spec/model_spec.h"

namespace truestep {

struct DataRequest {
    std::vector<fs::path> files;
    /// With `max_length` resolved.
    RunSettings settings;
    fs::path modelFolder;
    ModelSpec spec;
    /// For an evaluation file, the classes of the training file. No others may occur.
    std::vector<std::string> classes;
    /// The rows are to be answered, so they need no labels.
    bool forPrediction = false;
    /// The settings name the columns that a run found in its first file, which its other files may lack.
    bool continuesRun = false;
    /// The model is a decoder that learned each tag at its word's first token, even where that is only a space.
    bool tagsSpaces = false;
};

/// The files' token cache in `cacheFolder`, made unless it is there. Its name is a hash of the content, the
/// tokenizer and the settings that shape it.
fs::path prepareData(const DataRequest& request, const fs::path& cacheFolder, const Progress& progress);

/// The tokens that end an answer of the request's model.
std::vector<std::int32_t> endTokensOf(const DataRequest& request);

Error changedWhileRead(const fs::path& file);

} // namespace truestep
