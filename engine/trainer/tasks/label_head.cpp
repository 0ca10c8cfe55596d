#include "trainer/tasks/head.h"

#include <ATen/ops/softplus.h>
#include <nlohmann/json.hpp>

namespace truestep {

namespace {

/// Small beside the body, so it computes with wide weights, and LoRA trains it whole.
class LabelHead : public Head {
public:
    LabelHead(const Context& context, const std::vector<std::string>& labelNames)
        : m_objective(context.objective), m_spec(context.spec), m_ops(context.ops),
          m_wideType(wideType(context.parameters.narrowType())),
          m_labelNames(m_objective == Objective::Value ? std::vector<std::string>{"LABEL_0"} : labelNames),
          m_names(m_objective == Objective::Tag ? ModelFamily::Classifier{.output = m_spec.family->tagger}
                                                : m_spec.family->classifier),
          m_output(dense(context, m_names.output, std::ssize(m_labelNames), m_names.bias))
    {
        if (m_names.pooler)
            m_pooler = dense(context, m_names.pooler, m_spec.hidden, true);
    }

    Tensor run(const Tensor& hidden, const MicroBatch& batch, std::optional<double> gradientScale,
               const OutputObserver& observer) const override
    {
        const double rate = m_objective == Objective::Tag ? m_spec.dropout.tagger : m_spec.dropout.classifier;
        const Dropout early = batch.dropout(batch.targetKeys, "pooler", m_names.dropsBeforePooler ? rate : 0);
        const Dropout late = batch.dropout(batch.targetKeys, "classifier", rate);
        const Activate pooling{m_pooler ? m_pooler->bias() : Weight(), m_names.pooling};
        Linear::Tape poolerTape;
        Linear::Tape outputTape;

        const Tensor input = m_ops.dropout(hidden.to(m_wideType), early);
        const Tensor projected = m_pooler ? m_pooler->forward(input, poolerTape) : Tensor();
        const Tensor pooled = m_ops.dropout(m_pooler ? m_ops.activate(projected, pooling) : input, late);
        const Tensor logits = withBias(m_output.forward(pooled, outputTape), m_output.bias());
        const Scores scores = score(logits, batch.labels, gradientScale);
        observer({logits, scores.losses, scores.predictions, batch.labels});
        if (!gradientScale)
            return {};

        m_ops.addRowSum(m_output.bias(), logits);
        Tensor gradient = m_ops.dropout(m_output.backward(logits, outputTape), late);
        if (m_pooler)
            gradient = m_pooler->backward(m_ops.activateBackward(gradient, projected, pooling), poolerTape);
        return m_ops.dropout(gradient, early).to(hidden.scalar_type());
    }

    Json configChanges() const override
    {
        static const std::map<Objective, Json> problems{{Objective::Class, "single_label_classification"},
                                                        {Objective::Classes, "multi_label_classification"},
                                                        {Objective::Value, "regression"},
                                                        {Objective::Tag, nullptr}};
        Json changes{{"problem_type", problems.at(m_objective)}};
        for (size_t id = 0; id < m_labelNames.size(); ++id) {
            changes["id2label"][std::to_string(id)] = m_labelNames[id];
            changes["label2id"][m_labelNames[id]] = id;
        }
        return changes;
    }

    std::string freshModule() const override
    {
        return m_spec.keepsHead(m_objective, m_labelNames) ? "" : m_names.output;
    }

private:
    static Linear dense(const Context& context, const char* name, std::int64_t outputs, bool hasBias)
    {
        return {{"", {{name, outputs}}, hasBias, context.matrixLike(false, false)},
                nullptr,
                context.ops,
                context.parameters};
    }

    /// As `Ops::crossEntropy`, for any of the objectives.
    Scores score(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const
    {
        if (m_objective == Objective::Value) {
            const Tensor errors = logits.squeeze(1).sub(labels);
            const Scores scores{errors.square(), logits.squeeze(1).clone()};
            if (gradientScale)
                logits.copy_(errors.mul(2 * *gradientScale).unsqueeze(1));
            return scores;
        }
        if (m_objective == Objective::Classes) {
            // An example's loss is the mean over the classes, as in transformers.
            const Scores scores{at::softplus(logits, 1, 40).sub(logits.mul(labels)).mean(1), logits.gt(0).to(labels)};
            if (gradientScale)
                logits.sigmoid_().sub_(labels).mul_(*gradientScale / static_cast<double>(labels.size(1)));
            return scores;
        }
        return m_ops.crossEntropy(logits, labels, gradientScale);
    }

    Objective m_objective;
    const ModelSpec& m_spec;
    const Ops& m_ops;
    at::ScalarType m_wideType;
    std::vector<std::string> m_labelNames;
    ModelFamily::Classifier m_names;
    Linear m_output;
    std::optional<Linear> m_pooler;
};

} // namespace

std::unique_ptr<Head> makeLabelHead(const Head::Context& context, const std::vector<std::string>& labelNames)
{
    return std::make_unique<LabelHead>(context, labelNames);
}

} // namespace truestep
