#include "trainer/models/model_folder.h"

#include "core/error.h"
#include "trainer/models/linear.h"

#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>

#include <numbers>

namespace truestep {
namespace {

Tensor normalNoise(at::IntArrayRef shape, RandomKey key)
{
    Tensor noise = at::empty(shape, at::kDouble);
    auto* values = static_cast<double*>(noise.data_ptr());
    at::parallel_for(0, noise.numel(), 4096, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t i = begin; i < end; ++i) {
            const RandomKey element = key.with(i);
            values[i] = std::sqrt(-2 * std::log(element.uniform())) *
                        std::cos(2 * std::numbers::pi * element.with(0).uniform());
        }
    });
    return noise;
}

/// Another task's head, or a buffer that old checkpoints stored.
bool mayGoUnused(const std::string& name)
{
    constexpr std::array heads{"cls.",
                               "pooler.",
                               "classifier.",
                               "pre_classifier.",
                               "vocab_transform.",
                               "vocab_layer_norm.",
                               "vocab_projector.",
                               "qa_outputs.",
                               "score.",
                               "lm_head.",
                               "multiple_choice_head."};
    constexpr std::array buffers{".attn.bias", ".attn.masked_bias", ".position_ids", ".token_type_ids",
                                 ".rotary_emb.inv_freq"};
    return std::ranges::any_of(heads, [&](const char* head) { return name.starts_with(head); }) ||
           std::ranges::any_of(buffers, [&](const char* buffer) { return name.ends_with(buffer); });
}

void drawWeight(const Parameter& parameter, const Tensor& target, RandomKey key)
{
    if (parameter.initialDeviation > 0)
        target.copy_(normalNoise(target.sizes(), key).mul_(parameter.initialDeviation));
    else
        target.fill_(parameter.initialMean);
}

} // namespace

StoredWeights::StoredWeights(const fs::path& folder, const ModelFamily& family, bool adapter)
    : m_folder(folder), m_family(family)
{
    if (folder.empty())
        return;
    if (adapter) {
        for (const auto& [name, tensor] : readTensors(folder / model_file::adapterWeights))
            m_tensors[commonWeightName(name, family)] = tensor;
        return;
    }
    m_tensors = gatherWeights<NamedTensors>(folder, family, readTensors);
    if (fs::exists(folder / model_file::mergedAdapterConfig))
        m_adapterScale = adapterScale(folder / model_file::mergedAdapterConfig);
}

Tensor StoredWeights::take(const std::string& name)
{
    const auto extract = [&](const std::string& wanted) {
        const auto found = m_tensors.extract(commonWeightName(wanted, m_family));
        return found ? found.mapped() : Tensor();
    };
    Tensor weight = extract(name);
    if (!m_adapterScale || !weight.defined() || !name.ends_with(".weight"))
        return weight;
    const std::string module = name.substr(0, name.rfind('.'));
    const Tensor down = extract(module + loraDownSuffix);
    const Tensor up = extract(module + loraUpSuffix);
    if (!down.defined() && !up.defined())
        return weight;
    const bool transposed = m_family.transposed && commonWeightName(name, m_family).starts_with(m_family.names.layer);
    const Tensor matrix = transposed ? weight.t() : weight;
    if (!down.defined() || !up.defined() || down.dim() != 2 || up.dim() != 2 || up.size(1) != down.size(0) ||
        matrix.sizes() != at::IntArrayRef{up.size(0), down.size(1)})
        throw mismatch(Message::tr("%1 has no place in the model").arg(module + loraDownSuffix));
    const at::ScalarType wide = wideType(weight.scalar_type());
    const Tensor merged = matrix.to(wide).addmm(up.to(wide), down.to(wide), 1, *m_adapterScale);
    return transposed ? merged.t() : merged;
}

void StoredWeights::copy(const std::string& name, const Tensor& stored, const Tensor& target) const
{
    if (stored.sizes() != target.sizes() || !stored.is_floating_point())
        throw mismatch(Message::tr("%1 is %2, not %3")
                           .arg(name)
                           .arg(c10::str(stored.scalar_type(), stored.sizes()))
                           .arg(c10::str(target.scalar_type(), target.sizes())));
    target.copy_(stored);
}

void StoredWeights::requireAllTaken() const
{
    for (const auto& [name, tensor] : m_tensors) {
        if (!mayGoUnused(name))
            throw mismatch(Message::tr("%1 has no place in the model").arg(name));
    }
}

Error StoredWeights::mismatch(const Message& reason) const
{
    return weightsMismatch(m_folder, reason);
}

void loadWeights(const Parameters& parameters, const ModelFamily& family, const WeightSources& sources)
{
    StoredWeights model(sources.model, family);
    StoredWeights adapter(sources.adapter, family, true);
    for (const Parameter& parameter : parameters.list()) {
        if (!parameters.share().holds(parameter)) {
            for (const auto& [name, rows] : parameter.parts) {
                model.take(name);
                adapter.take(name);
            }
            continue;
        }
        // A weight that will not be trained must not be random.
        const bool required =
            !sources.model.empty() && (parameter.origin == Parameter::Origin::Body || parameter.frozen);
        for (const auto& [name, target] : parameter.split(parameter.exact())) {
            const Tensor inModel = model.take(name);
            if (const Tensor inAdapter = adapter.take(name); inAdapter.defined())
                adapter.copy(name, inAdapter, target);
            else if (inModel.defined() && !name.starts_with(sources.freshModule + "."))
                model.copy(name, inModel, target);
            else if (required)
                throw model.mismatch(Message::tr("%1 is missing").arg(name));
            else
                drawWeight(parameter, target, sources.key.with(name));
        }
    }
    model.requireAllTaken();
    adapter.requireAllTaken();
    parameters.adoptExact();
}

} // namespace truestep
