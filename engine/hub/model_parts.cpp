#include "hub/model_parts.h"

#include "spec/weights/model_weights.h"

namespace truestep {
namespace {

void gatherCompanions(const ModelFileSource& source)
{
    // These come first, so that a snapshot with the rest of its tokenizer has them too.
    source.fetchNamedTemplates();
    for (const char* name : model_file::companions)
        source.has(name, true);
    for (const char* name : model_file::sentencePieceModels)
        source.has(name, true);
    if (source.has(model_file::tokenizer, true))
        return;
    for (const char* name : model_file::vocabularies)
        source.has(name, true);
}

std::optional<Message> gatherAdapter(ModelParts parts, const ModelFileSource& source)
{
    source.has(model_file::adaptedConfig, true);
    gatherCompanions(source);
    const bool download = parts == ModelParts::All;
    if (parts == ModelParts::ConfigAndTokenizer || source.has(model_file::adapterWeights, download) ||
        source.has(model_file::torchAdapterWeights, download))
        return {};
    return Message::tr("%1 has an adapter_config.json, but not the adapter's weights. Download or copy it again.");
}

} // namespace

std::optional<Message> gatherParts(const fs::path& folder, ModelParts parts, const ModelFileSource& source)
{
    const bool hasConfig = source.has(model_file::config, true);
    if (source.has(model_file::adapterConfig, true))
        return gatherAdapter(parts, source);
    if (!hasConfig)
        return Message::tr("%1 has no config.json. Choose a folder that transformers saved.");
    // This refuses an unsupported model before anything large is fetched.
    if (readModelSpec(folder).family->multimodal) {
        for (const char* name : model_file::processors)
            source.has(name, true);
    }
    gatherCompanions(source);
    if (parts == ModelParts::ConfigAndTokenizer)
        return {};
    const auto hasWeights = [&](const std::string& name) {
        return source.has(name, parts == ModelParts::All || name.ends_with(".json"));
    };
    const std::vector<std::string> files = findWeightFiles(folder, hasWeights);
    if (files.empty())
        return Message::tr(
            "%1 has neither model.safetensors nor pytorch_model.bin. Save it again with transformers, or "
            "set from_scratch to true to train from random weights.");
    if (!std::ranges::all_of(files, hasWeights))
        return Message::tr("%1 lacks a file that the index of its weights lists. Download or copy it again.");
    return {};
}

} // namespace truestep
