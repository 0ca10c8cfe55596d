// Attention in generation: three launches a layer, however many texts there are.
#include "contract/plan.h"
#include "trainer/ops/cuda_attention.h"
#include "trainer/ops/cuda_launch.h"

#include <ATen/ops/empty.h>

namespace truestep {
namespace {

cuda::Cache kernelCacheOf(Launch& launch, const Cached& cached)
{
    return {launch.writes(cached.heads), launch.reads<cuda::Index>(cached.slots),
            launch.reads<cuda::Index>(cached.seen), cached.heads.size(1)};
}

} // namespace

bool kernelsAttendCached(const Heads& heads)
{
    return heads.size / packSizeFor(heads.size) <= cuda::AttendChunk::keys;
}

void rememberOnGpu(const Tensor& input, const Attention& op, const Cached& cached)
{
    Launch launch(input, op.heads.size);
    launch.run(launch.overColumns(input.size(0), 2 * op.heads.keys * op.heads.size),
               cuda::Remember{launch.reads(input), launch.reads<float>(op.bias.value), kernelCacheOf(launch, cached),
                              input.size(0), headCounts(op.heads)});
}

Tensor attendCachedOnGpu(const Tensor& input, const Attention& op, const Cached& cached)
{
    const Heads& heads = op.heads;
    const std::int64_t queries = input.size(0) * heads.queries;
    const std::int64_t chunks = divideRoundingUp(cached.mostSeen, cuda::AttendChunk::keys);
    const Tensor partials = at::empty({queries, chunks, heads.size + 2}, input.options().dtype(at::kFloat));
    Launch attend(input, heads.size);
    attend.run({queries, chunks, cuda::AttendChunk::keys},
               cuda::AttendChunk{attend.reads(input), attend.reads<float>(op.bias.value), kernelCacheOf(attend, cached),
                                 attend.writes<float>(partials), headCounts(heads),
                                 static_cast<float>(op.scoring.scale), static_cast<float>(op.scoring.cap)});

    Tensor output = at::empty({input.size(0), heads.queries * heads.size}, input.options());
    Launch join(input, 1);
    join.run({queries, 1, std::min<std::int64_t>(wholeWarps(heads.size), cuda::usualThreads)},
             cuda::JoinChunks{join.reads<float>(partials), join.reads<cuda::Index>(cached.seen), join.writes(output),
                              headCounts(heads), static_cast<int>(chunks)});
    return output;
}

} // namespace truestep
