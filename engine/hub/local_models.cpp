#include "hub/local_models.h"

#include "hub/model_source.h"
#include "spec/model_spec.h"

#include <QDir>

namespace truestep {

std::vector<LocalModel> localModels(HubOptions options)
{
    options.offline = true;
    std::vector<LocalModel> models;
    for (const QString& name :
         QDir(options.cache).entryList({"models--*"}, QDir::Dirs, QDir::Name | QDir::IgnoreCase)) {
        LocalModel& model = models.emplace_back(LocalModel{name.section("--", 1).replace("--", "/").toStdString(), {}});
        try {
            model.family =
                readModelSpec(obtainModel(model.id, ModelParts::ConfigAndTokenizer, options, {})).family->type;
        } catch (const Error&) {
            continue; // Choosing it tells why.
        }
    }
    return models;
}

} // namespace truestep
