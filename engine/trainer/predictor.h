#pragma once

#include "trainer/evaluation/evaluator.h"

namespace truestep {

/// Answers a predict job's examples on one device, in their order.
class Predictor {
public:
    Predictor(const Job& job, at::Device device, const WorkerHooks& hooks);

    void run() const;

private:
    /// Fills in the answer to each sample.
    void label(const std::vector<Sample>& samples, std::span<Predicted*> answers) const;
    /// Gives the answers that must go on with a new cache.
    std::vector<Predicted*> generate(std::vector<Predicted*> answers) const;
    /// For the rows of `outputs`, which belong to these answers.
    Tensor nextTokens(const Outputs& outputs, std::span<Predicted* const> answers) const;
    Tensor penalized(const Tensor& logits, std::span<Predicted* const> answers) const;
    /// The example's tokens, and those generated for it so far.
    Sample promptOf(const Predicted& answer) const;
    /// The most tokens that generating adds.
    std::int64_t roomAfter(std::int64_t tokens) const;

    const Job& m_job;
    Prediction m_options;
    const WorkerHooks& m_hooks;
    Dataset m_data;
    TaskModel m_model;
};

} // namespace truestep
