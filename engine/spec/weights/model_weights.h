#pragma once

#include "spec/model_spec.h"
#include "spec/weights/safetensors_header.h"

#include <map>

namespace truestep {

/// Starts every name in a PEFT adapter.
inline constexpr std::string_view adapterPrefix = "base_model.model.";

/// Whether a folder has a file. For a Hub model, asking may download it.
using HasModelFile = std::function<bool(const std::string& name)>;

/// The files of the model's weights, with safetensors preferred. None if there are none. An index's shards may be
/// absent.
std::vector<std::string> findWeightFiles(const fs::path& folder, const HasModelFile& has);
/// Those in the folder, then those of an adapter that is to be merged into them.
std::vector<std::string> weightFiles(const fs::path& folder);
/// Of all the files that a run reads in a model's folder. See `stampOf`.
std::string stampOfModel(const fs::path& folder);
/// In the format that the name of `path` tells.
std::vector<StoredTensor> parseWeights(std::string_view file, const fs::path& path);

/// Checkpoints differ in whether they carry the prefix, and old ones call a norm's weights gamma and beta.
std::string commonWeightName(std::string name, const ModelFamily& family);
/// Whether a weight of this common name belongs to a model beside the text model, such as a vision tower.
bool isOfAnotherModel(const std::string& name, const ModelFamily& family);
/// Whether it does, or is another task's head, or a buffer that old checkpoints stored.
bool mayGoUnused(const std::string& name, const ModelFamily& family);
/// The common names of a table that `stored` lacks and of the one that is tied to it, if it will be needed: some
/// checkpoints keep only the head, and an adapter may change one of the two alone.
std::optional<std::pair<std::string, std::string>>
missingTiedTable(const fs::path& folder, const ModelSpec& spec, const std::function<bool(const std::string&)>& stored);

/// The tensors of a folder by their common names, with an adapter's over those of its base. `read` gives a file's names
/// and tensors.
template <class Tensors, class Read>
Tensors gatherWeights(const fs::path& folder, const ModelSpec& spec, const Read& read)
{
    Tensors tensors;
    const auto add = [&](bool ofAdapter) {
        for (const std::string& file : weightFiles(folder)) {
            if (ofAdapter != (file == model_file::adapterWeights || file == model_file::torchAdapterWeights))
                continue;
            for (const auto& [name, tensor] : read(folder / file))
                tensors[commonWeightName(name, *spec.family)] = tensor;
        }
    };
    add(false);
    if (const auto tie =
            missingTiedTable(folder, spec, [&](const std::string& name) { return tensors.contains(name); }))
        tensors[tie->first] = tensors.at(tie->second);
    add(true);
    return tensors;
}

Error weightsMismatch(const fs::path& folder, const Message& reason);

/// What the product of an adapter's matrices is multiplied by. Refuses an adapter that is not plain LoRA.
double adapterScale(const fs::path& configFile);

/// PEFT saves a trained head of classes or tags, but no config that tells of it. Unchanged while the weights are not in
/// the folder.
ModelSpec withAdaptersHead(ModelSpec spec, const fs::path& folder);
/// The spec that the stored weights call for: an output table that differs from the embedding is not tied to it,
/// whatever the config says. Unchanged while the weights are not in the folder.
ModelSpec withStoredHead(ModelSpec spec, const fs::path& folder);
/// Whether the head for masked or next tokens has a matrix that is not stored. While the weights are not in the folder,
/// it goes by the class that saved them.
bool lacksTokenHead(const fs::path& folder, const ModelSpec& spec, Objective objective);
/// Throws if weights that are in the folder are damaged, or those that cannot start afresh are missing or of another
/// shape.
void requireFittingWeights(const fs::path& folder, const ModelSpec& spec, const RunSettings& settings);

} // namespace truestep
