#include "trainer/weights/model_folder.h"

#include "base/error.h"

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

void drawWeight(const Parameter& parameter, const Tensor& target, RandomKey key)
{
    if (parameter.initialDeviation > 0)
        target.copy_(normalNoise(target.sizes(), key).mul_(parameter.initialDeviation));
    else
        target.fill_(parameter.initialMean);
}

} // namespace

StoredWeights::StoredWeights(const fs::path& folder, const ModelSpec& spec, bool adapter)
    : m_folder(folder), m_family(*spec.family)
{
    if (folder.empty())
        return;
    if (adapter) {
        for (const auto& [name, tensor] : readTensors(folder / model_file::adapterWeights))
            m_tensors[commonWeightName(name, m_family)] = tensor;
        return;
    }
    m_tensors = gatherWeights<NamedTensors>(folder, spec, readTensors);
    if (fs::exists(folder / model_file::mergedAdapterConfig))
        m_adapterScale = adapterScale(folder / model_file::mergedAdapterConfig);
}

Tensor StoredWeights::take(const std::string& name, bool transposed)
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
    const Tensor matrix = transposed ? weight.t() : weight;
    if (!down.defined() || !up.defined() || down.dim() != 2 || up.dim() != 2 || up.size(1) != down.size(0) ||
        matrix.sizes() != at::IntArrayRef{up.size(0), down.size(1)})
        throw mismatch(Message::tr("%1 has no place in the model").arg(module + loraDownSuffix));
    const at::ScalarType wide = wideType(weight.scalar_type());
    const Tensor merged = matrix.to(wide).addmm(up.to(wide), down.to(wide), 1, *m_adapterScale);
    return transposed ? merged.t() : merged;
}

NamedList StoredWeights::ofOtherModels() const
{
    NamedList others;
    for (const auto& [name, tensor] : m_tensors) {
        if (isOfAnotherModel(name, m_family) && tensor.is_floating_point())
            others.emplace_back(name, tensor);
    }
    return others;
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
        if (!mayGoUnused(name, m_family))
            throw mismatch(Message::tr("%1 has no place in the model").arg(name));
    }
}

Error StoredWeights::mismatch(const Message& reason) const
{
    return weightsMismatch(m_folder, reason);
}

void loadWeights(const Parameters& parameters, const ModelSpec& spec, const WeightSources& sources)
{
    StoredWeights model(sources.model, spec);
    StoredWeights adapter(sources.adapter, spec, true);
    for (const Parameter& parameter : parameters.list()) {
        if (!parameters.share().holds(parameter)) {
            for (const auto& [name, rows] : parameter.parts) {
                model.take(name, parameter.transposed);
                adapter.take(name);
            }
            continue;
        }
        const bool required = !sources.model.empty() && parameter.mustBeStored();
        for (const auto& [name, target] : parameter.split(parameter.exact())) {
            const Tensor inModel = model.take(name, parameter.transposed);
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
