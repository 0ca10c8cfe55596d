#pragma once

#include "contract/job.h"
#include "trainer/losses/loss.h"
#include "trainer/nn/logits.h"
#include "trainer/nn/stage.h"

namespace truestep {

/// One rank's share of a network with its task's head and loss, loaded on its device.
class TaskModel {
public:
    TaskModel(const Job& job, const std::vector<std::string>& classes, int rank, at::Device device,
              const LossShaping& shaping = {});
    TaskModel(const TaskModel&) = delete;
    TaskModel& operator=(const TaskModel&) = delete;

    /// Each sample has a target. `keys` turn dropout on.
    MicroBatch batch(std::span<const Sample> samples, const std::optional<DropoutKeys>& keys = {}) const;
    /// Scores the last stage's output, in one or more calls of `observer`. With a `gradientScale`, gives that output's
    /// gradient of the scaled sum of the losses.
    Tensors score(const Tensors& output, const MicroBatch& batch, std::optional<double> gradientScale,
                  const OutputObserver& observer) const;
    /// The config.json that makes transformers build this model.
    Json config() const;

    Objective objective() const { return m_objective; }
    /// Of a head for classes, tags or a number.
    std::int64_t outputs() const { return std::ssize(m_labels); }
    /// Whether its last product is the loaded model's, and not new.
    bool keepsHead() const { return predictsTokens(m_objective) || m_spec.keepsHead(m_objective, m_labels); }
    bool generates() const { return m_generates; }
    const ModelSpec& spec() const { return m_spec; }
    const LoraSpec& lora() const { return m_lora; }
    const Network& network() const { return m_network; }
    const Ops& ops() const { return *m_ops; }
    const Parameters& parameters() const { return m_parameters; }
    const Stage& stage() const { return m_stage; }
    const Loss& loss() const { return *m_loss; }

private:
    std::string m_baseConfig;
    Objective m_objective;
    bool m_generates;
    /// The names of the head's outputs. None for tokens.
    std::vector<std::string> m_labels;
    ModelSpec m_spec;
    LoraSpec m_lora;
    Network m_network;
    Parameters m_parameters;
    std::unique_ptr<Ops> m_ops;
    Stage m_stage;
    LogitProjection m_projection;
    std::unique_ptr<Loss> m_loss;
    std::unique_ptr<Loss> m_trainingLoss;
};

} // namespace truestep
