// Checkpoints as the Hub has them, and damaged ones.
#include "tests/trainer/harness.h"
#include "tests/trainer/in_process.h"

#include <ATen/ops/ones.h>

#include <regex>

namespace truestep::checks {
namespace {

NamedTensors weightsLoadedFrom(const Reference& reference, const fs::path& folder)
{
    Job job = reference.job({{"precision", "fp32"}});
    job.modelFolder = folder;
    return InProcess(job, at::kCPU).named();
}

/// The reference's config, with these weights.
fs::path folderWith(const Reference& reference, const NamedTensors& weights)
{
    fs::path folder = scratchFolder();
    fs::copy(reference.folder / model_file::config, folder);
    if (!weights.empty())
        writeSafetensors(folder / model_file::weights, weights);
    return folder;
}

void requireRefusal(const Reference& reference, const fs::path& folder, const std::string& cause)
{
    try {
        weightsLoadedFrom(reference, folder);
    } catch (const Error& error) {
        return require(error.kind() == Error::Kind::BadInput &&
                           std::string(error.what()).find(cause) != std::string::npos,
                       error.what());
    }
    require(false, "accepted, although: " + cause);
}

void checkOldNames(const Reference& reference, const NamedTensors& stored)
{
    NamedTensors renamed{{"h.0.attn.bias", at::ones({1, 1, 4, 4})},
                         {"embeddings.position_ids", at::ones({1, 4}, at::kLong)},
                         {"cls.seq_relationship.bias", at::ones({4})}};
    for (const auto& [name, tensor] : stored) {
        std::string old = std::regex_replace(name, std::regex("^(bert|distilbert|roberta|transformer|model)\\."), "");
        old = std::regex_replace(old, std::regex("LayerNorm.weight"), "LayerNorm.gamma");
        renamed[std::regex_replace(old, std::regex("LayerNorm.bias"), "LayerNorm.beta")] = tensor;
    }
    requireSameWeights(weightsLoadedFrom(reference, folderWith(reference, renamed)), stored, 0,
                       reference.name + " with old names");
}

void checkShards(const Reference& reference, const NamedTensors& stored)
{
    std::map<std::string, NamedTensors> shards;
    Json index;
    for (const auto& [name, tensor] : stored) {
        const std::string shard = "part-" + std::to_string(name.size() % 3) + ".safetensors";
        shards[shard][name] = tensor;
        index["weight_map"][name] = shard;
    }
    const fs::path folder = folderWith(reference, {});
    writeFile(folder / "model.safetensors.index.json", index.dump());
    for (const auto& [shard, tensors] : shards)
        writeSafetensors(folder / shard, tensors);
    requireSameWeights(weightsLoadedFrom(reference, folder), stored, 0, reference.name + " in shards");
}

void checkDamage(const Reference& reference, const NamedTensors& stored)
{
    const std::string name = std::ranges::find_if(stored, [](const auto& entry) {
                                 return entry.first.find(".0.") != std::string::npos;
                             })->first;
    NamedTensors changed = stored;
    changed[name] = at::ones({5});
    requireRefusal(reference, folderWith(reference, changed), name + " is Float[5]");
    changed.erase(name);
    requireRefusal(reference, folderWith(reference, changed), name + " is missing");
    changed = stored;
    changed["layer.9.weight"] = at::ones({5});
    requireRefusal(reference, folderWith(reference, changed), "layer.9.weight has no place");

    const std::string bytes(MappedFile(reference.folder / model_file::weights).bytes());
    const fs::path folder = folderWith(reference, {});
    for (const std::string& damaged :
         {std::string(), bytes.substr(0, 100), bytes.substr(0, bytes.size() - 1),
          bytes.substr(0, 8) + "?" + bytes.substr(9), std::string("version https://git-lfs.github.com/spec/v1")}) {
        writeFile(folder / model_file::weights, damaged);
        requireRefusal(reference, folder, "is damaged");
    }
}

/// The text model as the part of a checkpoint with a vision tower, whose names start in these two ways.
fs::path multimodalFolder(const Reference& text, const std::string& textPrefix, const std::string& otherPrefix,
                          const at::Tensor& tower)
{
    NamedTensors weights{{otherPrefix + "vision_tower.patches.weight", tower}};
    for (const auto& [name, tensor] : readTensors(text.folder / model_file::weights))
        weights[textPrefix + name.substr(std::string_view("model.").size())] = tensor;
    fs::path folder = folderWith(text, weights);
    writeFile(folder / model_file::config,
              Json{{"model_type", "gemma3"}, {"text_config", text.expected["config"]}}.dump());
    return folder;
}

const Check multimodalIsSavedWhole("multimodal", [] {
    const Reference text("gemma3_text", "causal_lm");
    const at::Tensor tower = at::ones({3, 5}, at::kBFloat16).cumsum(1);
    for (const auto& [textPrefix, otherPrefix] :
         {std::pair{"language_model.model.", ""}, {"model.language_model.", "model."}}) {
        Job job = text.job();
        job.modelFolder = multimodalFolder(text, textPrefix, otherPrefix, tower);
        const Outcome whole = train(job);
        requireLossesOf(text, whole, 1e-9, textPrefix);
        require(whole.weights.contains("language_model.model.norm.weight") &&
                    whole.weights.at("vision_tower.patches.weight").equal(tower),
                "the model must be saved whole, under the Hub's names");

        job.settings.loraRank = 2;
        require(train(job).weights.contains("base_model.model.model.language_model.layers.0.mlp.up_proj.lora_A.weight"),
                "an adapter must have the names of transformers' modules");
        job.settings.mergeLora = true;
        const NamedTensors merged = train(job).weights;
        const std::string adapted = "layers.0.mlp.up_proj.weight";
        require(
            merged.at("vision_tower.patches.weight").equal(tower) &&
                !merged.at("language_model.model." + adapted)
                     .allclose(readTensors(text.folder / model_file::weights).at("model." + adapted).to(at::kDouble)),
            "a merged model must have its adapter, and its vision tower");
    }
});

const Check loadsAndRefuses("weights", [] {
    for (const Reference& reference : Reference::all()) {
        if (!reference.name.ends_with("_lm") && !reference.name.ends_with(" classification"))
            continue;
        const NamedTensors stored = readTensors(reference.folder / model_file::weights);
        checkOldNames(reference, stored);
        checkShards(reference, stored);
        checkDamage(reference, stored);
    }
    const Reference bert("bert", "classification");
    const NamedTensors stored = readTensors(bert.folder / model_file::weights);
    const TaskModel renamed(bert.job({{"precision", "fp32"}}), {"cat", "dog", "eel"}, 0, at::kCPU);
    NamedTensors other;
    for (const Parameter& parameter : renamed.parameters().list())
        other[parameter.parts[0].name] = parameter.value;
    require(!other.at("classifier.weight").equal(stored.at("classifier.weight")),
            "a head for other classes must start afresh");
    require(other.at("bert.pooler.dense.weight").equal(stored.at("bert.pooler.dense.weight")), "the pooler must stay");
});

} // namespace
} // namespace truestep::checks
