#include "spec/model_files.h"

#include <algorithm>
#include <set>

namespace truestep {

fs::path modelConfigFile(const fs::path& folder)
{
    const bool adapted = !fs::exists(folder / model_file::config) && fs::exists(folder / model_file::adaptedConfig);
    return folder / (adapted ? model_file::adaptedConfig : model_file::config);
}

std::vector<std::string> companionsIn(const fs::path& folder)
{
    std::vector<std::string> names(model_file::companions.begin(), model_file::companions.end());
    if (fs::exists(folder / model_file::tokenizer))
        names.insert(names.end(), model_file::sentencePieceModels.begin(), model_file::sentencePieceModels.end());
    else
        names.insert(names.end(), model_file::vocabularies.begin(), model_file::vocabularies.end());
    names.insert(names.end(), model_file::processors.begin(), model_file::processors.end());
    std::set<std::string> templates;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folder / model_file::chatTemplates, absent)) {
        if (entry.path().extension() == ".jinja")
            templates.insert(entry.path().lexically_relative(folder));
    }
    names.insert(names.end(), templates.begin(), templates.end());
    std::erase_if(names, [&](const std::string& name) { return !fs::exists(folder / name); });
    return names;
}

std::vector<std::string> savedModelFilesIn(const fs::path& folder)
{
    std::vector<std::string> names = companionsIn(folder);
    for (const char* name : {model_file::config, model_file::weights, model_file::adapterConfig,
                             model_file::adapterWeights, model_file::adaptedConfig}) {
        if (fs::exists(folder / name))
            names.emplace_back(name);
    }
    return names;
}

std::vector<fs::path> descriptionFiles(const fs::path& folder)
{
    std::vector<fs::path> files{modelConfigFile(folder)};
    for (const std::string& name : companionsIn(folder)) {
        if (!name.ends_with(".model") || !fs::exists(folder / model_file::tokenizer))
            files.push_back(folder / name);
    }
    return files;
}

} // namespace truestep
