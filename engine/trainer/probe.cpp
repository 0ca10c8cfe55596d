#include "trainer/probe.h"

#include "trainer/head/head_fit.h"
#include "trainer/memory.h"

#include <ATen/ops/tensor.h>

#include <chrono>

namespace truestep {
namespace {

double tokensIn(const Dataset& data, const std::vector<ExampleList>& microBatches)
{
    size_t tokens = 0;
    for (const ExampleList& examples : microBatches) {
        for (const std::int64_t example : examples)
            tokens += data[example].tokens.size();
    }
    return static_cast<double>(tokens);
}

double mostTokensIn(const Dataset& data, const std::vector<std::vector<ExampleList>>& shares)
{
    double most = 0;
    for (const auto& share : shares)
        most = std::max(most, tokensIn(data, share));
    return most;
}

/// Quick work is repeated, since its first time also fills caches and loads kernels. All ranks must agree on that.
double secondsFor(const std::function<void()>& work, const Group& group)
{
    const auto timed = [&](int times) {
        const auto start = std::chrono::steady_clock::now();
        for (int time = 0; time < times; ++time)
            work();
        group.barrier();
        return group.fromLeader(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()) /
               times;
    };
    const double first = timed(1);
    if (first > 2 && group.device().is_cpu())
        return first;
    const double second = timed(1);
    return second > 0.2 ? second : timed(static_cast<int>(std::min(0.4 / second, 50.0)));
}

} // namespace

void Probe::run()
{
    const MemoryUse loaded = memoryUse(m_group.device());
    // The system would kill a worker that filled these, and maybe other programs too.
    double unfilled = 0;
    for (const Bucket& bucket : m_model.parameters().buckets())
        unfilled +=
            bucket.master.is_cpu() ? static_cast<double>(bucket.gradients.nbytes() + 2 * bucket.master.nbytes()) : 0;
    Measured least = fitted(loaded.heap, 0);
    least.peakBytes = m_group.largest(loaded.held + unfilled);
    if (least.peakBytes > least.capacityBytes)
        return m_hooks.report(least);

    const Outlook outlook = lookAhead();
    double perToken = timePasses(m_data.train, outlook.worst, true);
    if (outlook.typical.tokens < 0.8 * outlook.worst.tokens)
        perToken = timePasses(m_data.train, outlook.typical, true);
    const double perStep = timeUpdate(outlook.tokensUsed);
    const double evaluations = timeEvaluations();

    Measured measured = fitted(loaded.heap, outlook.worst.tokens);
    measured.seconds = perToken * outlook.tokens + perStep * static_cast<double>(m_plan.totalSteps()) + evaluations;
    if (fitsHead(m_job.settings, m_model)) {
        // A forward pass, which is about a third of the work, over at most an epoch.
        const double share =
            std::min(1.0, static_cast<double>(StateReader::mostExamples) / static_cast<double>(m_data.train.size()));
        measured.seconds += perToken / 3 * share * outlook.tokens / m_plan.epochsAfter(m_plan.totalSteps());
    }
    m_hooks.report(measured);
}

Probe::Load Probe::loadAt(const Dataset& data, const std::vector<std::vector<ExampleList>>& shares, double place) const
{
    const std::ptrdiff_t count = 2 * m_job.placement().stages - 1;
    std::vector<std::vector<ExampleList>> chosen;
    for (const auto& share : shares) {
        const std::ptrdiff_t taken = std::min(count, std::ssize(share));
        const auto first =
            share.begin() + static_cast<std::ptrdiff_t>(place * static_cast<double>(std::ssize(share) - taken));
        chosen.emplace_back(first, first + taken);
    }
    return {chosen[m_model.parameters().share().shard], mostTokensIn(data, chosen)};
}

Probe::Outlook Probe::lookAhead() const
{
    const Placement placement = m_job.placement();
    const Dataset& data = m_data.train;
    constexpr std::int64_t mostExamples = 100'000;
    const std::int64_t steps =
        std::min({m_plan.totalSteps(), m_plan.stepsPerEpoch(), mostExamples / m_job.settings.batchSize + 1});

    Outlook outlook{.tokensUsed = std::vector<bool>(m_model.spec().vocabulary)};
    std::vector<Load> middles;
    for (std::int64_t step = 1; step <= steps; ++step) {
        const ExampleList examples = m_sampler.withTargets(data, m_plan.examplesOf(step), 0);
        for (const std::int64_t example : examples) {
            for (const std::int32_t token : data[example].tokens)
                outlook.tokensUsed[token] = true;
        }
        const auto shares = placement.split(data, examples);
        outlook.tokens +=
            mostTokensIn(data, shares) * static_cast<double>(m_plan.totalSteps()) / static_cast<double>(steps);
        middles.push_back(loadAt(data, shares, 0.5));
        for (const Load& load : {loadAt(data, shares, 0), middles.back(), loadAt(data, shares, 1)})
            outlook.worst = load.tokens > outlook.worst.tokens ? load : outlook.worst;
    }
    std::ranges::sort(middles, {}, &Load::tokens);
    outlook.typical = middles[middles.size() / 2];

    // It may come in a step that was not looked at.
    std::int64_t longest = 0;
    for (std::int64_t index = 0; steps < m_plan.totalSteps() && index < data.size(); ++index)
        longest = data[index].tokens.size() > data[longest].tokens.size() ? index : longest;
    if (const Load alone = loadAt(data, placement.split(data, m_sampler.withTargets(data, {longest}, 0)), 0);
        steps < m_plan.totalSteps() && alone.tokens > outlook.worst.tokens)
        outlook.worst = alone;
    return outlook;
}

double Probe::timePasses(const Dataset& data, const Load& load, bool train)
{
    const auto begin = [&](std::int64_t index) {
        const auto samples =
            m_sampler(data, load.microBatches[index], train ? std::optional<std::int64_t>(0) : std::nullopt);
        return m_model.batch(samples, train ? std::optional(DropoutKeys::of(0, 0, 0)) : std::nullopt);
    };
    const Passes::Work work{std::ssize(load.microBatches), begin, [](const Outputs&) {}, [] { return false; }};
    const auto pass = [&] { return train ? m_passes.train(work, 1 / load.tokens, nullptr) : m_passes.forward(work); };
    return load.tokens > 0 ? secondsFor(pass, m_group) / load.tokens : 0;
}

double Probe::timeUpdate(const std::vector<bool>& tokensUsed)
{
    // An embedding's state takes memory, and time, once its token has come up.
    if (const Tensor gradient = m_model.parameters()[m_model.network().tokenEmbedding].gradient; gradient.defined()) {
        std::vector<std::int64_t> tokens = countUpTo(std::ssize(tokensUsed));
        std::erase_if(tokens, [&](std::int64_t token) { return !tokensUsed[token]; });
        gradient.index_fill_(0, at::tensor(tokens).to(gradient.device()), 1e-3);
    }
    return secondsFor(
        [&] {
            m_optimizer.finishSums();
            m_optimizer.update(1, 0, 1, 1);
        },
        m_group);
}

double Probe::timeEvaluations()
{
    const Dataset& data = m_data.eval;
    const Placement placement = m_job.placement();
    ExampleList first;
    double tokens = 0;
    for (std::int64_t index = 0; index < data.size(); ++index) {
        if (tokens < static_cast<double>(2 * placement.tokenBudget * placement.ranks()))
            first.push_back(index);
        tokens += static_cast<double>(data[index].tokens.size());
    }
    const Load load = loadAt(data, placement.split(data, m_sampler.withTargets(data, first, {})), 0);
    const std::int64_t evaluations = 1 + divideRoundingUp(m_plan.totalSteps(), m_plan.evaluationInterval());
    return timePasses(data, load, false) * tokens / placement.replicas * static_cast<double>(evaluations);
}

Measured Probe::fitted(double heapBefore, double tokens) const
{
    const bool onCpu = m_group.device().is_cpu();
    const MemoryUse use = memoryUse(m_group.device());
    // Ranks on the CPU share what is free.
    const double capacity = use.held + use.free / (onCpu ? m_job.localRanks() : 1);
    Measured measured{m_job.tokenBudget, m_group.largest(use.peak), m_group.smallest(capacity), std::nan("")};
    const double bytesPerToken = m_group.largest(use.heap - heapBefore) / tokens;
    if (m_job.settings.microBatchSize || !(bytesPerToken > 0))
        return measured;

    // Larger passes make a CPU no faster. A GPU gets more only if this budget was what held its passes back.
    const auto budget = static_cast<double>(m_job.tokenBudget);
    const double most = onCpu || tokens < budget / 2 ? budget : std::max(budget, std::min(4 * budget, 32768.0));
    const double fitting = tokens + (0.85 * measured.capacityBytes - measured.peakBytes) / bytesPerToken;
    measured.tokenBudget = std::llround(std::clamp(std::floor(fitting / 64) * 64, std::min(64.0, most), most));
    if (const auto chosen = static_cast<double>(measured.tokenBudget);
        chosen > budget || (chosen < budget && chosen < tokens))
        measured.peakBytes += (chosen - tokens) * bytesPerToken;
    return measured;
}

} // namespace truestep
