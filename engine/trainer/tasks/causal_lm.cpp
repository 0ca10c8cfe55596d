#include "trainer/tasks/head.h"

#include <ATen/ops/cat.h>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

/// Predicts each next token through the token embedding.
class CausalLmHead : public Head {
public:
    CausalLmHead(const Transformer& body, const Ops& ops) : m_body(body), m_ops(ops) {}

    std::vector<Target> targetsOf(const Example& example) const override
    {
        std::vector<Target> targets;
        for (std::int64_t next = 1; next < std::ssize(example.tokenLabels); ++next) {
            if (example.tokenLabels[next] != noTarget)
                targets.push_back({next - 1, example.tokenLabels[next]});
        }
        return targets;
    }

    Output run(const Tensor& hidden, const MicroBatch& batch, std::optional<double> gradientScale) const override
    {
        // The logits would be the largest tensor by far, so they only ever exist for some of the rows.
        const std::int64_t mostLogits = std::int64_t{1} << (hidden.is_cpu() ? 26U : 28U);
        const Parameter& table = m_body.tokenEmbedding();
        const std::int64_t chunks = divideRoundingUp(hidden.size(0) * table.shape[0], mostLogits);
        const auto inputs = hidden.chunk(chunks);
        const auto labels = batch.labels.chunk(chunks);

        std::vector<Tensor> losses;
        std::vector<Tensor> predictions;
        std::vector<Tensor> gradients;
        for (size_t chunk = 0; chunk < inputs.size(); ++chunk) {
            const Tensor logits = m_ops.multiply(inputs[chunk], table.narrow.t());
            const Scores scores = m_ops.crossEntropy(logits, labels[chunk], gradientScale);
            losses.push_back(scores.losses);
            predictions.push_back(scores.predictions);
            if (gradientScale) {
                m_ops.addProduct(table.gradient, logits.t(), inputs[chunk]);
                gradients.push_back(m_ops.multiply(logits, table.narrow));
            }
        }
        return {{at::cat(losses), at::cat(predictions)}, gradientScale ? at::cat(gradients) : Tensor()};
    }

    Json configChanges() const override
    {
        return {{"architectures", {m_body.spec().family->languageModelArchitecture}}};
    }

private:
    const Transformer& m_body;
    const Ops& m_ops;
};

} // namespace

std::unique_ptr<Head> makeCausalLmHead(const Transformer& body, const Ops& ops)
{
    return std::make_unique<CausalLmHead>(body, ops);
}

} // namespace truestep
