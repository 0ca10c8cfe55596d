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
    : m_job(job), m_model(model), m_group(group), m_hooks(hooks),
      m_merges(model.lora().rank > 0 && (job.settings.mergeLora || std::holds_alternative<Merging>(job.work)))
{
    if (!group.leads())
        return;
    m_companions.emplace(job.modelFolder, model.spec(), job.settings, facts);
    if (m_merges || (model.spec().family->multimodal && model.lora().rank == 0 && !job.settings.fromScratch))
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
        trained[commonName(name)] = values;
    writeMerged(staged.path(), trained);
    WeightSet::seal(staged.path(), source.step, heartbeat());
    staged.commit();
}

void ModelWriter::write(const fs::path& folder, bool merged) const
{
    if (!m_group.leads())
        return collect({});
    if (m_model.lora().rank == 0) {
        return writeWeights(folder, [this](SafetensorsWriter& file) {
            collect([&](const std::string&, const Tensor& values) { file.append(values); });
        });
    }
    NamedTensors trained;
    collect([&](const std::string& name, const Tensor& values) { trained[name] = values.cpu().clone(); });
    writeAdapter(merged ? folder / model_file::adapterFolder : folder, trained);
    if (!merged)
        return;
    NamedTensors byCommonName;
    for (const auto& [name, values] : trained)
        byCommonName[commonName(name)] = values;
    writeMerged(folder, byCommonName);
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

void ModelWriter::writeWeights(const fs::path& folder, const std::function<void(SafetensorsWriter&)>& appendOwn) const
{
    NamedList layout =
        layoutOf(m_model.parameters(), [](const Parameter& each) { return each.origin != Parameter::Origin::Adapter; });
    const NamedList others = m_base ? m_base->weights().ofOtherModels() : NamedList();
    layout.insert(layout.end(), others.begin(), others.end());
    SafetensorsWriter file(folder / model_file::weights, layout);
    appendOwn(file);
    for (const auto& [name, values] : others) {
        m_hooks.report(saving());
        file.append(values);
    }
    if (m_base)
        m_base->requireUnchanged();
    file.commit();
    writeCompanions(folder, model_file::config);
}

std::string ModelWriter::nameInPeft(const std::string& name) const
{
    const ModelFamily& family = *m_model.spec().family;
    const bool moves = family.multimodal && name.starts_with(family.prefix);
    return std::string(adapterPrefix) + (moves ? family.multimodal->modulePrefix + commonName(name) : name);
}

Json ModelWriter::targetModules() const
{
    const auto& multimodal = m_model.spec().family->multimodal;
    if (!multimodal)
        return m_model.lora().modules;
    // A list would match the other models' modules too. PEFT takes a text as a regular expression.
    std::string choices;
    for (const std::string& module : m_model.lora().modules)
        choices += (choices.empty() ? "" : "|") + module;
    return std::string(multimodal->modulePrefix) + ".*\\.(" + choices + ")";
}

void ModelWriter::writeAdapter(const fs::path& folder, const NamedTensors& trained) const
{
    NamedTensors prefixed;
    std::set<std::string> wholeModules;
    for (const auto& [name, values] : trained) {
        prefixed[nameInPeft(name)] = values;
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
                      {"target_modules", targetModules()},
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
    const auto merged = [&](const Parameter& parameter, const std::string& name) {
        if (!parameter.frozen)
            return trained.at(name);
        Tensor values =
            base.take(name, parameter.transposed).to(wideType(m_model.parameters().narrowType()), false, true);
        if (const auto down = trained.find(moduleOf(name) + loraDownSuffix);
            down != trained.end() && parameter.columns > 0)
            (parameter.transposed ? values.t() : values)
                .addmm_(trained.at(moduleOf(name) + loraUpSuffix), down->second, 1, m_model.lora().scale());
        return values;
    };
    writeWeights(folder, [&](SafetensorsWriter& file) {
        for (const Parameter& parameter : m_model.parameters().list()) {
            if (parameter.origin == Parameter::Origin::Adapter)
                continue;
            for (const auto& [name, rows] : parameter.parts) {
                m_hooks.report(saving());
                file.append(merged(parameter, commonName(name)));
            }
        }
    });
}

void ModelWriter::writeCompanions(const fs::path& folder, const char* configName) const
{
    m_companions.value().write(folder, m_model.config(), configName);
}

} // namespace truestep
