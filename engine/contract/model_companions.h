#pragma once

#include "contract/token_cache.h"
#include "spec/model_spec.h"

namespace truestep {

/// The files beside a trained model's weights, such that transformers 4 and 5 treat text as the run did.
class ModelCompanions {
public:
    /// `facts` are those of the training data.
    ModelCompanions(const fs::path& baseFolder, const ModelSpec& spec, const RunSettings& settings,
                    const DataFacts& facts);

    /// Also writes `config` under `configName`, with the ids of the tokens that stop and pad.
    void write(const fs::path& folder, Json config, const char* configName) const;

private:
    /// By their paths in the folder.
    std::map<std::string, std::string> m_files;
    std::optional<std::int32_t> m_endToken;
    std::optional<std::int64_t> m_paddingToken;
};

} // namespace truestep
