#include "hub/adapted_model.h"

#include "spec/tokenizer_files/effective_tokenizer.h"
#include "spec/weights/model_weights.h"

#include <QCryptographicHash>

namespace truestep {
namespace {

std::map<std::string, fs::path> filesOfAdaptedModel(const fs::path& adapter, const fs::path& base)
{
    std::map<std::string, fs::path> files{{model_file::mergedAdapterConfig, adapter / model_file::adapterConfig}};
    const auto take = [&](const fs::path& folder, const std::string& name) {
        if (fs::exists(folder / name))
            files.emplace(name, folder / name);
    };
    files[model_file::config] = modelConfigFile(fs::exists(modelConfigFile(adapter)) ? adapter : base);
    for (const std::string& name : companionsIn(adapter))
        take(adapter, name);
    take(adapter, model_file::baseRecord);
    // The files of two tokenizers must not mix.
    for (const std::string& name : companionsIn(base)) {
        if (!hasTokenizer(adapter) || name == model_file::generationConfig)
            take(base, name);
    }
    take(adapter, fs::exists(adapter / model_file::adapterWeights) ? model_file::adapterWeights
                                                                   : model_file::torchAdapterWeights);
    const auto takeFromBase = [&](const std::string& name) {
        take(base, name);
        return files.contains(name);
    };
    std::ranges::for_each(findWeightFiles(base, takeFromBase), takeFromBase);
    return files;
}

bool makeLinks(const std::map<std::string, fs::path>& files, const fs::path& folder)
{
    for (const auto& [name, target] : files) {
        std::error_code problem;
        fs::create_directories((folder / name).parent_path(), problem);
        if (!problem)
            fs::create_symlink(target, folder / name, problem);
        if (problem && problem != std::errc::file_exists)
            return false;
    }
    return true;
}

} // namespace

std::string baseOfAdapter(const fs::path& adapter)
{
    const fs::path file = adapter / model_file::adapterConfig;
    adapterScale(file);
    const Json base = readJsonFile(file).value("base_model_name_or_path", Json());
    if (!base.is_string())
        throw badInput(Message::tr("%1 names no base model. Set base_model_name_or_path in it.").arg(file.string()),
                       "model");
    return base;
}

fs::path linkAdaptedModel(const fs::path& adapter, const fs::path& base, const std::vector<fs::path>& parents)
{
    if (base != adapter &&
        (fs::exists(base / model_file::adapterConfig) || fs::exists(base / model_file::mergedAdapterConfig)))
        throw badInput(
            Message::tr("The base of the adapter %1 is an adapter too. Merge that one first.").arg(adapter.string()),
            "model");
    const auto files = filesOfAdaptedModel(adapter, base);
    // Named by what it links to, so it never has to change.
    const QByteArray listing = QByteArray::fromStdString(jsonText(files));
    const std::string name = QCryptographicHash::hash(listing, QCryptographicHash::Sha1).toHex().toStdString();
    for (const fs::path& parent : parents) {
        if (makeLinks(files, parent / name))
            return parent / name;
    }
    throw writeFailure(parents.back());
}

} // namespace truestep
