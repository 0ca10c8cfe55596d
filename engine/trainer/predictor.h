#pragma once

#include "trainer/evaluation/evaluator.h"

namespace truestep {

/// Answers a predict job's examples on one device, in their order.
class Predictor {
public:
    Predictor(const Job& job, at::Device device, const WorkerHooks& hooks);

    void run() const;

private:
    /// Both fill in the answer to each sample.
    void label(const std::vector<Sample>& samples, std::span<Predicted*> answers) const;
    void generate(std::vector<Sample> samples, std::vector<Predicted*> answers) const;
    /// For the rows of `outputs`, which belong to these answers.
    Tensor nextTokens(const Outputs& outputs, std::span<Predicted* const> answers) const;
    Tensor penalized(const Tensor& logits, std::span<Predicted* const> answers) const;
    /// The most tokens that generating adds.
    std::int64_t roomAfter(std::int64_t tokens) const;

    const Job& m_job;
    Prediction m_options;
    const WorkerHooks& m_hooks;
    Dataset m_data;
    TaskModel m_model;
};

} // namespace truestep
