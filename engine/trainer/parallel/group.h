#pragma once

#include "contract/job.h"

#include <ATen/core/Tensor.h>

namespace truestep {

/// The ranks of one run: NCCL on GPUs, Gloo on CPUs. All must make the same collective calls in the same order.
class Group {
public:
    /// Ranks on one machine find each other in the job's output folder, which no earlier group may have used.
    Group(const Job& job, int localRank, at::Device device);
    ~Group();
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;

    int rank() const { return m_rank; }
    bool leads() const { return m_rank == 0; }
    at::Device device() const { return m_device; }

    /// Replaces `values`, on every rank, with their sum over the ranks.
    void sum(const at::Tensor& values) const;
    /// Rank 0's value, on every rank.
    double fromLeader(double value) const;
    std::string fromLeader(const std::string& text) const;
    void spread(const at::Tensor& values) const;
    /// Over the ranks.
    double largest(double value) const;
    double smallest(double value) const { return -largest(-value); }
    /// Waits for the device, and for the other ranks.
    void barrier() const;

    // A flat tensor has an equal shard for each rank. These two return at once, and `finish` waits for them.
    /// Leaves in each rank's own shard the sum of that shard over the ranks. The other shards are undefined.
    void beginSummingShards(const at::Tensor& flat) const;
    /// Gives every rank each shard as its owner has it.
    void beginSharingShards(const at::Tensor& flat) const;
    void finish() const;

    /// Two ranks must pass their messages, both ways, in the same order.
    void send(const at::Tensor& values, int to) const;
    void receive(const at::Tensor& values, int from) const;

private:
    struct Link;

    int m_rank;
    int m_size;
    at::Device m_device;
    /// Null for a single rank.
    std::unique_ptr<Link> m_link;
};

} // namespace truestep
