#include "trainer/models/parameters.h"

#include "core/plan.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros.h>
#include <c10/util/accumulate.h>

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

std::vector<std::int64_t> Parameter::shape() const
{
    std::int64_t rows = 0;
    for (const Part& part : parts)
        rows += part.rows;
    return columns > 0 ? std::vector{rows, columns} : std::vector{rows};
}

NamedList Parameter::split(const Tensor& whole) const
{
    NamedList views;
    std::int64_t first = 0;
    for (const Part& part : parts) {
        const Tensor rows = whole.narrow(0, std::exchange(first, first + part.rows), part.rows);
        views.emplace_back(part.name, transposed ? rows.t() : rows);
    }
    return views;
}

int Share::stageOf(std::int64_t unit) const
{
    return layerStages[std::clamp<std::int64_t>(unit - 1, 0, std::ssize(layerStages) - 1)];
}

bool Share::holds(const Parameter& parameter) const
{
    return stageOf(parameter.unit) == stage || (parameter.tied && stage == lastStage());
}

Parameters::Parameters(Share share, at::Device device, at::ScalarType narrowType)
    : m_share(std::move(share)), m_device(device), m_narrowType(narrowType)
{
}

const Parameter& Parameters::addVector(const std::string& name, std::int64_t size, Parameter like)
{
    like.parts = {{name, size}};
    return add(std::move(like));
}

void Parameters::allocate(bool trained)
{
    // Vectors are too small for an exchange each, so they all wait for the end of the pass.
    std::map<std::tuple<std::int64_t, bool, bool, bool>, std::vector<Parameter*>, std::greater<>> groups;
    for (Parameter& parameter : m_list) {
        parameter.narrow = parameter.narrow && m_narrowType != wideType(m_narrowType);
        const bool matrix = parameter.columns > 0;
        if (!m_share.holds(parameter))
            continue;
        if (parameter.frozen || !trained)
            parameter.value = at::empty(parameter.shape(), parameter.narrow ? wide().dtype(m_narrowType) : wide());
        else
            groups[{matrix ? parameter.unit : 0, matrix, parameter.narrow, parameter.tied}].push_back(&parameter);
    }
    for (const auto& [key, members] : groups)
        m_buckets.push_back(makeBucket(members));
}

Bucket Parameters::makeBucket(const std::vector<Parameter*>& members) const
{
    // Fast matrix products need aligned operands.
    constexpr std::int64_t alignment = 128;
    const auto sizeOf = [](const Parameter* member) { return c10::multiply_integers(member->shape()); };
    std::vector<std::int64_t> starts{0};
    for (const Parameter* member : members)
        starts.push_back(starts.back() + divideRoundingUp(sizeOf(member), alignment) * alignment);
    const std::int64_t shardSize = divideRoundingUp(starts.back(), alignment * m_share.shards) * alignment;

    const Parameter& first = *members[0];
    const bool sparse = first.unit == 0 && first.columns > 0 && !first.tied;
    Bucket bucket{.values =
                      lazyZeros(shardSize * m_share.shards, first.narrow ? wide().dtype(m_narrowType) : wide(), false),
                  .gradients = lazyZeros(shardSize * m_share.shards, wide(), sparse),
                  .unit = first.columns > 0 ? first.unit : 0,
                  .decays = first.columns > 0,
                  .tied = first.tied && m_share.lastStage() > 0,
                  .sparse = sparse};
    bucket.master = first.narrow ? at::empty({shardSize}, wide()) : shardOf(bucket.values);
    for (size_t i = 0; i < members.size(); ++i) {
        members[i]->bucket = m_buckets.size();
        members[i]->start = starts[i];
        members[i]->value = bucket.values.narrow(0, starts[i], sizeOf(members[i])).view(members[i]->shape());
        members[i]->gradient = bucket.gradients.narrow(0, starts[i], sizeOf(members[i])).view(members[i]->shape());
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
