#include "trainer/head/state_reader.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/segment_reduce.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>

namespace truestep {

StateReader::StateReader(const Job& job, const TaskModel& model, const Passes& passes, const Group& group,
                         const WorkerHooks& hooks)
    : m_job(job), m_model(model), m_passes(passes), m_group(group), m_hooks(hooks),
      m_sampler(job.settings, model.spec())
{
}

ExampleList StateReader::takeSome(const Dataset& data, std::span<const std::int64_t>& examples) const
{
    // The limits bound the memory of the states, and the time of a linear model's fit.
    const std::int64_t mostTargets = (1 << 24) / std::max({m_model.spec().hidden, m_model.outputs(), 512L});
    ExampleList taken;
    for (std::int64_t targets = 0; !examples.empty() && taken.size() < mostExamples && targets < mostTargets;) {
        const std::int64_t count = std::ssize(m_sampler(data, examples.front(), {}).targets);
        if (count > 0)
            taken.push_back(examples.front());
        targets += count;
        examples = examples.subspan(1);
    }
    return taken;
}

std::optional<BodyStates> StateReader::read(const Dataset& data, const ExampleList& examples,
                                            const Request& request) const
{
    const Network& network = m_model.network();
    const at::TensorOptions wide = m_model.parameters().wide();
    const bool headAverages = network.values[network.units.back().inputs.at(0)].rows == RowKind::Tokens;
    const bool everyToken = request.withMeans || headAverages;
    const std::int64_t hidden = m_model.spec().hidden;

    const std::vector<Sample> all = m_sampler(data, examples, {});
    std::map<std::int64_t, std::pair<const Sample*, std::int64_t>> sampleAndFirstRow;
    std::int64_t targets = 0;
    for (size_t i = 0; i < all.size(); ++i)
        sampleAndFirstRow[examples[i]] = {&all[i], std::exchange(targets, targets + std::ssize(all[i].targets))};

    // As in an evaluation, a rank fills in its own rows, the sum gathers them, and the last row is the vote on
    // stopping.
    const Tensor table = at::zeros({targets + 1, (everyToken ? 2 : 1) * hidden}, wide);
    const auto microBatches = m_job.placement().split(data, examples)[m_model.parameters().share().shard];
    std::vector<std::int64_t> rows;
    std::vector<std::int64_t> targetTokens;
    const auto begin = [&](std::int64_t index) {
        m_hooks.report(Busy{request.activity});
        rows.clear();
        targetTokens.clear();
        std::vector<Sample> samples;
        for (std::int64_t tokens = 0; const std::int64_t example : microBatches[index]) {
            auto [given, row] = sampleAndFirstRow.at(example);
            Sample& sample = samples.emplace_back(*given);
            for (const std::int32_t target : sample.targets) {
                rows.push_back(row++);
                targetTokens.push_back(tokens + target);
            }
            tokens += std::ssize(sample.tokens);
            if (everyToken)
                sample.targets = countUpTo<std::int32_t>(std::ssize(sample.tokens));
            sample.labels.assign(sample.targets.size(), 0);
        }
        return MicroBatch(samples, Objective::Tag, network, {}, wide);
    };
    const auto observe = [&](const MicroBatch& batch, const Tensor& output) {
        Tensor states = output.to(wide);
        if (everyToken) {
            const Tensor means = at::segment_reduce(states, "mean", {}, {}, batch.layout.deviceOffsets, 0, true);
            const Tensor own =
                headAverages ? means : states.index_select(0, upload(at::tensor(targetTokens), wide.device()));
            states = at::cat({own, means}, 1);
        }
        table.index_copy_(0, upload(at::tensor(rows), wide.device()), states);
    };
    table[-1].fill_(!m_passes.forward({std::ssize(microBatches), begin, {}, m_hooks.stopRequested, observe}));
    m_group.sum(table);

    const Tensor gathered = table.cpu();
    if (gathered[-1][0].item().toDouble() != 0)
        return {};
    const auto parts = gathered.narrow(0, 0, targets).split(hidden, 1);
    return BodyStates{parts[0].contiguous(), request.withMeans ? parts[1].contiguous() : Tensor(),
                      MicroBatch::labelsOf(all, m_model.objective(), wide.device(at::kCPU))};
}

} // namespace truestep
