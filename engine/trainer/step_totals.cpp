#include "trainer/step_totals.h"

#include "trainer/ops/ops.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/segment_reduce.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>

namespace truestep {

StepTotals::StepTotals(const ExampleList& examples, at::Device device)
    : m_examples(examples),
      m_totals(at::zeros({FirstExample + std::ssize(examples)}, at::TensorOptions(at::kDouble).device(device)))
{
}

void StepTotals::addExample(std::int64_t example, const Sample& sample)
{
    m_places.push_back(FirstExample + (std::ranges::lower_bound(m_examples, example) - m_examples.begin()));
    m_offsets.push_back(m_offsets.back() + std::ssize(sample.targets));
}

void StepTotals::reduceLosses()
{
    if (m_losses.empty())
        return;
    const Tensor all = at::cat(m_losses).to(at::kDouble);
    const Tensor offsets = upload(at::tensor(m_offsets), all.device());
    m_totals[Loss].copy_(all.sum());
    // "Unsafe" spares it a wait for the device, to check the offsets.
    m_totals.index_copy_(0, upload(at::tensor(m_places), all.device()),
                         at::segment_reduce(all, "mean", {}, {}, offsets, 0, true));
}

StepTotals::Sums StepTotals::sum(const Own& own, const Group& group) const
{
    if (own.squaredNorm.defined())
        m_totals[SquaredNorm].copy_(own.squaredNorm);
    m_totals[StopVotes].fill_(own.stops);
    m_totals[CheckpointVotes].fill_(own.wantsCheckpoint);
    group.sum(m_totals);

    const Tensor onHost = m_totals.cpu();
    const auto* totals = onHost.const_data_ptr<double>();
    Sums sums{totals[Loss], totals[SquaredNorm], totals[StopVotes] > 0, totals[CheckpointVotes] > 0};
    for (size_t index = 0; index < m_examples.size(); ++index)
        sums.exampleLosses.push_back(
            {static_cast<std::uint32_t>(m_examples[index] + 1), static_cast<float>(totals[FirstExample + index])});
    return sums;
}

} // namespace truestep
