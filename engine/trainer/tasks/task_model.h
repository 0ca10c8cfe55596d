#pragma once

#include "trainer/tasks/head.h"

namespace truestep {

/// A body with its task's head, loaded on one device.
class TaskModel {
public:
    /// `settings.precision` is resolved.
    TaskModel(const RunSettings& settings, fs::path folder, const std::vector<std::string>& labelNames,
              at::Device device);

    /// `epochKey` turns dropout on. Nothing when the examples have no targets.
    std::optional<MicroBatch> batch(const Dataset& data, const ExampleList& examples,
                                    std::optional<RandomKey> epochKey) const;
    /// With a `gradientScale`, also adds the gradient of the scaled sum of the losses to the weights' gradients.
    Scores run(const MicroBatch& batch, std::optional<double> gradientScale) const;
    void save(const fs::path& folder) const;

    const Ops& ops() const { return *m_ops; }
    const Parameters& parameters() const { return m_parameters; }

private:
    fs::path m_folder;
    at::Device m_device;
    std::unique_ptr<Ops> m_ops;
    Parameters m_parameters;
    Transformer m_body;
    std::unique_ptr<Head> m_head;
};

} // namespace truestep
