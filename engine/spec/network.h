#pragma once

#include "spec/activation.h"
#include "spec/attention.h"
#include "spec/norm.h"
#include "spec/rotation.h"

#include <variant>

// A model as data: its weights, and the operations of its forward pass. The app reads shapes and sizes from it, and the
// worker runs it.
namespace truestep {

/// Places in `Network::weights` and `Network::values`.
using WeightId = int;
using ValueId = int;
inline constexpr int noId = -1;

struct WeightSpec {
    /// A task's head need not be in the base model.
    enum class Origin : std::uint8_t { Body, Head, Adapter };

    /// A checkpoint's tensor.
    struct Part {
        std::string name;
        std::int64_t rows;
    };

    /// Their rows are stacked into this one weight.
    std::vector<Part> parts;
    /// A matrix is [out, in]. 0 for a vector.
    std::int64_t columns = 0;
    std::int64_t unit = 0;
    Origin origin = Origin::Body;
    /// Kept in the run's precision, and not wide.
    bool narrow = false;
    bool frozen = false;
    /// The head uses it too.
    bool tied = false;
    /// As in transformers, biases and norms do not.
    bool decays = false;
    /// A checkpoint holds it as [in, out].
    bool transposed = false;
    /// If above 0, a checkpoint holds it as a convolution: [out, in / taps, taps].
    std::int64_t taps = 0;
    /// A new weight is `initialMean` plus normal noise.
    double initialMean = 0;
    double initialDeviation = 0;

    std::vector<std::int64_t> shape() const;
    std::int64_t size() const;
    std::vector<std::int64_t> storedShape(const Part& part) const;
    /// A weight that will not be trained must not be random.
    bool mustBeStored() const { return origin == Origin::Body || frozen; }
};

inline constexpr const char* loraDownSuffix = ".lora_A.weight";
inline constexpr const char* loraUpSuffix = ".lora_B.weight";

/// What the rows of a matrix stand for. `Distances` are the rows of a table of relative positions that a micro-batch
/// needs.
enum class RowKind : std::uint8_t { Tokens, Targets, Distances };

/// A matrix that a pass computes.
struct ValueSpec {
    RowKind rows = RowKind::Tokens;
    std::int64_t width = 0;
    /// At least fp32, whatever the run's precision.
    bool wide = false;
    /// A trained weight has a part in it.
    bool needsGradient = false;
};

/// A place in the model that drops values. Each has masks of its own.
struct DropoutSite {
    std::uint32_t key = 0;
    double rate = 0;
};

namespace operation {

/// -> the sum of each token's embeddings.
struct Embed {
    WeightId tokens, positions, types;
    double scale;
};

/// -> the rows of a table for the distances between the tokens of an example.
struct EmbedDistances {
    WeightId table;
};

/// Linear modules that read the same input, as one product, with their LoRA adapters. The bias is left to the next
/// operation.
struct Project {
    struct Adapter {
        std::int64_t firstOutput;
        WeightId up;
        DropoutSite dropout;
    };

    WeightId matrix;
    /// The adapters' first matrices, stacked.
    WeightId down = noId;
    std::vector<Adapter> adapters;
    double adapterScale = 0;
};

/// In place.
struct AddBias {
    WeightId bias;
};

/// Between wide and narrow.
struct Convert {};

struct Drop {
    DropoutSite site;
};

struct Activate {
    WeightId bias;
    Activation kind;
    bool gated;
};

/// The residual stream, and maybe a branch to add to it -> the stream, and its norm for the next product.
struct AddNorm {
    NormStyle style;
    WeightId scale, shift, branchBias;
    DropoutSite branchDropout;
    /// The stream goes on from the norm, as in BERT, or else from the sum.
    bool normsResidual;
};

/// In place, unless there are scales.
struct Rotate {
    WeightId bias;
    Heads heads;
    /// Its place in `Network::rotations`.
    int rotation;
    /// Of a norm of each query and key, or `noId`.
    WeightId queryScale, keyScale;
    NormStyle style;
};

/// All heads, and maybe a value with a row for each distance -> the query heads' results.
struct Attend {
    /// What that second value holds.
    struct Relative {
        /// Its first columns of queries, which meet the tokens' keys, and of keys, which meet their queries. If both
        /// are negative, it is a bias for each head's scores.
        std::int64_t queries = -1;
        std::int64_t keys = -1;

        bool isBias() const { return queries < 0 && keys < 0; }
    };

    WeightId bias;
    std::int64_t layer;
    Heads heads;
    Scoring scoring;
    DropoutSite dropout;
    Relative relative;
};

/// -> the rows that predict a target.
struct TakeTargets {};

/// -> the mean of each example's rows.
struct Average {};

/// -> for each column, its values at the `taps` tokens around each. Beyond an example's ends they are 0.
struct GatherNeighbours {
    std::int64_t taps;
};

} // namespace operation

struct Operation {
    std::variant<operation::Embed, operation::EmbedDistances, operation::Project, operation::AddBias,
                 operation::Convert, operation::Drop, operation::Activate, operation::AddNorm, operation::Rotate,
                 operation::Attend, operation::TakeTargets, operation::Average, operation::GatherNeighbours>
        kind;
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
    /// The values that nothing reads after it.
    std::vector<ValueId> released;
};

/// The boundary between two is the one place for gradient checkpoints, pipeline cuts and sums of gradients.
struct Unit {
    /// The state that it starts from: all earlier values that it or a later unit reads.
    std::vector<ValueId> inputs;
    std::vector<Operation> operations;
};

/// How tokens are numbered, and which are not trained.
struct PositionRule {
    /// The most tokens in an example.
    std::int64_t longest = 0;
    /// Its embedding is not trained. Negative if there is none.
    std::int64_t paddingToken = -1;
    /// Positions count from the padding token's id plus one, and skip that token.
    bool followPadding = false;

    std::int64_t first() const { return followPadding ? paddingToken + 1 : 0; }
};

struct Network {
    /// The last product, which is taken together with the loss.
    struct Logits {
        ValueId input = noId;
        WeightId matrix = noId;
        WeightId bias = noId;
        /// As `Scoring::cap`.
        double cap = 0;
        /// The module that holds the matrix, unless it is tied.
        std::string module;
    };

    std::vector<WeightSpec> weights;
    std::vector<ValueSpec> values;
    /// The embeddings, then one a layer, then the head.
    std::vector<Unit> units;
    Logits logits;

    WeightId tokenEmbedding = noId;
    std::int64_t tokenTypes = 0;
    PositionRule positions;
    std::vector<Rotation> rotations;
    /// The row of the table of relative positions for each distance from a query to a key, from the furthest before it
    /// to as far after it. Further ones take the first or the last.
    std::vector<std::int64_t> rowsByDistance;
    /// The linear modules of a layer that can have adapters, in the groups that read one input.
    std::vector<std::vector<std::string>> adaptable;

    std::int64_t layers() const { return std::ssize(units) - 2; }
    /// The state before a unit or, for one past the last, after that.
    std::vector<ValueId> stateBefore(std::int64_t unit) const;
};

/// Which part of a model one rank holds.
struct Share {
    /// The pipeline stage of each layer.
    std::vector<int> layerStages;
    int stage = 0;
    /// Ranks that hold the same weights each update one shard of them.
    int shard = 0;
    int shards = 1;

    int lastStage() const { return layerStages.back(); }
    int stageOf(std::int64_t unit) const;
    bool holds(const WeightSpec& weight) const;
};

} // namespace truestep
