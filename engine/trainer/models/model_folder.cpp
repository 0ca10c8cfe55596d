#include "trainer/models/model_folder.h"

#include "core/error.h"

#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <nlohmann/json.hpp>

#include <numbers>

namespace truestep {
namespace {

Tensor normalNoise(at::IntArrayRef shape, RandomKey key)
{
    Tensor noise = at::empty(shape, at::kDouble);
    auto* values = static_cast<double*>(noise.data_ptr());
    at::parallel_for(0, noise.numel(), 4096, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t i = begin; i < end; ++i) {
            const RandomKey element = key.with(i);
            values[i] = std::sqrt(-2 * std::log(element.uniform())) *
                        std::cos(2 * std::numbers::pi * element.with(0).uniform());
        }
    });
    return noise;
}

/// Checkpoints differ in whether they carry the prefix, and old ones call a norm's weights gamma and beta.
std::string commonName(std::string name, std::string_view prefix)
{
    if (name.starts_with(prefix))
        name.erase(0, prefix.size());
    if (name.ends_with(".gamma") || name.ends_with(".beta"))
        name = name.substr(0, name.rfind('.')) + (name.ends_with(".gamma") ? ".weight" : ".bias");
    return name;
}

/// Another task's head, or a buffer that old checkpoints stored.
bool mayGoUnused(const std::string& name)
{
    constexpr std::array heads{"cls.",
                               "pooler.",
                               "classifier.",
                               "pre_classifier.",
                               "vocab_transform.",
                               "vocab_layer_norm.",
                               "vocab_projector.",
                               "qa_outputs.",
                               "score.",
                               "lm_head.",
                               "multiple_choice_head."};
    constexpr std::array buffers{".attn.bias", ".attn.masked_bias", ".position_ids", ".token_type_ids"};
    return std::ranges::any_of(heads, [&](const char* head) { return name.starts_with(head); }) ||
           std::ranges::any_of(buffers, [&](const char* buffer) { return name.ends_with(buffer); });
}

NamedTensors readWeights(const fs::path& folder, const ModelFamily& family)
{
    const auto files =
        fs::exists(folder / model_file::weights) ? std::vector<std::string>{model_file::weights} : weightShards(folder);
    NamedTensors tensors;
    for (const std::string& file : files) {
        for (const auto& [name, tensor] : readSafetensors(folder / file))
            tensors[commonName(name, family.prefix)] = tensor;
    }
    return tensors;
}

} // namespace

void drawWeights(const Parameters& parameters, RandomKey key, bool headOnly)
{
    const NamedTensors views = parameters.named();
    for (const Parameter& parameter : parameters.list()) {
        if (headOnly && !parameter.inHead)
            continue;
        parameter.value.fill_(parameter.initialMean);
        for (const std::string& name : parameter.names) {
            if (const Tensor& view = views.at(name); parameter.initialDeviation > 0)
                view.copy_(normalNoise(view.sizes(), key.with(name)).mul_(parameter.initialDeviation));
        }
    }
    parameters.refreshNarrow();
}

void loadWeights(const Parameters& parameters, const fs::path& folder, const ModelFamily& family,
                 const std::string& skipped)
{
    const auto mismatch = [&](const Message& reason) {
        return badInput(
            Message::tr("The weights in %1 do not fit its config.json: %2. Choose a complete, unchanged model.")
                .arg(folder.string())
                .arg(reason.text()),
            "model");
    };
    NamedTensors stored = readWeights(folder, family);
    const NamedTensors views = parameters.named();
    for (const Parameter& parameter : parameters.list()) {
        for (const std::string& name : parameter.names) {
            const auto found = stored.extract(commonName(name, family.prefix));
            if (!found && !parameter.inHead)
                throw mismatch(Message::tr("%1 is missing").arg(name));
            if (!found || name.starts_with(skipped + "."))
                continue;
            const Tensor& view = views.at(name);
            if (found.mapped().sizes() != view.sizes() || !found.mapped().is_floating_point())
                throw mismatch(Message::tr("%1 is %2, not %3")
                                   .arg(name)
                                   .arg(c10::str(found.mapped().scalar_type(), found.mapped().sizes()))
                                   .arg(c10::str(view.scalar_type(), view.sizes())));
            view.copy_(found.mapped());
        }
    }
    for (const auto& [name, tensor] : stored) {
        if (!mayGoUnused(name))
            throw mismatch(Message::tr("%1 has no place in the model").arg(name));
    }
    parameters.refreshNarrow();
}

void saveModel(const Parameters& parameters, const fs::path& baseFolder, const Json& configChanges,
               const fs::path& folder)
{
    const fs::path staging = folder.string() + ".part";
    fs::create_directories(staging);
    writeSafetensors(staging / model_file::weights, parameters.named());

    Json config = readJsonFile(baseFolder / model_file::config);
    // Replaced whole: a merge would keep the base's labels beside the new ones.
    for (const char* key : {"id2label", "label2id", "num_labels", "_num_labels", "problem_type", "_name_or_path"})
        config.erase(key);
    config.merge_patch(configChanges);
    // transformers 4 and 5 spell it differently.
    config["dtype"] = parameters.values().scalar_type() == at::kDouble ? "float64" : "float32";
    config["torch_dtype"] = Json(config["dtype"]);
    writeFile(staging / model_file::config, jsonText(config, 2) + "\n");
    for (const char* name : model_file::companions) {
        if (fs::exists(baseFolder / name))
            writeFile(staging / name, MappedFile(baseFolder / name).bytes());
    }
    fs::remove_all(folder);
    fs::rename(staging, folder);
}

} // namespace truestep
