#pragma once

#include "trainer/passes.h"
#include "trainer/weights/model_folder.h"

namespace truestep::checks {

/// A job's model in this process, for checks that look inside it.
class InProcess {
public:
    explicit InProcess(Job job, at::Device device)
        : m_job(std::move(job)), m_data(m_job.openData().train), m_group(m_job, 0, device),
          m_model(m_job, m_data.cache->facts().labelNames, 0, device)
    {
    }

    const Network& network() const { return m_model.network(); }
    const Parameters& parameters() const { return m_model.parameters(); }

    /// All examples in one micro-batch. With a `gradientScale`, also backward.
    Outputs pass(std::optional<RandomKey> dropout = {}, std::optional<double> gradientScale = {}) const
    {
        std::vector<Sample> samples;
        for (std::int64_t index = 0; index < m_data.size(); ++index) {
            if (Sample sample = Sampler(m_job.settings, m_model.spec())(m_data, index, {}); !sample.targets.empty())
                samples.push_back(sample);
        }
        const auto keys = dropout ? std::optional(DropoutKeys{*dropout, dropout->with("step")}) : std::nullopt;
        Outputs seen;
        const Passes::Work work{1, [&](std::int64_t) { return m_model.batch(samples, keys); },
                                [&](const Outputs& outputs) { seen = outputs; }, [] { return false; }};
        const Passes passes(m_model, m_group, false);
        gradientScale ? passes.train(work, *gradientScale, {}) : passes.forward(work);
        return seen;
    }

    /// The trained weights' values or gradients, named as when they are saved.
    NamedTensors named(Tensor Weight::*which = &Weight::value) const
    {
        NamedTensors tensors;
        const std::string prefix(m_model.lora().rank > 0 ? adapterPrefix : "");
        for (const Parameter& parameter : parameters().list()) {
            for (const auto& [name, tensor] : parameter.frozen ? NamedList() : parameter.split(parameter.*which))
                tensors[prefix + name] = tensor;
        }
        return tensors;
    }

private:
    Job m_job;
    Dataset m_data;
    Group m_group;
    TaskModel m_model;
};

} // namespace truestep::checks
