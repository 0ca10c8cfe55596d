#include "trainer/parallel/group.h"

#include "trainer/parallel/backends.h"

#include <ATen/ops/from_blob.h>
#include <ATen/ops/full.h>
#include <ATen/ops/zeros.h>

namespace truestep {

struct Group::Link {
    c10::intrusive_ptr<c10d::Backend> backend;
    std::vector<c10::intrusive_ptr<c10d::Work>> pending;
};

Group::Group(const Job& job, int localRank, at::Device device)
    : m_rank(job.cluster.index * job.localRanks() + localRank), m_size(job.placement().ranks()), m_device(device)
{
    if (m_size == 1)
        return;
    m_link = std::make_unique<Link>();
    const Meeting meeting = meet(job, m_rank, m_size);
    if (device.is_cuda())
        m_link->backend = makeGpuBackend(meeting);
#ifdef USE_C10D_GLOO
    if (device.is_cpu())
        m_link->backend = makeGlooBackend(meeting);
#endif
    if (!m_link->backend)
        throw badInput(
            Message::tr("This worker was built without Gloo, so it runs on one CPU device only. Set devices to cpu."),
            "devices");
    // NCCL takes its buffers at the first collective, outside LibTorch's allocator. Later that may hold all the memory.
    if (device.is_cuda())
        barrier();
}

Group::~Group()
{
    // While an error unwinds, the other ranks may never answer.
    if (m_link && std::uncaught_exceptions() == 0)
        m_link->backend->shutdown();
    else if (m_link)
        std::ignore = m_link.release(); // NOLINT(bugprone-unused-return-value): destroying it would wait for them.
}

void Group::sum(const at::Tensor& values) const
{
    if (std::vector tensors{values}; m_link)
        m_link->backend->allreduce(tensors)->wait();
}

void Group::spread(const at::Tensor& values) const
{
    if (std::vector tensors{values}; m_link)
        m_link->backend->broadcast(tensors)->wait();
}

double Group::fromLeader(double value) const
{
    const at::Tensor values = at::full({1}, leads() ? value : 0, at::TensorOptions(at::kDouble).device(m_device));
    sum(values); // A sum also waits for every rank.
    return values.item().toDouble();
}

void Group::barrier() const
{
    fromLeader(0);
}

double Group::largest(double value) const
{
    const at::Tensor values = at::zeros({m_size}, at::TensorOptions(at::kDouble).device(m_device));
    values[m_rank].fill_(value);
    sum(values);
    return values.max().item().toDouble();
}

std::string Group::fromLeader(const std::string& text) const
{
    std::string result = text;
    result.resize(static_cast<size_t>(fromLeader(static_cast<double>(text.size()))));
    if (!result.empty()) {
        const at::Tensor bytes = at::from_blob(result.data(), {std::ssize(result)}, at::kByte);
        const at::Tensor onDevice = bytes.to(m_device);
        spread(onDevice);
        bytes.copy_(onDevice);
    }
    return result;
}

// Gloo's reduce-scatter and all-gather go through a copy of the whole tensor, so it gets calls that work in place.

void Group::beginSummingShards(const at::Tensor& flat) const
{
    std::vector whole{flat};
    at::Tensor own = flat.view({m_size, -1})[m_rank];
    m_link->pending.push_back(flat.is_cpu() ? m_link->backend->allreduce(whole)
                                            : m_link->backend->_reduce_scatter_base(own, whole[0]));
}

void Group::beginSharingShards(const at::Tensor& flat) const
{
    auto shards = flat.view({m_size, -1}).unbind();
    if (at::Tensor whole = flat; !flat.is_cpu())
        return m_link->pending.push_back(m_link->backend->_allgather_base(whole, shards[m_rank]));
    for (int owner = 0; owner < m_size; ++owner) {
        std::vector shard{shards[owner]};
        m_link->pending.push_back(m_link->backend->broadcast(shard, {.rootRank = owner}));
    }
}

void Group::finish() const
{
    if (!m_link)
        return;
    for (const auto& work : std::exchange(m_link->pending, {}))
        work->wait();
}

void Group::send(const at::Tensor& values, int to) const
{
    std::vector tensors{values};
    m_link->backend->send(tensors, to, 0)->wait();
}

void Group::receive(const at::Tensor& values, int from) const
{
    std::vector tensors{values};
    m_link->backend->recv(tensors, from, 0)->wait();
}

} // namespace truestep
