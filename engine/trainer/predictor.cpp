#include "trainer/predictor.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/where.h>

namespace truestep {

namespace {

std::vector<double> numbersIn(const Tensor& values)
{
    const Tensor plain = values.to(at::kCPU, at::kDouble).contiguous();
    return {plain.const_data_ptr<double>(), plain.const_data_ptr<double>() + plain.numel()};
}

} // namespace

Predictor::Predictor(const Job& job, at::Device device, const WorkerHooks& hooks)
    : m_job(job), m_options(std::get<Prediction>(job.work)), m_hooks(hooks), m_data(openWhole(job.evalCache)),
      m_model(job, m_data.cache->facts().labelNames, 0, device)
{
}

std::int64_t Predictor::roomAfter(std::int64_t tokens) const
{
    return std::min(m_options.maxNewTokens, m_model.spec().longest - tokens + 1);
}

void Predictor::run() const
{
    const Sampler sampler(m_job.settings, m_model.spec());
    const bool generates = m_model.generates();
    const std::int64_t budget =
        generates ? MemoryModel(m_model.spec(), m_job.settings).generationBudget(m_job.tokenBudget) : m_job.tokenBudget;
    for (std::int64_t next = 0; next < m_data.size() && !m_hooks.stopRequested();) {
        std::deque<Predicted> answers;
        std::vector<Sample> samples;
        std::vector<Predicted*> open;
        for (std::int64_t tokens = 0; next < m_data.size() && tokens < budget; ++next) {
            Sample sample = sampler(m_data, next, {});
            const std::int64_t length = std::ssize(sample.tokens);
            tokens += length + (generates ? roomAfter(length) : 0);
            answers.push_back({.example = next});
            if (generates || !sample.targets.empty()) {
                samples.push_back(std::move(sample));
                open.push_back(&answers.back());
            }
        }
        while (generates && !open.empty())
            open = generate(open);
        if (!generates && !samples.empty())
            label(samples, open);
        if (!m_hooks.stopRequested())
            std::ranges::for_each(answers, m_hooks.report);
    }
}

void Predictor::label(const std::vector<Sample>& samples, std::span<Predicted*> answers) const
{
    std::vector<Tensor> labels;
    std::vector<Tensor> probabilities;
    std::vector<Tensor> logits;
    std::vector<std::pair<std::int64_t, double>> runnersUp;
    const MicroBatch batch = m_model.batch(samples);
    m_model.score(m_model.stage().forward(batch, {}, nullptr), batch, {}, [&](const Outputs& outputs) {
        labels.push_back(outputs.predictions);
        if (const Tensor shares = m_model.loss().probabilities(widened(outputs.logits)); shares.defined())
            probabilities.push_back(shares);
        if (m_model.objective() == Objective::Class && outputs.logits.size(1) > 1) {
            const Tensor shares = outputs.logits.cpu().softmax(1);
            const auto [best, classes] = shares.scatter(1, outputs.predictions.cpu().unsqueeze(1), -1).max(1);
            std::ranges::transform(numbersIn(classes), numbersIn(best), std::back_inserter(runnersUp),
                                   [](double id, double share) { return std::pair(std::llround(id), share); });
        }
        if (m_options.withLogits)
            std::ranges::copy(outputs.logits.unbind(), std::back_inserter(logits));
    });
    const Tensor allLabels = at::cat(labels).cpu();
    const Tensor allProbabilities = probabilities.empty() ? Tensor() : at::cat(probabilities).cpu();
    for (std::int64_t i = 0, first = 0; i < std::ssize(samples); ++i) {
        const std::int64_t end = first + std::ssize(samples[i].targets);
        answers[i]->labels = numbersIn(allLabels.slice(0, first, end));
        if (allProbabilities.defined())
            answers[i]->probabilities = numbersIn(allProbabilities.slice(0, first, end));
        if (!runnersUp.empty())
            answers[i]->rival = runnersUp[i];
        for (std::int64_t row = first; row < end && m_options.withLogits; ++row)
            answers[i]->logits.push_back(numbersIn(logits[row]));
        first = end;
    }
}

Tensor Predictor::penalized(const Tensor& logits, std::span<Predicted* const> answers) const
{
    // Of all texts together, so that the number of launches does not grow with theirs.
    std::vector<std::int64_t> places;
    for (std::int64_t row = 0; row < logits.size(0); ++row) {
        const std::int64_t rowStart = row * logits.size(1);
        for (const std::int32_t token : m_data[answers[row]->example].tokens)
            places.push_back(rowStart + token);
        for (const double token : answers[row]->labels)
            places.push_back(rowStart + static_cast<std::int64_t>(token));
    }
    const Tensor index = upload(at::tensor(places), logits.device());
    const Tensor all = widened(logits.flatten());
    const Tensor seen = all.index_select(0, index);
    const double penalty = m_options.repetitionPenalty;
    // A token that occurs twice is given the same value twice.
    return all.scatter(0, index, at::where(seen.lt(0), seen.mul(penalty), seen.div(penalty))).view(logits.sizes());
}

Tensor Predictor::nextTokens(const Outputs& outputs, std::span<Predicted* const> answers) const
{
    const Tensor logits = m_options.repetitionPenalty == 1 ? outputs.logits : penalized(outputs.logits, answers);
    if (m_options.temperature == 0)
        return logits.is_same(outputs.logits) ? outputs.predictions : logits.argmax(1);
    // Keyed by row and position, so an answer does not depend on those generated beside it.
    const RandomKey key = RandomKey(m_job.settings.seed).with("generation");
    std::vector<double> draws;
    for (const Predicted* answer : answers.first(outputs.logits.size(0)))
        draws.push_back(key.with(answer->example).with(std::ssize(answer->labels)).uniform());
    const Tensor reached = logits.to(at::kDouble).div(m_options.temperature).softmax(1).cumsum(1);
    return reached.lt(upload(at::tensor(draws), reached.device()).unsqueeze(1)).sum(1).clamp_max(reached.size(1) - 1);
}

Sample Predictor::promptOf(const Predicted& answer) const
{
    const auto given = m_data[answer.example].tokens;
    TokenIds tokens(given.begin(), given.end());
    for (const double token : answer.labels)
        tokens.push_back(static_cast<std::int32_t>(token));
    const auto last = static_cast<std::int32_t>(tokens.size()) - 1;
    return {.tokens = std::move(tokens), .targets = {last}, .labels = {0}};
}

std::vector<Predicted*> Predictor::generate(std::vector<Predicted*> answers) const
{
    std::vector<Sample> samples;
    std::vector<std::int64_t> capacities;
    for (const Predicted* answer : answers) {
        const std::int64_t length = std::ssize(m_data[answer->example].tokens);
        capacities.push_back(length + roomAfter(length) - 1);
        samples.push_back(promptOf(*answer));
    }
    // LongRoPE turns all of a text's tokens otherwise once it is long.
    const auto rotationChangesAfter = [this](std::int64_t length) {
        return std::ranges::any_of(m_model.network().rotations, [&](const Rotation& each) {
            return each.isLong(length + 1) != each.isLong(length);
        });
    };
    std::vector<Predicted*> unfinished;
    KeyValueCache cache(capacities);
    const TokenIds& ends = m_data.cache->facts().endTokens;
    while (!samples.empty() && !m_hooks.stopRequested()) {
        const MicroBatch batch = m_model.batch(samples);
        auto answer = answers.begin();
        m_model.score(m_model.stage().forward(batch, {}, nullptr, &cache), batch, {}, [&](const Outputs& outputs) {
            const std::vector<double> tokens = numbersIn(nextTokens(outputs, {answer, answers.end()}));
            for (std::int64_t row = 0; row < std::ssize(tokens); ++row, ++answer) {
                if (m_options.withLogits && (*answer)->labels.empty())
                    (*answer)->logits = {numbersIn(outputs.logits[row])};
                (*answer)->labels.push_back(tokens[row]);
                if (m_options.streams)
                    m_hooks.report(**answer);
            }
        });
        for (std::int64_t i = std::ssize(samples) - 1; i >= 0; --i) {
            const auto token = static_cast<std::int32_t>(answers[i]->labels.back());
            const std::int64_t length = samples[i].firstPosition + std::ssize(samples[i].tokens);
            samples[i] = {.tokens = {token}, .firstPosition = length, .targets = {0}, .labels = {0}};
            if (length < capacities[i] && std::ranges::count(ends, token) == 0) {
                if (!rotationChangesAfter(length))
                    continue;
                unfinished.push_back(answers[i]);
            }
            cache.remove(i);
            samples.erase(samples.begin() + i);
            answers.erase(answers.begin() + i);
            capacities.erase(capacities.begin() + i);
        }
    }
    return unfinished;
}

} // namespace truestep
