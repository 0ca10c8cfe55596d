#include "core/memory_model.h"
#include "trainer/tasks/head.h"

#include <ATen/ops/cat.h>

namespace truestep {

namespace {

/// Predicts a token, through the token embedding or a table of its own. LoRA leaves it as it is.
class VocabularyHead : public Head {
public:
    explicit VocabularyHead(const Context& context)
        : m_body(context.body), m_ops(context.ops), m_table(&m_body.tokenEmbedding())
    {
        const ModelSpec& spec = context.spec;
        const bool frozen = m_table->frozen;
        if (!spec.tiesEmbeddings) {
            Parameter table = context.matrixLike(frozen, true);
            table.parts = {{"lm_head.weight", spec.vocabulary}};
            m_table = &context.parameters.add(table);
        }
        if (const ModelFamily::MaskedHead& names = spec.family->maskedHead; names.dense) {
            m_dense.emplace(
                Linear::Description{"", {{names.dense, spec.hidden}}, true, context.matrixLike(frozen, true)}, nullptr,
                m_ops, context.parameters);
            m_activation = names.activation.value_or(spec.activation);
            m_norm = m_body.makeNorm(names.norm, context.like(frozen), context.parameters);
            m_bias = &context.parameters.addVector(std::string(names.output) + ".bias", spec.vocabulary,
                                                   context.like(frozen));
        }
    }

    Tensor run(const Tensor& hidden, const MicroBatch& batch, std::optional<double> gradientScale,
               const OutputObserver& observer) const override
    {
        if (!m_dense)
            return predict(hidden, batch.labels, gradientScale, observer);
        Linear::Tape tape;
        const Activate activation{m_dense->bias(), m_activation};
        AddNorm norm = m_body.addNorm(m_norm);
        const Tensor projected = m_dense->forward(hidden, tape);
        const Tensor activated = m_ops.activate(projected, activation).to(wideType(norm.narrowType));
        Tensor gradient = predict(m_ops.addNorm(activated, {}, norm).normed, batch.labels, gradientScale, observer);
        if (!gradientScale)
            return {};
        gradient = m_ops.addNormBackward({.normed = gradient}, norm).residual.to(norm.narrowType);
        return m_dense->backward(m_ops.activateBackward(gradient, projected, activation), tape);
    }

private:
    Tensor predict(const Tensor& states, const Tensor& allLabels, std::optional<double> gradientScale,
                   const OutputObserver& observer) const
    {
        // The logits would be the largest tensor by far, so they only ever exist for some of the rows.
        const std::int64_t mostLogits = states.is_cpu() ? std::int64_t{1} << 25U : mostLogitsOnGpu;
        const Tensor& table = m_table->value;
        const std::int64_t chunks = (states.size(0) * table.size(0) - 1) / mostLogits + 1;
        const auto inputs = states.chunk(chunks);
        const auto labels = allLabels.chunk(chunks);
        std::vector<Tensor> gradients;
        for (size_t chunk = 0; chunk < inputs.size(); ++chunk) {
            const Tensor logits = m_ops.multiplyToLogits(inputs[chunk], table.t());
            if (m_bias)
                logits.add_(m_bias->value.to(logits.scalar_type()));
            const Scores scores = m_ops.crossEntropy(logits, labels[chunk], gradientScale);
            observer({logits, scores.losses, scores.predictions, labels[chunk]});
            if (!gradientScale)
                continue;
            m_ops.addRowSum(weightOf(m_bias), logits);
            if (!m_table->frozen)
                m_ops.addProduct(m_table->gradient, logits.t(), inputs[chunk]);
            gradients.push_back(m_ops.multiply(logits, table));
        }
        return gradientScale ? at::cat(gradients) : Tensor();
    }

    const Transformer& m_body;
    const Ops& m_ops;
    const Parameter* m_table;
    /// Only an encoder has these.
    std::optional<Linear> m_dense;
    Activation m_activation = Activation::Gelu;
    Transformer::Norm m_norm;
    const Parameter* m_bias = nullptr;
};

} // namespace

std::unique_ptr<Head> makeVocabularyHead(const Head::Context& context)
{
    return std::make_unique<VocabularyHead>(context);
}

} // namespace truestep
