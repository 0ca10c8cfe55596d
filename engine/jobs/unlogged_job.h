#pragma once

#include "jobs/preparation.h"

namespace truestep {

/// All of the GPUs' locks or none, so that two runs cannot each hold what the other needs.
std::optional<std::vector<FileLock>> lockGpus(const std::vector<std::string>& gpuIds);
/// No run holds it at this moment.
bool gpuIsFree(const std::string& gpuId);

/// Runs workers for a job that this process keeps no log of, once its GPUs are free. It blocks, and throws what
/// they fail with. A stop request reaches the workers, and they end in their own time; a probe's at once.
/// What a logged run would keep as an event, such as a replaced kernel, goes to `noted`.
void runUnlogged(Preparation preparation, const Home& home, const std::function<void(const Event&)>& received,
                 const std::function<bool()>& stopRequested, const std::function<void(const Message&)>& noted = {});

} // namespace truestep
