#pragma once

#include "base/random.h"
#include "spec/weights/model_weights.h"
#include "trainer/weights/parameters.h"

namespace truestep {

/// A folder's weights, under whatever variant of their names it has them.
class StoredWeights {
public:
    /// An empty path has none.
    StoredWeights(const fs::path& folder, const ModelSpec& spec, bool adapter = false);

    /// Undefined if it is not there. With the adapter merged in, if the folder has one beside its weights. Each is
    /// given once. `transposed` as in `WeightSpec`.
    Tensor take(const std::string& name, bool transposed = false);
    /// Those of the models beside the text model, as they are stored.
    NamedList ofOtherModels() const;
    /// Checks the shape first.
    void copy(const std::string& name, const Tensor& stored, const Tensor& target) const;
    void requireAllTaken() const;
    Error mismatch(const Message& reason) const;

private:
    fs::path m_folder;
    const ModelFamily& m_family;
    NamedTensors m_tensors;
    std::optional<double> m_adapterScale;
};

struct WeightSources {
    /// Empty for random weights.
    fs::path model;
    /// Or empty. What it holds wins.
    fs::path adapter;
    /// The model may hold this module for another purpose, so it starts afresh.
    std::string freshModule;
    /// A new weight is a function of this, its name and its element.
    RandomKey key;
};

/// Fills in the weights that this rank holds. A missing or unused one is an error, unless it belongs to a head.
void loadWeights(const Parameters& parameters, const ModelSpec& spec, const WeightSources& sources);

} // namespace truestep
