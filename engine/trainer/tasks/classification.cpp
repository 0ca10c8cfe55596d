#include "trainer/tasks/head.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

/// Small beside the body, so it computes with the wide weights.
class ClassificationHead : public Head {
public:
    ClassificationHead(const ModelSpec& spec, const Ops& ops, Parameters& parameters,
                       std::vector<std::string> labelNames)
        : m_spec(spec), m_ops(ops), m_labelNames(std::move(labelNames))
    {
        const ModelFamily::Classifier& names = spec.family->classifier;
        const auto matrix = [&](const std::string& name, std::int64_t rows) {
            return &parameters.add({.names = {name + ".weight"},
                                    .shape = {rows, spec.hidden},
                                    .inHead = true,
                                    .initialDeviation = spec.initialDeviation});
        };
        const auto bias = [&](const std::string& name, std::int64_t rows) {
            return &parameters.add({.names = {name + ".bias"}, .shape = {rows}, .inHead = true});
        };
        if (names.pooler) {
            m_pooler = matrix(names.pooler, spec.hidden);
            m_poolerBias = bias(names.pooler, spec.hidden);
        }
        m_output = matrix(names.output, std::ssize(m_labelNames));
        if (names.bias)
            m_outputBias = bias(names.output, std::ssize(m_labelNames));
    }

    std::vector<Target> targetsOf(const Example& example) const override
    {
        // In a decoder only the last token has seen the whole text.
        return {{m_spec.family->causal ? std::ssize(example.tokens) - 1 : 0, example.label}};
    }

    Output run(const Tensor& hidden, const MicroBatch& batch, std::optional<double> gradientScale) const override
    {
        const Activation pooling = m_spec.family->classifier.pooling;
        const Dropout dropout = MicroBatch::dropout(batch.targetKeys, "classifier", m_spec.dropout.classifier);
        const Tensor input = hidden.to(m_output->value.scalar_type());
        const Tensor projected = m_pooler ? m_ops.multiply(input, m_pooler->value.t()) : Tensor();
        const Tensor pooled =
            m_ops.dropout(m_pooler ? m_ops.activate(projected, *m_poolerBias, pooling) : input, dropout);
        const Tensor logits = m_ops.multiply(pooled, m_output->value.t());
        if (m_outputBias)
            logits.add_(m_outputBias->value);
        const Scores scores = m_ops.crossEntropy(logits, batch.labels, gradientScale);
        if (!gradientScale)
            return {scores, {}};

        if (m_outputBias)
            m_outputBias->gradient.add_(logits.sum(0));
        m_ops.addProduct(m_output->gradient, logits.t(), pooled);
        Tensor gradient = m_ops.dropout(m_ops.multiply(logits, m_output->value), dropout);
        if (m_pooler) {
            m_ops.activateBackward(gradient, projected, *m_poolerBias, pooling);
            m_ops.addProduct(m_pooler->gradient, gradient.t(), input);
            gradient = m_ops.multiply(gradient, m_pooler->value);
        }
        return {scores, gradient.to(hidden.scalar_type())};
    }

    Json configChanges() const override
    {
        Json changes{{"architectures", {m_spec.family->classifier.architecture}},
                     {"problem_type", "single_label_classification"}};
        for (size_t id = 0; id < m_labelNames.size(); ++id) {
            changes["id2label"][std::to_string(id)] = m_labelNames[id];
            changes["label2id"][m_labelNames[id]] = id;
        }
        return changes;
    }

    std::string freshModule() const override
    {
        bool numbered = m_labelNames.size() == m_spec.labelNames.size();
        for (size_t id = 0; id < m_labelNames.size(); ++id)
            numbered = numbered && m_labelNames[id] == std::to_string(id);
        const bool sameClasses = numbered || m_labelNames == m_spec.labelNames;
        return sameClasses ? "" : m_spec.family->classifier.output;
    }

private:
    const ModelSpec& m_spec;
    const Ops& m_ops;
    std::vector<std::string> m_labelNames;
    const Parameter* m_pooler = nullptr;
    const Parameter* m_poolerBias = nullptr;
    const Parameter* m_output = nullptr;
    const Parameter* m_outputBias = nullptr;
};

} // namespace

std::unique_ptr<Head> makeClassificationHead(const ModelSpec& spec, const Ops& ops, Parameters& parameters,
                                             const std::vector<std::string>& labelNames)
{
    return std::make_unique<ClassificationHead>(spec, ops, parameters, labelNames);
}

} // namespace truestep
