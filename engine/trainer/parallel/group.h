#pragma once

#include "core/files.h"

#include <ATen/core/Tensor.h>

namespace truestep {

/// The ranks of one run. Every rank must make the same calls in the same order.
class Group {
public:
    /// Ranks find each other through `meetingFile`, which must be new. NCCL on GPUs, Gloo on CPUs.
    Group(int rank, int size, at::Device device, const fs::path& meetingFile);
    ~Group();
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;

    int rank() const { return m_rank; }
    bool leads() const { return m_rank == 0; }
    at::Device device() const { return m_device; }

    /// Replaces `values`, on every rank, with their sum over the ranks.
    void sum(const at::Tensor& values) const;

private:
    struct Link;

    int m_rank;
    at::Device m_device;
    /// Null for a single rank.
    std::unique_ptr<Link> m_link;
};

} // namespace truestep
