#pragma once

#include "spec/network.h"
#include "tasks/objective.h"

#include <functional>
#include <map>

namespace truestep {

/// Which of a layer's linear modules get adapters, and how large.
struct LoraSpec {
    std::int64_t rank = 0;
    double alpha = 0;
    double dropout = 0;
    std::vector<std::string> modules;

    double scale() const { return alpha / static_cast<double>(rank); }
};

/// What a network depends on besides its config.
struct NetworkRequest {
    Objective objective = Objective::Class;
    /// Of a head for classes, tags or a number.
    std::int64_t labels = 2;
    bool tiesEmbeddings = true;
    LoraSpec lora;
};

/// A value on its way through a family's code. It carries the work that the next operation can do in the same kernel.
class Flow {
public:
    /// Adds a sublayer's output to this residual stream. A norm must follow.
    void add(const Flow& branch, DropoutSite dropout = {});

private:
    friend class NetworkBuilder;

    ValueId m_value = noId;
    /// The same, narrow, if a norm has made that.
    ValueId m_narrowCopy = noId;
    /// Still to be added.
    WeightId m_bias = noId;
    ValueId m_branch = noId;
    WeightId m_branchBias = noId;
    DropoutSite m_branchDropout;
};

/// Modules' names are without the family's prefix.
struct Embeddings {
    const char* tokens;
    std::int64_t vocabulary;
    std::int64_t width;
    /// Null where attention learns of positions in another way.
    const char* positions = nullptr;
    /// The rows of that table, or else the most tokens in an example.
    std::int64_t positionCount = 0;
    const char* types = nullptr;
    std::int64_t typeCount = 0;
    std::int64_t paddingToken = -1;
    bool positionsFollowPadding = false;
    double scale = 1;
};

struct LinearOptions {
    bool bias = false;
    /// Multiplies the deviation of new weights.
    double initialScale = 1;
    /// Stored as [in, out], as in GPT-2.
    bool transposed = false;
    /// In place of the config's `initializer_range`.
    std::optional<double> initialDeviation{};
};

struct AttentionOptions {
    Heads heads;
    Scoring scoring;
    double dropout = 0;
    /// From `NetworkBuilder::addRotation`.
    int rotation = noId;
    /// The modules of a norm of each query and each key, before their rotation.
    const char* queryNorm = nullptr;
    const char* keyNorm = nullptr;
    /// From `NetworkBuilder::embedDistances`, or computed from that.
    std::optional<Flow> distances;
    operation::Attend::Relative relative;
};

/// What a family's forward pass is written against. Each call declares its modules' weights, and appends operations.
///
/// A module's name follows the family's prefix and, within `repeat`, the layer's. In the head it is the whole name. To
/// name a module again is to use the same weights.
class NetworkBuilder {
public:
    struct Module {
        std::string name;
        std::int64_t outputs;
    };

    NetworkBuilder(std::string prefix, NetworkRequest request, double initialDeviation);

    Objective objective() const { return m_request.objective; }
    std::int64_t widthOf(const Flow& flow) const { return m_network.values[flow.m_value].width; }

    /// For all norms from here on.
    void useNorm(const NormStyle& style, bool bias);
    int addRotation(Rotation rotation);
    /// Call it before the layers. The head of a whole text then gets the mean of its tokens, and not one of them.
    void poolByMean() { m_poolsByMean = labelsWholeTexts(objective()); }
    /// A site's name decides its masks, so changing one changes the results of runs.
    DropoutSite dropoutSite(const std::string& name, double rate) const;

    Flow embed(const Embeddings& embeddings);
    /// A table of `rows` rows, of which `rowAt(key position - query position)` gives one. That does not change
    /// beyond `reach`.
    Flow embedDistances(const Module& table, std::int64_t rows, std::int64_t reach,
                        const std::function<std::int64_t(std::int64_t)>& rowAt);
    /// The layers, whose modules are named "<list>.<number>.".
    void repeat(const char* list, std::int64_t count, const std::function<void(std::int64_t)>& layer);
    /// Names the modules of `part` as those outside the layers.
    Flow outsideLayer(const std::function<Flow()>& part);

    /// The modules' outputs lie side by side.
    Flow linear(const Flow& input, const std::vector<Module>& modules, const LinearOptions& options);
    /// Over an odd number of neighbouring tokens, with a bias.
    Flow convolve(const Flow& input, const Module& module, std::int64_t taps);
    Flow activate(const Flow& input, Activation kind);
    /// The first half of a row is activated, and multiplies the second.
    Flow gate(const Flow& input, Activation kind);
    Flow dropout(const Flow& input, const std::string& site, double rate);
    /// For a sublayer to read. The `stream` itself goes on without the norm.
    Flow norm(Flow& stream, const std::string& module);
    /// The input's norm, which takes its place.
    Flow normed(const Flow& input, const std::string& module);
    /// `projected` has the queries, keys and values.
    Flow attend(const Flow& projected, const AttentionOptions& options);

    /// Gives a row for each target.
    Flow beginHead(const Flow& body);
    /// One of these two ends the network.
    void scoreLabels(const Flow& input, const std::string& module, const LinearOptions& options);
    /// `bias` is a weight's name, or null.
    void scoreTokens(const Flow& input, const std::string& module, const char* bias = nullptr, double cap = 0);

    Network finish();

private:
    /// The head of a task with labels is small beside the body, so it computes wide, and LoRA trains it whole.
    bool inLabelHead() const { return m_inHead && !predictsTokens(objective()); }
    ValueSpec specOf(ValueId value) const { return m_network.values[value]; }
    static Flow flowOf(ValueId value, WeightId bias = noId);

    WeightId declare(WeightSpec weight);
    WeightId declareVector(const std::string& name, std::int64_t size, double initial = 0);
    WeightId declareTable(const char* module, std::int64_t rows, std::int64_t columns);
    WeightSpec matrixOf(const std::vector<Module>& modules, std::int64_t inputs, const LinearOptions& options) const;
    WeightId declareBias(const std::vector<Module>& modules);
    void addAdapters(operation::Project& project, const std::vector<Module>& modules, std::int64_t inputs);
    WeightId declareScale(const std::string& module, std::int64_t size);

    /// Appends the operation, and gives its first output.
    ValueId append(Operation operation, std::vector<ValueSpec> outputs, std::initializer_list<WeightId> weights = {});
    /// With its bias added.
    ValueId settled(const Flow& flow);
    ValueId converted(const Flow& flow, bool wide);
    ValueId atTargets(ValueId value);
    Flow project(const operation::Project& project, ValueId input, WeightId bias);
    Flow activated(const Flow& input, Activation kind, bool gated);
    Flow addNorm(const Flow& stream, const std::string& module, bool normsResidual);

    NetworkRequest m_request;
    double m_deviation;
    std::string m_prefix;
    std::string m_scope;
    NormStyle m_norm;
    bool m_normHasBias = false;
    bool m_poolsByMean = false;
    std::optional<std::int64_t> m_layer;
    std::int64_t m_layers = 0;
    bool m_inHead = false;
    std::map<std::string, WeightId> m_declared;
    Network m_network;
};

} // namespace truestep
