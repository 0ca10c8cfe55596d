#include "trainer/tasks/task_model.h"

#include "trainer/models/model_folder.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

at::ScalarType narrowTypeOf(const RunSettings& settings)
{
    static const std::map<std::string, at::ScalarType> types{
        {"bf16", at::kBFloat16}, {"fp32", at::kFloat}, {"fp64", at::kDouble}};
    return types.at(settings.precision);
}

} // namespace

TaskModel::TaskModel(const RunSettings& settings, fs::path folder, const std::vector<std::string>& labelNames,
                     at::Device device)
    : m_folder(std::move(folder)), m_device(device), m_ops(makeOps(device, narrowTypeOf(settings))),
      m_body(readModelSpec(m_folder, settings.dropout), *m_ops, m_parameters),
      m_head(settings.task == task::classification
                 ? makeClassificationHead(m_body.spec(), *m_ops, m_parameters, labelNames)
                 : makeCausalLmHead(m_body, *m_ops))
{
    m_parameters.allocate(device, narrowTypeOf(settings));
    drawWeights(m_parameters, RandomKey(settings.seed).with("weights"), !settings.fromScratch);
    if (!settings.fromScratch)
        loadWeights(m_parameters, m_folder, *m_body.spec().family, m_head->freshModule());
}

std::optional<MicroBatch> TaskModel::batch(const Dataset& data, const ExampleList& examples,
                                           std::optional<RandomKey> epochKey) const
{
    const auto targetsOf = [this](const Example& example) { return m_head->targetsOf(example); };
    return makeMicroBatch(data, examples, targetsOf, epochKey, m_device);
}

Scores TaskModel::run(const MicroBatch& batch, std::optional<double> gradientScale) const
{
    Transformer::Tape tape;
    const Head::Output output =
        m_head->run(m_body.forward(batch, gradientScale ? &tape : nullptr), batch, gradientScale);
    if (gradientScale)
        m_body.backward(batch, tape, output.gradient);
    return output.scores;
}

void TaskModel::save(const fs::path& folder) const
{
    saveModel(m_parameters, m_folder, m_head->configChanges(), folder);
}

} // namespace truestep
