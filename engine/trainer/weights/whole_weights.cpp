#include "trainer/weights/whole_weights.h"

#include <ATen/ops/empty.h>

namespace truestep {

Plane mastersOf(const Parameters& parameters)
{
    Plane masters(parameters.buckets().size());
    std::ranges::transform(parameters.buckets(), masters.begin(), &Bucket::master);
    return masters;
}

NamedList layoutOf(const Parameters& parameters, const std::function<bool(const Parameter&)>& includes)
{
    NamedList layout;
    for (const Parameter& parameter : parameters.list()) {
        if (includes(parameter))
            std::ranges::copy(parameter.split(at::empty({}, parameters.wide()).expand(parameter.shape())),
                              std::back_inserter(layout));
    }
    return layout;
}

void collectPlane(const Parameters& parameters, const Group& group, const Plane& plane, const NamedVisitor& visit)
{
    // Shards meet in the gradients, which are free between steps.
    const Share& share = parameters.share();
    Plane flats = plane;
    for (size_t index = 0; share.shards > 1 && index < flats.size(); ++index) {
        flats[index] = parameters.buckets()[index].gradients;
        parameters.shardOf(flats[index]).copy_(plane[index]);
        group.beginSharingShards(flats[index]);
    }
    group.finish();

    for (const Parameter& parameter : parameters.list()) {
        const int stage = share.stageOf(parameter.unit);
        if (parameter.frozen || (stage != share.stage && !group.leads()))
            continue;
        const Tensor whole =
            stage == share.stage
                ? flats[parameter.bucket].narrow(0, parameter.start, parameter.value.numel()).view(parameter.shape())
                : at::empty(parameter.shape(), parameters.wide());
        if (stage > 0 && group.leads())
            group.receive(whole, stage);
        else if (stage > 0)
            group.send(whole, 0);
        for (const auto& [name, values] : group.leads() ? parameter.split(whole) : NamedList())
            visit(name, values);
    }
    for (size_t index = 0; share.shards > 1 && index < flats.size(); ++index)
        flats[index].zero_();
}

void takePiece(const Parameters& parameters, const Plane& plane, const Parameter& parameter, const Tensor& whole)
{
    if (!parameters.share().holds(parameter))
        return;
    const Tensor& shard = plane[parameter.bucket];
    const std::int64_t shift = parameter.start - parameters.share().shard * shard.numel();
    const std::int64_t first = std::max<std::int64_t>(shift, 0);
    if (const std::int64_t count = std::min(shift + whole.numel(), shard.numel()) - first; count > 0)
        shard.narrow(0, first, count).copy_(whole.view(-1).narrow(0, first - shift, count));
    if (shard.is_same(parameters.buckets()[parameter.bucket].master))
        parameter.value.copy_(whole);
}

void spreadPlane(const Parameters& parameters, const Group& group, const Plane& plane, const NamedVisitor& fill)
{
    for (const Parameter& parameter : parameters.list()) {
        if (parameter.frozen)
            continue;
        // A GPU may have no room beside what the run needs. On the CPU, gradients take memory only once written to.
        const bool borrowsGradient = parameter.gradient.defined() && !parameter.gradient.is_cpu();
        const Tensor whole = borrowsGradient ? parameter.gradient : at::empty(parameter.shape(), parameters.wide());
        for (const auto& [name, values] : group.leads() ? parameter.split(whole) : NamedList())
            fill(name, values);
        group.spread(whole);
        takePiece(parameters, plane, parameter, whole);
        if (borrowsGradient)
            whole.zero_();
    }
}

} // namespace truestep
