#include "spec/weights/model_weights.h"

#include "spec/weights/torch_file.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <list>
#include <set>

namespace truestep {
namespace {

std::vector<std::string> shardsListedIn(const fs::path& path, const fs::path& extension)
{
    const Json index = readJsonFile(path);
    const Json files = index.is_object() ? index.value("weight_map", Json()) : Json();
    std::set<std::string> names;
    for (const Json& file : files)
        names.insert(file.is_string() ? file.get<std::string>() : "");
    // A name becomes a path in the Hub cache, so it must not lead anywhere else.
    const auto unsafe = [&](const std::string& name) {
        return fs::path(name).extension() != extension || name.find('/') != std::string::npos;
    };
    if (names.empty() || std::ranges::any_of(names, unsafe))
        throw badInput(Message::tr("%1 does not list weights files beside it. Restore it or download it again.")
                           .arg(path.string()),
                       "model");
    return {names.begin(), names.end()};
}

/// The tensors of a folder by their common names. None unless all its weights are there.
class WeightListing {
public:
    using Tensors = std::map<std::string, StoredTensor>;

    WeightListing(const fs::path& folder, const ModelSpec& spec) : m_family(*spec.family)
    {
        const std::vector<std::string> names = weightFiles(folder);
        if (!std::ranges::all_of(names, [&](const std::string& name) { return fs::exists(folder / name); }))
            return;
        m_tensors = gatherWeights<Tensors>(folder, spec, [this](const fs::path& file) {
            Tensors tensors;
            for (const StoredTensor& tensor : parseWeights(m_files.emplace_back(file).bytes(), file))
                tensors[tensor.name] = tensor;
            return tensors;
        });
    }

    bool empty() const { return m_files.empty(); }
    /// Null if it is not there.
    const StoredTensor* find(const std::string& name) const
    {
        const auto found = m_tensors.find(commonWeightName(name, m_family));
        return found == m_tensors.end() ? nullptr : &found->second;
    }
    const Tensors& all() const { return m_tensors; }

private:
    const ModelFamily& m_family;
    std::list<MappedFile> m_files;
    Tensors m_tensors;
};

} // namespace

std::vector<std::string> findWeightFiles(const fs::path& folder, const HasModelFile& has)
{
    for (const std::string whole : {model_file::weights, model_file::torchWeights}) {
        if (has(whole))
            return {whole};
        if (const std::string index = whole + ".index.json"; has(index))
            return shardsListedIn(folder / index, fs::path(whole).extension());
    }
    return {};
}

std::vector<std::string> weightFiles(const fs::path& folder)
{
    const auto has = [&](const std::string& name) { return fs::exists(folder / name); };
    std::vector<std::string> names = findWeightFiles(folder, has);
    for (const char* name : {model_file::adapterWeights, model_file::torchAdapterWeights}) {
        if (!names.empty() && has(model_file::mergedAdapterConfig) && has(name))
            names.emplace_back(name);
    }
    return names;
}

std::string stampOfModel(const fs::path& folder)
{
    std::vector<fs::path> files = descriptionFiles(folder);
    for (const std::string& name : weightFiles(folder))
        files.push_back(folder / name);
    return stampOf(files);
}

std::vector<StoredTensor> parseWeights(std::string_view file, const fs::path& path)
{
    return path.extension() == ".bin" ? parseTorchFile(file, path) : parseSafetensors(file, path);
}

std::string commonWeightName(std::string name, const ModelFamily& family)
{
    const auto drop = [&](std::string_view prefix) {
        if (name.starts_with(prefix))
            name.erase(0, prefix.size());
    };
    drop(adapterPrefix);
    drop(family.prefix);
    if (family.multimodal) {
        // transformers has had two layouts, which differ in where "model." stands.
        drop(family.multimodal->modulePrefix);
        drop("model.");
        if (const size_t head = name.find(".lm_head."); head != std::string::npos)
            name.erase(0, head + 1);
    }
    if (name.ends_with(".gamma") || name.ends_with(".beta"))
        name = name.substr(0, name.rfind('.')) + (name.ends_with(".gamma") ? ".weight" : ".bias");
    // PEFT's name for a weight that it saves beside its adapter.
    if (constexpr std::string_view wrapper = ".base_layer"; name.find(wrapper) != std::string::npos)
        name.erase(name.find(wrapper), wrapper.size());
    return name;
}

bool isOfAnotherModel(const std::string& name, const ModelFamily& family)
{
    return family.multimodal && std::ranges::any_of(family.multimodal->otherModels,
                                                    [&](const char* start) { return name.starts_with(start); });
}

bool mayGoUnused(const std::string& name, const ModelFamily& family)
{
    constexpr std::array heads{"cls.", "pooler.", "classifier.", "score.", "lm_head.", "qa_outputs."};
    constexpr std::array buffers{".attn.bias", ".attn.masked_bias", ".position_ids", ".token_type_ids",
                                 ".rotary_emb.inv_freq"};
    const auto starts = [&](const char* start) { return name.starts_with(start); };
    return isOfAnotherModel(name, family) || std::ranges::any_of(heads, starts) ||
           std::ranges::any_of(family.optionalWeights, starts) ||
           std::ranges::any_of(buffers, [&](const char* buffer) { return name.ends_with(buffer); });
}

std::optional<std::pair<std::string, std::string>>
missingTiedTable(const fs::path& folder, const ModelSpec& spec, const std::function<bool(const std::string&)>& stored)
{
    const std::string head = "lm_head.weight";
    const std::string embedding = commonWeightName(spec.tokenEmbedding, *spec.family);
    if (!spec.family->causal || !spec.config.flag("tie_word_embeddings") || stored(head) == stored(embedding))
        return {};
    const fs::path adapter = folder / model_file::mergedAdapterConfig;
    if (stored(embedding) &&
        (!fs::exists(adapter) || readJsonFile(adapter).value("ensure_weight_tying", Json()) == true))
        return {};
    return stored(head) ? std::pair(embedding, head) : std::pair(head, embedding);
}

Error weightsMismatch(const fs::path& folder, const Message& reason)
{
    return badInput(Message::tr("The weights in %1 do not fit its config.json: %2. Choose a complete, unchanged model.")
                        .arg(folder.string())
                        .arg(reason.text()),
                    "model");
}

double adapterScale(const fs::path& configFile)
{
    Json config = readJsonFile(configFile);
    if (!config.is_object())
        config = Json::object();
    const auto require = [&](const char* key, bool supported) {
        if (!supported)
            throw badInput(Message::tr("%1 sets %2 to %3, which is not supported. Merge the adapter with PEFT, and "
                                       "choose the merged model.")
                               .arg(configFile.string())
                               .arg(key)
                               .arg(jsonText(config[key])),
                           "model");
    };
    require("peft_type", config["peft_type"] == "LORA");
    require("r", config["r"].is_number_unsigned() && config["r"] > 0);
    require("lora_alpha", config["lora_alpha"].is_number());
    for (const char* key : {"use_dora", "lora_bias", "rank_pattern", "alpha_pattern", "layer_replication",
                            "trainable_token_indices", "target_parameters", "alora_invocation_tokens"})
        require(key, config[key].empty() || config[key] == false);
    // The other ways to start an adapter change its base.
    const Json start = config["init_lora_weights"];
    require("init_lora_weights", !start.is_string() || start == "gaussian" || start == "eva" || start == "orthogonal");
    const double rank = config["r"];
    return config["lora_alpha"].get<double>() / (config["use_rslora"] == true ? std::sqrt(rank) : rank);
}

ModelSpec withAdaptersHead(ModelSpec spec, const fs::path& folder)
{
    const fs::path config = folder / model_file::mergedAdapterConfig;
    const Json task = fs::exists(config) ? readJsonFile(config).value("task_type", Json()) : Json();
    if (task != "SEQ_CLS" && task != "TOKEN_CLS")
        return spec;
    const Objective objective = task == "SEQ_CLS" ? Objective::Class : Objective::Tag;
    const WeightListing weights(folder, spec);
    const StoredTensor* head = weights.find(spec.network(objective).logits.module + ".weight");
    if (!head || head->shape.empty() || head->shape[0] == std::ssize(spec.classesFor(objective)))
        return spec;
    spec.savedAs = spec.architecture(objective);
    spec.labelNames = labelNamesIn({{"num_labels", head->shape[0]}});
    return spec;
}

ModelSpec withStoredHead(ModelSpec spec, const fs::path& folder)
{
    if (!spec.tiesEmbeddings)
        return spec;
    const WeightListing weights(folder, spec);
    const std::string module =
        spec.network(spec.family->causal ? Objective::NextToken : Objective::MaskedToken).logits.module;
    const StoredTensor* embedding = weights.find(spec.tokenEmbedding);
    const StoredTensor* head = weights.find(module + ".weight");
    if (weights.find(module + loraDownSuffix))
        spec.tiesEmbeddings = false;
    if (head && embedding && head->bytes.data() != embedding->bytes.data() && head->bytes != embedding->bytes)
        spec.tiesEmbeddings = false;
    return spec;
}

bool lacksTokenHead(const fs::path& folder, const ModelSpec& spec, Objective objective)
{
    const WeightListing weights(folder, spec);
    const bool savedWithout = spec.savedAs != spec.architecture(objective) &&
                              (spec.savedAs.ends_with("Model") || spec.savedAs.ends_with("Classification"));
    return std::ranges::any_of(spec.network(objective).weights, [&](const WeightSpec& weight) {
        return weight.origin == WeightSpec::Origin::Head && weight.columns > 0 &&
               (weights.empty() ? savedWithout : !weights.find(weight.parts[0].name));
    });
}

void requireFittingWeights(const fs::path& folder, const ModelSpec& spec, const RunSettings& settings)
{
    const WeightListing weights(folder, spec);
    if (weights.empty())
        return;
    std::set<std::string> used;
    for (const WeightSpec& weight : spec.network(settings).weights) {
        for (const WeightSpec::Part& part : weight.parts) {
            used.insert(commonWeightName(part.name, *spec.family));
            if (!weight.mustBeStored())
                continue;
            const StoredTensor* stored = weights.find(part.name);
            if (!stored)
                throw weightsMismatch(folder, Message::tr("%1 is missing").arg(part.name));
            if (stored->shape != weight.storedShape(part))
                throw weightsMismatch(folder, Message::tr("%1 is %2, not %3")
                                                  .arg(stored->name)
                                                  .arg(jsonText(stored->shape))
                                                  .arg(jsonText(weight.storedShape(part))));
        }
    }
    for (const auto& [name, stored] : weights.all()) {
        const bool isMergedIn = name.ends_with(loraDownSuffix) || name.ends_with(loraUpSuffix);
        if (!used.contains(name) && !isMergedIn && !mayGoUnused(name, *spec.family))
            throw weightsMismatch(folder, Message::tr("%1 has no place in the model").arg(stored.name));
    }
}

} // namespace truestep
