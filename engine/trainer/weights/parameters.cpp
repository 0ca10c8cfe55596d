#include "trainer/weights/parameters.h"

#include "contract/plan.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros.h>

#include <sys/mman.h>

namespace truestep {

Tensor lazyZeros(std::int64_t size, const at::TensorOptions& options, bool sparse)
{
    if (!options.device().is_cpu())
        return at::zeros({size}, options);
    const size_t bytes = size * options.dtype().itemsize();
    void* data = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (data == MAP_FAILED)
        throw std::bad_alloc();
    // Huge pages are quicker to fill and to walk, but one written row would claim a whole one.
    ::madvise(data, bytes, sparse ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
    return at::from_blob(
        data, {size}, [bytes](void* mapped) { ::munmap(mapped, bytes); }, options);
}

NamedList Parameter::split(const Tensor& whole) const
{
    NamedList views;
    std::int64_t first = 0;
    for (const Part& part : parts) {
        const Tensor rows = whole.narrow(0, std::exchange(first, first + part.rows), part.rows);
        views.emplace_back(part.name, transposed ? rows.t() : rows.view(storedShape(part)));
    }
    return views;
}

Parameters::Parameters(const Network& network, Share share, at::Device device, at::ScalarType narrowType, bool trained)
    : m_share(std::move(share)), m_device(device), m_narrowType(narrowType)
{
    for (const WeightSpec& weight : network.weights)
        m_list.push_back({weight});
    // Vectors are too small for an exchange each, so they all wait for the end of the pass.
    std::map<std::tuple<std::int64_t, bool, bool, bool>, std::vector<Parameter*>, std::greater<>> groups;
    for (Parameter& parameter : m_list) {
        parameter.narrow = parameter.narrow && m_narrowType != wideType(m_narrowType);
        if (!m_share.holds(parameter))
            continue;
        if (parameter.frozen || !trained)
            parameter.value = at::empty(parameter.shape(), parameter.narrow ? wide().dtype(m_narrowType) : wide());
        else
            groups[{parameter.decays ? parameter.unit : 0, parameter.decays, parameter.narrow, parameter.tied}]
                .push_back(&parameter);
    }
    for (const auto& [key, members] : groups)
        m_buckets.push_back(makeBucket(members));
}

Bucket Parameters::makeBucket(const std::vector<Parameter*>& members) const
{
    // Fast matrix products need aligned operands.
    constexpr std::int64_t alignment = 128;
    std::vector<std::int64_t> starts{0};
    for (const Parameter* member : members)
        starts.push_back(starts.back() + divideRoundingUp(member->size(), alignment) * alignment);
    const std::int64_t shardSize = divideRoundingUp(starts.back(), alignment * m_share.shards) * alignment;

    const Parameter& first = *members[0];
    const bool sparse = first.unit == 0 && first.decays && !first.tied;
    Bucket bucket{.values =
                      lazyZeros(shardSize * m_share.shards, first.narrow ? wide().dtype(m_narrowType) : wide(), false),
                  .gradients = lazyZeros(shardSize * m_share.shards, wide(), sparse),
                  .unit = first.decays ? first.unit : 0,
                  .decays = first.decays,
                  .tied = first.tied && m_share.lastStage() > 0,
                  .sparse = sparse};
    bucket.master = first.narrow ? at::empty({shardSize}, wide()) : shardOf(bucket.values);
    for (size_t i = 0; i < members.size(); ++i) {
        members[i]->bucket = m_buckets.size();
        members[i]->start = starts[i];
        members[i]->value = bucket.values.narrow(0, starts[i], members[i]->size()).view(members[i]->shape());
        members[i]->gradient = bucket.gradients.narrow(0, starts[i], members[i]->size()).view(members[i]->shape());
    }
    return bucket;
}

void Parameters::adoptExact() const
{
    for (const Bucket& bucket : m_buckets) {
        if (bucket.narrow()) {
            bucket.master.copy_(shardOf(bucket.gradients));
            bucket.values.copy_(bucket.gradients);
            bucket.gradients.zero_();
        }
    }
}

} // namespace truestep
