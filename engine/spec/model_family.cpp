#include "spec/model_family.h"

#include "spec/families/list.h"

namespace truestep {
namespace {

const std::vector<ModelFamily>& modelFamilies()
{
#define TRUESTEP_MAKE_FAMILY(name) families::name(),
    static const std::vector<ModelFamily> all{TRUESTEP_FAMILIES(TRUESTEP_MAKE_FAMILY)};
#undef TRUESTEP_MAKE_FAMILY
    return all;
}

} // namespace

const ModelFamily* knownModelFamily(const std::string& type)
{
    const auto found = std::ranges::find(modelFamilies(), type, &ModelFamily::type);
    return found == modelFamilies().end() ? nullptr : &*found;
}

const ModelFamily& findModelFamily(const std::string& type)
{
    if (const ModelFamily* family = knownModelFamily(type))
        return *family;
    std::string known;
    for (const ModelFamily& family : modelFamilies())
        known += (known.empty() ? "" : ", ") + std::string(family.type);
    throw badInput(Message::tr("The model's type is \"%1\", which is not supported. Choose a model of type %2.")
                       .arg(type)
                       .arg(known),
                   "model");
}

} // namespace truestep
