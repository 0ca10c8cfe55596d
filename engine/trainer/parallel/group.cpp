#include "trainer/parallel/group.h"

#include "core/error.h"
#include "trainer/parallel/backends.h"

#include <torch/csrc/distributed/c10d/FileStore.hpp>

namespace truestep {

struct Group::Link {
    c10::intrusive_ptr<c10d::Backend> backend;
};

Group::Group(int rank, int size, at::Device device, const fs::path& meetingFile) : m_rank(rank), m_device(device)
{
    if (size == 1)
        return;
    m_link = std::make_unique<Link>();
    const auto store = c10::make_intrusive<c10d::FileStore>(meetingFile.string(), size);
#ifdef USE_C10D_NCCL
    if (device.is_cuda())
        m_link->backend = makeNcclBackend(store, rank, size);
#endif
#ifdef USE_C10D_GLOO
    if (device.is_cpu())
        m_link->backend = makeGlooBackend(store, rank, size);
#endif
    if (!m_link->backend)
        throw badInput(
            Message::tr("This worker was built without Gloo, so it runs on one CPU device only. Set devices to cpu."),
            "devices");
}

Group::~Group()
{
    // While an error unwinds, the other ranks may never answer.
    if (m_link && std::uncaught_exceptions() == 0)
        m_link->backend->shutdown();
}

void Group::sum(const at::Tensor& values) const
{
    if (!m_link)
        return;
    std::vector<at::Tensor> tensors{values};
    m_link->backend->allreduce(tensors)->wait();
}

} // namespace truestep
