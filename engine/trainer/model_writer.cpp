#include "trainer/model_writer.h"

#include "trainer/weights/model_folder.h"

#include <nlohmann/json.hpp>

#include <set>

namespace truestep {

namespace {

std::string moduleOf(const std::string& weight)
{
    return weight.substr(0, weight.rfind('.'));
}

} // namespace

ModelWriter::ModelWriter(const Job& job, const TaskModel& model, const Group& group, const WorkerHooks& hooks,
                         const DataFacts& facts)
    : m_job(job), m_model(model), m_group(group), m_hooks(hooks)
{
    if (!group.leads())
        return;
    m_companions.emplace(job.modelFolder, model.spec(), job.settings, facts);
    if (model.lora().rank > 0 && (job.settings.mergeLora || std::holds_alternative<Merging>(job.work)))
        m_base.emplace(job.modelFolder, model.spec());
}

Progress ModelWriter::heartbeat() const
{
    return {.observer = [this](const Activity&) { m_hooks.report(saving()); }};
}

void ModelWriter::save(const WeightSet& target, bool merged) const
{
    if (!m_group.leads())
        return write({}, false);
    const StagedFolder staged(target.folder);
    write(staged.path(), merged);
    WeightSet::seal(staged.path(), target.step, heartbeat());
    staged.commit();
}

void ModelWriter::publish(const WeightSet& source, const fs::path& folder) const
{
    if (!merges())
        return source.duplicateAs(folder, heartbeat());
    const StagedFolder staged(folder);
    source.linkInto(staged.path() / model_file::adapterFolder);
    NamedTensors trained;
    for (const auto& [name, values] : readTensors(source.folder / model_file::adapterWeights))
        trained[name.substr(adapterPrefix.size())] = values;
    writeMerged(staged.path(), trained);
    WeightSet::seal(staged.path(), source.step, heartbeat());
    staged.commit();
}

void ModelWriter::write(const fs::path& folder, bool merged) const
{
    if (!m_group.leads())
        return collect({});
    if (m_model.lora().rank == 0) {
        SafetensorsWriter file = openWeights(folder);
        collect([&](const std::string&, const Tensor& values) { file.append(values); });
        file.commit();
        return writeCompanions(folder, model_file::config);
    }
    NamedTensors trained;
    collect([&](const std::string& name, const Tensor& values) { trained[name] = values.cpu().clone(); });
    writeAdapter(merged ? folder / model_file::adapterFolder : folder, trained);
    if (merged)
        writeMerged(folder, trained);
}

void ModelWriter::collect(const NamedVisitor& visit) const
{
    collectPlane(m_model.parameters(), m_group, mastersOf(m_model.parameters()),
                 [&](const std::string& name, const Tensor& values) {
                     m_hooks.report(saving());
                     if (!std::isfinite(values.sum().item().toDouble()))
                         throw Diverged();
                     visit(name, values);
                 });
}

SafetensorsWriter ModelWriter::openWeights(const fs::path& folder) const
{
    return {folder / model_file::weights, layoutOf(m_model.parameters(), [](const Parameter& each) {
                return each.origin != Parameter::Origin::Adapter;
            })};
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
    const char* task = infoOf(m_model.objective()).peftTask;
    const Json config{{"peft_type", "LORA"},
                      {"task_type", task ? Json(task) : Json()},
                      {"base_model_name_or_path", m_job.settings.model},
                      {"r", m_model.lora().rank},
                      {"lora_alpha", m_model.lora().alpha},
                      {"lora_dropout", m_model.lora().dropout},
                      {"target_modules", m_model.lora().modules},
                      {"modules_to_save", wholeModules.empty() ? Json() : Json(wholeModules)},
                      {"fan_in_fan_out", std::ranges::any_of(m_model.network().weights, &WeightSpec::transposed)},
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
    StoredWeights base = m_base.value().weights();
    SafetensorsWriter file = openWeights(folder);
    for (const Parameter& parameter : m_model.parameters().list()) {
        if (parameter.origin == Parameter::Origin::Adapter)
            continue;
        for (const auto& [name, rows] : parameter.parts) {
            const Tensor values =
                parameter.frozen
                    ? base.take(name, parameter.transposed).to(wideType(m_model.parameters().narrowType()), false, true)
                    : trained.at(name);
            if (const auto down = trained.find(moduleOf(name) + loraDownSuffix);
                down != trained.end() && parameter.columns > 0)
                (parameter.transposed ? values.t() : values)
                    .addmm_(trained.at(moduleOf(name) + loraUpSuffix), down->second, 1, m_model.lora().scale());
            m_hooks.report(saving());
            file.append(values);
        }
    }
    m_base.value().requireUnchanged();
    file.commit();
    writeCompanions(folder, model_file::config);
}

void ModelWriter::writeCompanions(const fs::path& folder, const char* configName) const
{
    m_companions.value().write(folder, m_model.config(), configName);
}

} // namespace truestep
