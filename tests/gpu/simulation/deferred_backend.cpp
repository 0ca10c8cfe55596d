// In place of NCCL, whose collectives may run at any time between their start and `wait`. These run only at `wait`,
// through Gloo. Until then their tensors hold poison, so reading one spoils the result, and writing one is an error.
#include "tests/gpu/simulation/device.h"
#include "trainer/parallel/backends.h"

namespace truestep {
namespace {

using simulation::onHost;
using simulation::Tensor;
using WorkPointer = c10::intrusive_ptr<c10d::Work>;

class DeferredWork : public c10d::Work {
public:
    /// `exchange` turns a copy of the `input` into the values of the `output`. One of the two may lie within the other.
    DeferredWork(const Tensor& input, const Tensor& output, std::function<Tensor(const Tensor&)> exchange)
        : m_input(input), m_output(output), m_exchange(std::move(exchange))
    {
        for (const Tensor& tensor : {input, output})
            TORCH_CHECK(tensor.is_cuda() && tensor.is_contiguous(), "NCCL takes only dense CUDA tensors");
        m_before = onHost(input).clone();
        for (const Tensor& tensor : {input, output})
            bytesOf(tensor).fill_(simulation::poison);
        ++simulation::machine().ledger.launches;
    }

    bool wait(std::chrono::milliseconds /*timeout*/) override
    {
        for (const Tensor& tensor : {m_input, m_output})
            TORCH_CHECK(bytesOf(tensor).eq(simulation::poison).all().item().toBool(),
                        "a tensor was written to while a collective was using it");
        onHost(m_input).copy_(m_before);
        onHost(m_output).copy_(m_exchange(m_before));
        return true;
    }

private:
    static Tensor bytesOf(const Tensor& tensor) { return onHost(tensor).view(-1).view(at::kByte); }

    Tensor m_input;
    Tensor m_output;
    Tensor m_before;
    std::function<Tensor(const Tensor&)> m_exchange;
};

class DeferredBackend : public c10d::Backend {
public:
    explicit DeferredBackend(const Meeting& meeting)
        : c10d::Backend(meeting.rank, meeting.size), m_gloo(makeGlooBackend(meeting))
    {
    }

    WorkPointer allreduce(std::vector<Tensor>& tensors, const c10d::AllreduceOptions& options) override
    {
        return inPlace(tensors, [this, options](auto& values) { return m_gloo->allreduce(values, options); });
    }

    WorkPointer broadcast(std::vector<Tensor>& tensors, const c10d::BroadcastOptions& options) override
    {
        return inPlace(tensors, [this, options](auto& values) { return m_gloo->broadcast(values, options); });
    }

    WorkPointer send(std::vector<Tensor>& tensors, int to, int tag) override
    {
        return inPlace(tensors, [this, to, tag](auto& values) { return m_gloo->send(values, to, tag); });
    }

    WorkPointer recv(std::vector<Tensor>& tensors, int from, int tag) override
    {
        return inPlace(tensors, [this, from, tag](auto& values) { return m_gloo->recv(values, from, tag); });
    }

    WorkPointer _reduce_scatter_base(Tensor& shard, Tensor& whole, const c10d::ReduceScatterOptions&) override
    {
        requireOwnShard(shard, whole);
        return c10::make_intrusive<DeferredWork>(whole, shard, [this](const Tensor& values) {
            std::vector sums{values};
            m_gloo->allreduce(sums)->wait();
            return values.view({getSize(), -1})[getRank()];
        });
    }

    WorkPointer _allgather_base(Tensor& whole, Tensor& shard, const c10d::AllgatherOptions&) override
    {
        requireOwnShard(shard, whole);
        return c10::make_intrusive<DeferredWork>(shard, whole, [this](Tensor values) {
            Tensor all = values.new_empty({getSize() * values.numel()});
            m_gloo->_allgather_base(all, values)->wait();
            return all;
        });
    }

    void shutdown() override { m_gloo->shutdown(); }

private:
    static WorkPointer inPlace(const std::vector<Tensor>& tensors,
                               const std::function<WorkPointer(std::vector<Tensor>&)>& begin)
    {
        return c10::make_intrusive<DeferredWork>(tensors.at(0), tensors.at(0), [begin](const Tensor& values) {
            std::vector list{values};
            begin(list)->wait();
            return values;
        });
    }

    /// The only overlap that NCCL allows.
    void requireOwnShard(const Tensor& shard, const Tensor& whole) const
    {
        TORCH_CHECK(whole.numel() == getSize() * shard.numel() && whole.scalar_type() == shard.scalar_type() &&
                        (!shard.is_alias_of(whole) ||
                         shard.storage_offset() == whole.storage_offset() + getRank() * shard.numel()),
                    "a shard within its whole must be at its rank's place");
    }

    c10::intrusive_ptr<c10d::Backend> m_gloo;
};

} // namespace

c10::intrusive_ptr<c10d::Backend> makeGpuBackend(const Meeting& meeting)
{
    return c10::make_intrusive<DeferredBackend>(meeting);
}

} // namespace truestep
