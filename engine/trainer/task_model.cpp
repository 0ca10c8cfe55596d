#include "trainer/task_model.h"

#include "trainer/ops/fastest_ops.h"
#include "trainer/weights/model_folder.h"

#include <nlohmann/json.hpp>

namespace truestep {

namespace {

FusedOps trustedOps(const Job& job)
{
    FusedOps trusted = allFusedOps();
    std::erase_if(trusted, [&](FusedOp op) { return job.replacedKernels.contains(nameOf(op)); });
    return trusted;
}

ModelSpec specOfJob(const Job& job)
{
    const ModelSpec spec = readModelSpec(job.modelFolder, job.settings.dropout);
    const bool loadsHead = objectiveOf(job.settings) == Objective::NextToken && !job.settings.fromScratch;
    return loadsHead ? withStoredHead(spec, job.modelFolder) : spec;
}

Share shareOf(const Job& job, const ModelSpec& spec, int rank)
{
    const Placement placement = job.placement();
    return {MemoryModel(spec, job.settings, placement).layerStages(), rank % placement.stages,
            rank % placement.replicas, placement.replicas};
}

bool capsAttention(const Network& network)
{
    const auto caps = [](const Operation& operation) {
        const auto* attend = std::get_if<operation::Attend>(&operation.kind);
        return attend && attend->scoring.cap > 0;
    };
    return std::ranges::any_of(network.units,
                               [&](const Unit& unit) { return std::ranges::any_of(unit.operations, caps); });
}

} // namespace

TaskModel::TaskModel(const Job& job, const std::vector<std::string>& classes, int rank, at::Device device,
                     const LossShaping& shaping)
    : m_baseConfig(MappedFile(modelConfigFile(job.modelFolder)).bytes()), m_objective(objectiveOf(job.settings)),
      m_generates(job.prediction() && m_objective == Objective::NextToken),
      m_labels(m_objective == Objective::Value ? std::vector<std::string>{"LABEL_0"} : classes), m_spec(specOfJob(job)),
      m_lora(m_spec.lora(job.settings)), m_network(m_spec.network(m_objective, std::ssize(m_labels), m_lora)),
      m_parameters(m_network, shareOf(job, m_spec, rank), device, narrowTypeOf(job.settings.precision),
                   !job.onlyInfers()),
      m_ops(makeOps(device, m_parameters.narrowType(), m_generates, trustedOps(job))),
      m_stage(m_network, m_parameters, *m_ops), m_projection(m_network, m_parameters, *m_ops),
      m_loss(makeLoss(m_objective, *m_ops, m_network.logits.cap)),
      m_trainingLoss(makeLoss(m_objective, *m_ops, m_network.logits.cap, shaping, m_parameters.wide()))
{
    loadWeights(m_parameters, m_spec,
                {job.settings.fromScratch ? fs::path() : job.modelFolder, job.adapterFolder,
                 keepsHead() ? "" : m_network.logits.module, RandomKey(job.settings.seed).with("weights")});
}

MicroBatch TaskModel::batch(std::span<const Sample> samples, const std::optional<DropoutKeys>& keys) const
{
    return {samples, m_objective, m_network, keys, m_parameters.wide()};
}

Tensors TaskModel::score(const Tensors& output, const MicroBatch& batch, std::optional<double> gradientScale,
                         const OutputObserver& observer) const
{
    return {m_projection.run(output.at(0), gradientScale.has_value(), [&](const Tensor& logits, std::int64_t first) {
        const Tensor labels = batch.labels.narrow(0, first, logits.size(0));
        const Scores scores = (gradientScale ? m_trainingLoss : m_loss)->score(logits, labels, gradientScale);
        observer({logits, scores.losses, scores.predictions, labels});
    })};
}

Json TaskModel::config() const
{
    Json config = Json::parse(m_baseConfig);
    // Replaced whole: a merge would keep the base's labels beside the new ones.
    for (const char* key :
         {"id2label", "label2id", "num_labels", "_num_labels", "problem_type", "_name_or_path", "auto_map"})
        config.erase(key);
    if (const char* problem = infoOf(m_objective).problemType)
        config["problem_type"] = problem;
    for (size_t id = 0; !predictsTokens(m_objective) && id < m_labels.size(); ++id) {
        config["id2label"][std::to_string(id)] = m_labels[id];
        config["label2id"][m_labels[id]] = id;
    }
    config["architectures"] = {m_spec.architecture(m_objective)};
    // transformers 4 and 5 spell these differently.
    config["dtype"] = m_parameters.narrowType() == at::kDouble ? "float64" : "float32";
    config["torch_dtype"] = Json(config["dtype"]);
    Json& ofText = m_spec.family->multimodal ? config[m_spec.family->multimodal->configKey] : config;
    if (!m_spec.tiesEmbeddings) {
        config["tie_word_embeddings"] = false;
        ofText["tie_word_embeddings"] = false;
    }
    for (const Rotation& rotation : m_network.rotations)
        ofText.update(Json::parse(rotation.configKeys));
    // transformers' default attention leaves the cap out.
    if (capsAttention(m_network))
        config["_attn_implementation"] = "eager";
    return config;
}

} // namespace truestep
