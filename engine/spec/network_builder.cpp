#include "spec/network_builder.h"

#include "base/random.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace truestep {

void Flow::add(const Flow& branch, DropoutSite dropout)
{
    if (m_branch != noId || branch.m_branch != noId)
        throw std::logic_error("a norm must follow each addition");
    m_branch = branch.m_narrowCopy != noId ? branch.m_narrowCopy : branch.m_value;
    m_branchBias = branch.m_bias;
    m_branchDropout = dropout;
}

NetworkBuilder::NetworkBuilder(std::string prefix, NetworkRequest request, double initialDeviation)
    : m_request(std::move(request)), m_deviation(initialDeviation), m_prefix(std::move(prefix)), m_scope(m_prefix)
{
    m_network.units.emplace_back();
}

void NetworkBuilder::useNorm(const NormStyle& style, bool bias)
{
    m_norm = style;
    m_normHasBias = bias;
}

int NetworkBuilder::addRotation(Rotation rotation)
{
    m_network.rotations.push_back(std::move(rotation));
    return static_cast<int>(m_network.rotations.size()) - 1;
}

DropoutSite NetworkBuilder::dropoutSite(const std::string& name, double rate) const
{
    return {RandomKey(0).with(m_layer ? std::to_string(*m_layer) + " " + name : name).bits32(), rate};
}

Flow NetworkBuilder::flowOf(ValueId value, WeightId bias)
{
    Flow flow;
    flow.m_value = value;
    flow.m_bias = bias;
    return flow;
}

WeightId NetworkBuilder::declare(WeightSpec weight)
{
    const auto [place, isNew] = m_declared.emplace(weight.parts.at(0).name, m_network.weights.size());
    if (!isNew)
        return place->second;
    // Sizes are multiplied in 64 bits.
    if (constexpr std::int64_t widest = 1 << 24; weight.shape()[0] > widest || weight.columns > widest)
        throw unsupportedConfig(weight.parts[0].name, weight.shape());
    weight.unit = std::ssize(m_network.units) - 1;
    if (weight.origin != WeightSpec::Origin::Adapter) {
        weight.origin = m_inHead ? WeightSpec::Origin::Head : WeightSpec::Origin::Body;
        weight.frozen = m_request.lora.rank > 0 && !inLabelHead();
    }
    // Trainer goes by the name.
    weight.decays = weight.columns > 0 && weight.parts[0].name.find("bias") == std::string::npos;
    m_network.weights.push_back(std::move(weight));
    return place->second;
}

WeightId NetworkBuilder::declareVector(const std::string& name, std::int64_t size, double initial)
{
    return declare({.parts = {{m_scope + name, size}}, .initialMean = initial});
}

WeightId NetworkBuilder::declareScale(const std::string& module, std::int64_t size)
{
    return declareVector(module + ".weight", size, 1 - m_norm.scaleOffset);
}

WeightId NetworkBuilder::declareTable(const char* module, std::int64_t rows, std::int64_t columns)
{
    if (!module)
        return noId;
    return declare(
        {.parts = {{m_scope + module + ".weight", rows}}, .columns = columns, .initialDeviation = m_deviation});
}

WeightSpec NetworkBuilder::matrixOf(const std::vector<Module>& modules, std::int64_t inputs,
                                    const LinearOptions& options) const
{
    WeightSpec matrix{.columns = inputs,
                      .narrow = !inLabelHead(),
                      .transposed = options.transposed,
                      .initialDeviation = options.initialDeviation.value_or(m_deviation) * options.initialScale};
    for (const auto& [name, outputs] : modules)
        matrix.parts.push_back({m_scope + name + ".weight", outputs});
    return matrix;
}

WeightId NetworkBuilder::declareBias(const std::vector<Module>& modules)
{
    WeightSpec bias;
    for (const auto& [name, outputs] : modules)
        bias.parts.push_back({m_scope + name + ".bias", outputs});
    return declare(bias);
}

void NetworkBuilder::addAdapters(operation::Project& project, const std::vector<Module>& modules, std::int64_t inputs)
{
    const LoraSpec& lora = m_request.lora;
    // The variance of PEFT's uniform draw. The second matrix starts at zero, so the model starts as the base.
    WeightSpec down{.columns = inputs,
                    .origin = WeightSpec::Origin::Adapter,
                    .narrow = true,
                    .initialDeviation = 1 / std::sqrt(3.0 * static_cast<double>(inputs))};
    std::vector<std::string> names;
    for (std::int64_t firstOutput = 0; const auto& [name, outputs] : modules) {
        names.push_back(name);
        if (std::ranges::count(lora.modules, name) > 0) {
            down.parts.push_back({m_scope + name + loraDownSuffix, lora.rank});
            const WeightId up = declare({.parts = {{m_scope + name + loraUpSuffix, outputs}},
                                         .columns = lora.rank,
                                         .origin = WeightSpec::Origin::Adapter,
                                         .narrow = true});
            project.adapters.push_back({firstOutput, up, dropoutSite(name + " adapter", lora.dropout)});
        }
        firstOutput += outputs;
    }
    if (std::ranges::count(m_network.adaptable, names) == 0)
        m_network.adaptable.push_back(names);
    if (!project.adapters.empty()) {
        project.down = declare(down);
        project.adapterScale = lora.scale();
    }
}

ValueId NetworkBuilder::append(Operation operation, std::vector<ValueSpec> outputs,
                               std::initializer_list<WeightId> weights)
{
    const auto isTrained = [this](WeightId weight) { return weight != noId && !m_network.weights[weight].frozen; };
    const bool needsGradient =
        std::ranges::any_of(weights, isTrained) ||
        std::ranges::any_of(operation.inputs, [this](ValueId input) { return specOf(input).needsGradient; });
    for (ValueSpec& output : outputs) {
        output.needsGradient = needsGradient;
        operation.outputs.push_back(static_cast<ValueId>(m_network.values.size()));
        m_network.values.push_back(output);
    }
    return m_network.units.back().operations.emplace_back(std::move(operation)).outputs[0];
}

ValueId NetworkBuilder::settled(const Flow& flow)
{
    if (flow.m_branch != noId)
        throw std::logic_error("a norm must follow each addition");
    if (flow.m_bias == noId)
        return flow.m_value;
    return append({operation::AddBias{flow.m_bias}, {flow.m_value}}, {specOf(flow.m_value)}, {flow.m_bias});
}

ValueId NetworkBuilder::converted(const Flow& flow, bool wide)
{
    const ValueId value = settled(flow);
    const ValueSpec spec = specOf(value);
    if (spec.wide == wide)
        return value;
    if (!wide && flow.m_narrowCopy != noId)
        return flow.m_narrowCopy;
    return append({operation::Convert{}, {value}}, {{spec.rows, spec.width, wide}});
}

ValueId NetworkBuilder::atTargets(ValueId value)
{
    const ValueSpec spec = specOf(value);
    if (spec.rows == RowKind::Targets)
        return value;
    return append({operation::TakeTargets{}, {value}}, {{RowKind::Targets, spec.width, spec.wide}});
}

Flow NetworkBuilder::embed(const Embeddings& embeddings)
{
    PositionRule& positions = m_network.positions;
    positions = {0, embeddings.paddingToken, embeddings.positionsFollowPadding};
    positions.longest = embeddings.positionCount - positions.first();
    if (positions.paddingToken >= embeddings.vocabulary || positions.longest < 1)
        throw unsupportedConfig("pad_token_id", positions.paddingToken);
    m_network.tokenTypes = embeddings.typeCount;

    const std::int64_t width = embeddings.width;
    const operation::Embed embed{
        declareTable(embeddings.tokens, embeddings.vocabulary, width),
        declareTable(embeddings.positions, embeddings.positionCount, width),
        declareTable(embeddings.typeCount > 0 ? embeddings.types : nullptr, embeddings.typeCount, width),
        embeddings.scale};
    m_network.tokenEmbedding = embed.tokens;
    WeightSpec& tokens = m_network.weights[embed.tokens];
    tokens.tied = tokens.narrow = predictsTokens(objective()) && m_request.tiesEmbeddings;
    return flowOf(append({embed}, {{RowKind::Tokens, width, true}}, {embed.tokens}));
}

Flow NetworkBuilder::embedDistances(const Module& table, std::int64_t rows, std::int64_t reach,
                                    const std::function<std::int64_t(std::int64_t)>& rowAt)
{
    for (std::int64_t distance = -reach; distance <= reach; ++distance)
        m_network.rowsByDistance.push_back(rowAt(distance));
    const WeightId weight = declareTable(table.name.c_str(), rows, table.outputs);
    return flowOf(append({operation::EmbedDistances{weight}}, {{RowKind::Distances, table.outputs, true}}, {weight}));
}

void NetworkBuilder::repeat(const char* list, std::int64_t count, const std::function<void(std::int64_t)>& layer)
{
    if (constexpr std::int64_t mostLayers = 1000; count > mostLayers)
        throw unsupportedConfig("num_hidden_layers", count);
    m_layers = count;
    for (std::int64_t index = 0; index < count; ++index) {
        m_layer = index;
        m_scope = m_prefix + list + "." + std::to_string(index) + ".";
        layer(index);
    }
    m_layer.reset();
    m_scope = m_prefix;
}

Flow NetworkBuilder::outsideLayer(const std::function<Flow()>& part)
{
    const std::string scope = std::exchange(m_scope, m_prefix);
    const Flow result = part();
    m_scope = scope;
    return result;
}

Flow NetworkBuilder::project(const operation::Project& project, ValueId input, WeightId bias)
{
    const ValueSpec output{specOf(input).rows, m_network.weights[project.matrix].shape()[0], inLabelHead()};
    return flowOf(append({project, {input}}, {output}, {project.matrix, project.down}), bias);
}

Flow NetworkBuilder::linear(const Flow& input, const std::vector<Module>& modules, const LinearOptions& options)
{
    const ValueId operand = converted(input, inLabelHead());
    // A layer's unit starts at its first product. A norm before that shares a kernel with the last layer's addition.
    if (m_layer && std::ssize(m_network.units) == *m_layer + 1)
        m_network.units.emplace_back();
    operation::Project product{declare(matrixOf(modules, widthOf(input), options))};
    const WeightId bias = options.bias ? declareBias(modules) : noId;
    if (m_layer)
        addAdapters(product, modules, widthOf(input));
    return project(product, operand, bias);
}

Flow NetworkBuilder::convolve(const Flow& input, const Module& module, std::int64_t taps)
{
    const ValueId neighbours = append({operation::GatherNeighbours{taps}, {converted(input, false)}},
                                      {{RowKind::Tokens, taps * widthOf(input)}});
    WeightSpec matrix = matrixOf({module}, taps * widthOf(input), {});
    matrix.taps = taps;
    const operation::Project product{declare(matrix)};
    return project(product, neighbours, declareBias({module}));
}

Flow NetworkBuilder::activated(const Flow& input, Activation kind, bool gated)
{
    ValueSpec output = specOf(input.m_value);
    output.width /= gated ? 2 : 1;
    return flowOf(append({operation::Activate{input.m_bias, kind, gated}, {input.m_value}}, {output}, {input.m_bias}));
}

Flow NetworkBuilder::activate(const Flow& input, Activation kind)
{
    return activated(input, kind, false);
}

Flow NetworkBuilder::gate(const Flow& input, Activation kind)
{
    return activated(input, kind, true);
}

Flow NetworkBuilder::dropout(const Flow& input, const std::string& site, double rate)
{
    if (rate == 0)
        return input;
    const ValueId value = settled(input);
    return flowOf(append({operation::Drop{dropoutSite(site, rate)}, {value}}, {specOf(value)}));
}

Flow NetworkBuilder::addNorm(const Flow& stream, const std::string& module, bool normsResidual)
{
    std::vector inputs{converted(flowOf(stream.m_value, stream.m_bias), true)};
    if (stream.m_branch != noId) {
        inputs.push_back(converted(flowOf(stream.m_branch), inLabelHead()));
        if (specOf(inputs[0]).rows != specOf(inputs[1]).rows)
            std::ranges::transform(inputs, inputs.begin(), [this](ValueId input) { return atTargets(input); });
    }
    const ValueSpec sum = specOf(inputs[0]);
    const WeightId shift = m_normHasBias ? declareVector(module + ".bias", sum.width) : noId;
    const operation::AddNorm norm{
        m_norm, declareScale(module, sum.width), shift, stream.m_branchBias, stream.m_branchDropout, normsResidual};
    Flow result = flowOf(append({norm, inputs}, {sum, {sum.rows, sum.width, inLabelHead()}}, {norm.scale}));
    result.m_narrowCopy = result.m_value + 1;
    return result;
}

Flow NetworkBuilder::norm(Flow& stream, const std::string& module)
{
    const Flow both = addNorm(stream, module, false);
    stream = flowOf(both.m_value);
    return flowOf(both.m_narrowCopy);
}

Flow NetworkBuilder::normed(const Flow& input, const std::string& module)
{
    return addNorm(input, module, true);
}

Flow NetworkBuilder::attend(const Flow& projected, const AttentionOptions& options)
{
    const Heads& heads = options.heads;
    Flow input = projected;
    if (options.rotation != noId) {
        const auto scaleOf = [&](const char* module) { return module ? declareScale(module, heads.size) : noId; };
        const operation::Rotate rotate{
            input.m_bias, heads, options.rotation, scaleOf(options.queryNorm), scaleOf(options.keyNorm), m_norm};
        input = flowOf(append({rotate, {input.m_value}}, {specOf(input.m_value)}, {rotate.bias, rotate.queryScale}));
    }
    // The products with relative positions need the whole queries and keys.
    if (!options.relative.isBias())
        input = flowOf(settled(input));
    std::vector inputs{input.m_value};
    if (options.distances)
        inputs.push_back(converted(*options.distances, options.relative.isBias()));
    const operation::Attend attention{
        input.m_bias,    m_layer.value(), heads, options.scoring, dropoutSite("attention", options.dropout),
        options.relative};
    const ValueId attended = append({attention, inputs}, {{RowKind::Tokens, heads.queryWidth()}}, {input.m_bias});
    // Tokens meet only in attention, so after the last only the rows that predict a target matter.
    return flowOf(m_layer == m_layers - 1 && !m_poolsByMean ? atTargets(attended) : attended);
}

Flow NetworkBuilder::beginHead(const Flow& body)
{
    const ValueId last = converted(body, false);
    m_network.units.emplace_back();
    m_inHead = true;
    m_scope.clear();
    const ValueId input = converted(flowOf(last), inLabelHead());
    if (!m_poolsByMean)
        return flowOf(atTargets(input));
    return flowOf(append({operation::Average{}, {input}}, {{RowKind::Targets, widthOf(body), true}}));
}

void NetworkBuilder::scoreLabels(const Flow& input, const std::string& module, const LinearOptions& options)
{
    const std::vector<Module> modules{{module, m_request.labels}};
    m_network.logits = {.input = converted(input, true),
                        .matrix = declare(matrixOf(modules, widthOf(input), options)),
                        .bias = options.bias ? declareBias(modules) : noId,
                        .module = module};
}

void NetworkBuilder::scoreTokens(const Flow& input, const std::string& module, const char* bias, double cap)
{
    const std::int64_t vocabulary = m_network.weights[m_network.tokenEmbedding].shape()[0];
    m_network.logits = {.input = converted(input, false),
                        .matrix = m_request.tiesEmbeddings
                                      ? m_network.tokenEmbedding
                                      : declare(matrixOf({{module, vocabulary}}, widthOf(input), {})),
                        .bias = bias ? declareVector(bias, vocabulary) : noId,
                        .cap = cap,
                        .module = module};
}

Network NetworkBuilder::finish()
{
    for (const Rotation& rotation : m_network.rotations)
        m_network.positions.longest = std::max(m_network.positions.longest, rotation.reach);

    // From the end: the values that are still to be read.
    std::set live{m_network.logits.input};
    for (auto place = std::ssize(m_network.units) - 1; place >= 0; --place) {
        Unit& unit = m_network.units[place];
        std::for_each(unit.operations.rbegin(), unit.operations.rend(), [&](Operation& each) {
            for (const ValueId output : each.outputs) {
                if (live.erase(output) == 0)
                    each.released.push_back(output);
            }
            for (const ValueId input : each.inputs) {
                if (live.insert(input).second)
                    each.released.push_back(input);
            }
        });
        unit.inputs.assign(live.begin(), live.end());
    }
    return std::move(m_network);
}

} // namespace truestep
