#include "contract/sampler.h"

#include "base/random.h"

namespace truestep {

namespace {

/// The label at each position is predicted `shift` positions earlier.
void addTokenTargets(Sample& sample, std::span<const std::int32_t> labels, std::int32_t shift)
{
    for (std::int32_t position = shift; position < std::ssize(labels); ++position) {
        if (labels[position] != noTarget) {
            sample.targets.push_back(position - shift);
            sample.labels.push_back(labels[position]);
        }
    }
}

/// The first if there is no other.
std::int32_t lastTokenBut(std::int64_t padding, const TokenIds& tokens)
{
    auto position = static_cast<std::int32_t>(tokens.size()) - 1;
    while (position > 0 && tokens[position] == padding)
        --position;
    return position;
}

} // namespace

Sampler::Sampler(const RunSettings& settings, const ModelSpec& spec)
    : m_objective(objectiveOf(settings)), m_seed(settings.seed), m_maskProbability(settings.mlmProbability),
      m_causal(spec.family->causal), m_vocabulary(spec.vocabulary), m_padding(spec.batchPadding)
{
}

Sample Sampler::operator()(const Dataset& data, std::int64_t index, std::optional<std::int64_t> epoch) const
{
    const Example example = data[index];
    const DataFacts& facts = data.cache->facts();
    Sample sample{.row = data.rows[index],
                  .tokens = {example.tokens.begin(), example.tokens.end()},
                  .secondStart = example.secondStart};
    switch (m_objective) {
    case Objective::Class:
        if (!example.labels.empty())
            sample.labels = {static_cast<double>(facts.classId(example.labels[0]))};
        break;
    case Objective::Classes:
        sample.labels.resize(facts.labelNames.size());
        for (const std::int32_t label : example.labels)
            sample.labels[facts.classId(label)] = 1;
        break;
    case Objective::Value: sample.labels = {example.value}; break;
    case Objective::Tag:
        addTokenTargets(sample, example.labels, 0);
        for (double& label : sample.labels)
            label = facts.classId(static_cast<std::int32_t>(label));
        break;
    case Objective::MaskedToken:
        if (facts.maskToken < 0)
            addTokenTargets(sample, example.labels, 0);
        else
            mask(sample, example, facts.maskToken, epoch);
        break;
    case Objective::NextToken: addTokenTargets(sample, example.labels.empty() ? example.tokens : example.labels, 1);
    }
    // In a decoder only the last token has seen the whole text.
    if (labelsWholeTexts(m_objective) && !sample.labels.empty())
        sample.targets = {m_causal ? lastTokenBut(m_padding, sample.tokens) : 0};
    return sample;
}

std::vector<Sample> Sampler::operator()(const Dataset& data, const std::vector<std::int64_t>& indices,
                                        std::optional<std::int64_t> epoch) const
{
    std::vector<Sample> samples(indices.size());
    std::ranges::transform(indices, samples.begin(), [&](std::int64_t index) { return (*this)(data, index, epoch); });
    return samples;
}

std::vector<std::int64_t> Sampler::withTargets(const Dataset& data, std::vector<std::int64_t> indices,
                                               std::optional<std::int64_t> epoch) const
{
    std::erase_if(indices, [&](std::int64_t index) { return (*this)(data, index, epoch).targets.empty(); });
    return indices;
}

void Sampler::mask(Sample& sample, const Example& example, std::int32_t maskToken,
                   std::optional<std::int64_t> epoch) const
{
    const RandomKey key = RandomKey(m_seed).with("mask").with(epoch.value_or(-1)).with(sample.row);
    for (std::int32_t position = 0; position < std::ssize(example.labels); ++position) {
        const RandomKey token = key.with(position);
        if (example.labels[position] == noTarget || token.uniform() > m_maskProbability)
            continue;
        sample.targets.push_back(position);
        sample.labels.push_back(example.labels[position]);
        // BERT's recipe: of ten targets, eight are hidden, one is swapped and one is left.
        if (const double fate = token.with(0).uniform(); fate <= 0.8)
            sample.tokens[position] = maskToken;
        else if (fate <= 0.9)
            sample.tokens[position] = static_cast<std::int32_t>(token.with(1).bits() % m_vocabulary);
    }
}

} // namespace truestep
