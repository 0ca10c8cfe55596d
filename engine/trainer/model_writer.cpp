#include "trainer/model_writer.h"

#include "trainer/models/model_folder.h"

#include <ATen/ops/empty.h>
#include <nlohmann/json.hpp>

#include <set>

namespace truestep {

namespace {

std::string moduleOf(const std::string& weight)
{
    return weight.substr(0, weight.rfind('.'));
}

/// At no moment is neither on disk.
void replaceFolder(const fs::path& staging, const fs::path& folder)
{
    const fs::path old = folder.string() + ".old";
    fs::remove_all(old);
    if (fs::exists(folder))
        fs::rename(folder, old);
    fs::rename(staging, folder);
    fs::remove_all(old);
}

} // namespace

ModelWriter::ModelWriter(const Job& job, const TaskModel& model, const Group& group, TokenIds endTokens)
    : m_job(job), m_model(model), m_group(group), m_endTokens(std::move(endTokens))
{
}

void ModelWriter::save(const fs::path& folder) const
{
    if (!m_group.leads())
        return collect({});
    const fs::path staging = folder.string() + ".part";
    fs::create_directories(staging);
    if (m_model.lora().rank == 0) {
        SafetensorsWriter file = openWeights(staging);
        collect([&](const std::string&, const Tensor& values) { file.append(values); });
        file.commit();
        writeCompanions(staging, model_file::config);
    } else {
        NamedTensors trained;
        collect([&](const std::string& name, const Tensor& values) { trained[name] = values.cpu().clone(); });
        writeAdapter(m_job.settings.mergeLora ? staging / "adapter" : staging, trained);
        if (m_job.settings.mergeLora)
            writeMerged(staging, trained);
    }
    replaceFolder(staging, folder);
}

void ModelWriter::collect(const Visitor& visit) const
{
    const Parameters& parameters = m_model.parameters();
    const Share& share = parameters.share();
    for (const Bucket& bucket : parameters.buckets()) {
        if (bucket.narrow())
            parameters.shardOf(bucket.gradients).copy_(bucket.master);
        if (bucket.narrow() && share.shards > 1)
            m_group.beginSharingShards(bucket.gradients);
    }
    m_group.finish();

    for (const Parameter& parameter : parameters.list()) {
        const int stage = share.stageOf(parameter.unit);
        if (!parameter.frozen && stage > 0 && stage == share.stage)
            m_group.send(parameter.exact(), 0);
        if (parameter.frozen || !m_group.leads())
            continue;
        const Tensor whole = stage == 0 ? parameter.exact() : at::empty(parameter.shape(), parameters.wide());
        if (stage > 0)
            m_group.receive(whole, stage);
        for (const auto& [name, values] : parameter.split(whole))
            visit(name, values);
    }
    for (const Bucket& bucket : parameters.buckets()) {
        if (bucket.narrow())
            bucket.gradients.zero_();
    }
}

SafetensorsWriter ModelWriter::openWeights(const fs::path& folder) const
{
    NamedList layout;
    for (const Parameter& parameter : m_model.parameters().list()) {
        if (parameter.origin != Parameter::Origin::Adapter)
            std::ranges::copy(parameter.split(at::empty({}, m_model.parameters().wide()).expand(parameter.shape())),
                              std::back_inserter(layout));
    }
    return {folder / model_file::weights, layout};
}

void ModelWriter::writeAdapter(const fs::path& folder, const NamedTensors& trained) const
{
    NamedTensors prefixed;
    std::set<std::string> wholeModules;
    for (const auto& [name, values] : trained) {
        prefixed[std::string(adapterPrefix) + name] = values;
        // PEFT keeps a module named "classifier" as one, with all that is inside it.
        if (!name.ends_with(loraDownSuffix) && !name.ends_with(loraUpSuffix))
            wholeModules.insert(name.starts_with("classifier.") ? "classifier" : moduleOf(name));
    }
    const Objective objective = m_model.objective();
    const std::map<Objective, Json> taskTypes{
        {Objective::Tag, "TOKEN_CLS"}, {Objective::MaskedToken, nullptr}, {Objective::NextToken, "CAUSAL_LM"}};
    const Json config{{"peft_type", "LORA"},
                      {"task_type", labelsWholeTexts(objective) ? "SEQ_CLS" : taskTypes.at(objective)},
                      {"base_model_name_or_path", m_job.settings.model},
                      {"r", m_model.lora().rank},
                      {"lora_alpha", m_model.lora().alpha},
                      {"lora_dropout", 0.0},
                      {"target_modules", m_model.lora().modules},
                      {"modules_to_save", wholeModules.empty() ? Json() : Json(wholeModules)},
                      {"fan_in_fan_out", m_model.spec().family->transposed},
                      {"bias", "none"},
                      {"inference_mode", true}};
    fs::create_directories(folder);
    writeSafetensors(folder / model_file::adapterWeights, prefixed);
    writeFile(folder / model_file::adapterConfig, jsonText(config, 2) + "\n");
    writeCompanions(folder, model_file::adaptedConfig);
}

// From the base model's file, since the device may hold its weights rounded, or only some of them.
void ModelWriter::writeMerged(const fs::path& folder, const NamedTensors& trained) const
{
    StoredWeights base(m_job.modelFolder, *m_model.spec().family);
    SafetensorsWriter file = openWeights(folder);
    for (const Parameter& parameter : m_model.parameters().list()) {
        if (parameter.origin == Parameter::Origin::Adapter)
            continue;
        for (const auto& [name, rows] : parameter.parts) {
            const Tensor values = parameter.frozen
                                      ? base.take(name).to(wideType(m_model.parameters().narrowType()), false, true)
                                      : trained.at(name);
            if (const auto down = trained.find(moduleOf(name) + loraDownSuffix);
                down != trained.end() && parameter.columns > 0)
                (parameter.transposed ? values.t() : values)
                    .addmm_(trained.at(moduleOf(name) + loraUpSuffix), down->second, 1, m_model.lora().scale());
            file.append(values);
        }
    }
    file.commit();
    writeCompanions(folder, model_file::config);
}

void ModelWriter::writeCompanions(const fs::path& folder, const char* configName) const
{
    writeFile(folder / configName, jsonText(m_model.config(), 2) + "\n");
    for (const char* name : model_file::companions) {
        if (fs::exists(m_job.modelFolder / name))
            writeFile(folder / name, MappedFile(m_job.modelFolder / name).bytes());
    }
    if (m_endTokens.empty())
        return;
    // A base model's chat template may end an answer with a token at which the model did not yet stop.
    const fs::path path = folder / model_file::generationConfig;
    Json generation = fs::exists(path) ? readJsonFile(path) : Json::object();
    std::set<Json> ends(m_endTokens.begin(), m_endTokens.end());
    for (const Json& end : generation["eos_token_id"])
        ends.insert(end);
    generation["eos_token_id"] = ends.size() == 1 ? *ends.begin() : Json(ends);
    generation.erase("_from_model_config");
    writeFile(path, jsonText(generation, 2) + "\n");
}

} // namespace truestep
