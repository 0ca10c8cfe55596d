#include "hub/model_source.h"

#include "hub/adapted_model.h"
#include "hub/hub_model.h"
#include "spec/weights/model_weights.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace truestep {
namespace {

/// Of a model or an adapter.
fs::path obtainFolder(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress)
{
    if (std::error_code ignored; fs::is_directory(model, ignored)) {
        fs::path folder = fs::absolute(model);
        const auto has = [&](const std::string& name, bool) { return fs::exists(folder / name); };
        if (const auto lack = gatherParts(folder, parts, {has}))
            throw badInput(lack->arg(model), "model");
        return folder;
    }
    static const QRegularExpression hubId(R"(\A(?!.*(\.\.|--))(\w[\w.-]{0,95}/)?\w[\w.-]{0,95}\z)");
    if (!hubId.match(QString::fromStdString(model)).hasMatch())
        throw badInput(
            Message::tr("\"%1\" is not a folder, and a Hub id looks like distilbert/distilgpt2. Check the path.")
                .arg(model),
            "model");
    return obtainSnapshot(model, parts, options, progress);
}

} // namespace

fs::path obtainModel(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress,
                     const fs::path& knownBase)
{
    fs::path folder = obtainFolder(model, parts, options, progress);
    if (!fs::exists(folder / model_file::adapterConfig))
        return folder;
    // As in transformers, a folder that holds a whole model too is its adapter's base.
    const auto has = [&](const std::string& name) { return fs::exists(folder / name); };
    const std::string named = baseOfAdapter(folder);
    const bool holdsBase =
        folder == fs::absolute(model) && has(model_file::config) && !findWeightFiles(folder, has).empty();
    if (std::error_code ignored; !holdsBase && knownBase.empty() &&
                                 (named.starts_with('.') || named.starts_with('/')) &&
                                 !fs::is_directory(named, ignored))
        throw badInput(Message::tr("The adapter %1 names the folder %2 as its base, which is not there. Correct "
                                   "base_model_name_or_path in its adapter_config.json.")
                           .arg(model)
                           .arg(named),
                       "model");
    const fs::path base =
        holdsBase ? folder : obtainFolder(knownBase.empty() ? named : knownBase.string(), parts, options, progress);
    const fs::path ownCache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString();
    return linkAdaptedModel(folder, base, {options.cache / ".truestep-adapters", ownCache / "truestep" / "adapters"});
}

} // namespace truestep
