#pragma once

#include "trainer/ops/definitions.h"

// The CUDA kernels, each named by the struct that it takes; `Ops` says what they compute. A `void*` points to narrow
// values, and a bias may be null. A thread takes neighbouring values in packs: four if the width allows, or else one.
//
// A kernel "over columns" gives each thread one pack of a row, and each row of blocks every `gridDim.y`th row. If it
// sums its rows, each row of blocks writes its own row of `partials`, and `FinishSums` adds those in a fixed order.
namespace truestep::cuda {

using Index = std::int64_t;

inline constexpr int warpThreads = 32;
inline constexpr int widestPack = 4;
inline constexpr int usualThreads = 256;

/// Over columns.
struct DropRows {
    const void* input;
    void* output;
    Mask mask;
    Index rows;
    int width;
};

/// Over columns.
struct SumRows {
    const void* input;
    float* partials;
    Index rows;
    int width;
};

/// Adds the sums of [rows, parts, stride] partials to a target for each part. A block takes 32 columns of one part.
struct FinishSums {
    static constexpr int mostParts = 3;
    static constexpr int mostThreads = 512;

    const float* partials;
    /// Each may be null.
    float* targets[mostParts];
    int rows;
    int parts;
    int stride;
    int width;
};

/// Over the columns of the output.
struct ActivateRows {
    const void* input;
    const float* bias;
    void* result;
    Index rows;
    int width;
    Activation activation;
    bool gated;
};

struct ActivateRowsBackward {
    /// Its result is the input's gradient, and may be `gradient`.
    ActivateRows forward;
    const void* gradient;
    /// Null without a bias gradient.
    float* partials;
};

/// A block takes a row at a time, and holds it in registers.
struct Norm {
    static constexpr int packsPerThread = 4;
    static constexpr int mostThreads = 512;

    const float* scale;
    float scaleOffset;
    Mask mask;
    Index rows;
    int width;
    float epsilon;
    bool centres;
};

struct NormRows {
    Norm norm;
    const float* residual;
    /// Null if `sum` is.
    const void* branch;
    const float* branchBias;
    const float* shift;
    float* sum;
    void* normed;
    /// May be null.
    float* wideCopy;
    /// [rows, 2]: the mean and the inverse deviation.
    float* statistics;
};

/// After `statistics` come gradients. All of them but `normed` and `residual` may be null.
struct NormRowsBackward {
    Norm norm;
    const float* sum;
    const float* statistics;
    const void* normed;
    const float* alsoOfNormed;
    const float* alsoOfSum;
    float* residual;
    void* branch;
    /// [blocks, 3, width]: scale, shift and branch bias.
    float* partials;
};

struct HeadCounts {
    int queries;
    int keys;
    int size;
};

/// A team of threads takes one head, in every `gridDim.y`th row.
struct RotateHeads {
    static constexpr int teamThreads = 8;

    const void* input;
    const float* bias;
    const float* cosines;
    const float* sines;
    /// Both null without head norms. Only then may `result` be `input`.
    const float* queryScale;
    const float* keyScale;
    void* result;
    Index rows;
    HeadCounts heads;
    int pairs;
    float scaleOffset;
    float epsilon;
};

struct RotateHeadsBackward {
    /// Its result is the output's gradient, which becomes the input's. It needs its input only for head norms.
    RotateHeads forward;
    /// [gridDim.y, heads, size] each, or both null.
    float* queryPartials;
    float* keyPartials;
};

/// Some neighbouring examples, padded to one length. Their heads lie as [examples, key heads, members, length, size].
/// The members are the queries of a key head, and then its key and its value if the rows have those.
struct Padding {
    /// At the first example.
    const std::int32_t* offsets;
    int examples;
    int length;
    HeadCounts heads;
};

/// Over the columns of `rows`. Zeroes the padding.
struct PadHeads {
    Padding padding;
    const void* rows;
    const float* bias;
    void* padded;
    int width;
};

struct UnpadHeads {
    Padding padding;
    const void* padded;
    void* rows;
    int width;
};

/// The part of a padding's [examples * query heads, length, length] scores that exists at one time.
struct ScoreTile {
    int firstHead;
    int heads;
    int firstQuery;
    int queries;
    int firstKey;
    int keys;
};

/// A warp takes one query's row of a tile.
struct Softmax {
    Padding padding;
    ScoreTile tile;
    const float* scores;
    /// After dropout.
    void* probabilities;
    /// For the backward pass, or both null.
    const float* probabilityGradients;
    void* scoreGradients;
    Mask mask;
    /// The column of the score bias for a distance of 0. Those of other distances lie around it.
    const std::int32_t* columns;
    BiasTable ofQueries;
    BiasTable ofKeys;
    float scale;
    float cap;
    int window;
    bool causal;
};

/// Adds a tile's score gradients to a table of the score bias. A thread takes one entry.
struct SumScoreGradients {
    Padding padding;
    ScoreTile tile;
    const void* scoreGradients;
    /// As in `DistanceColumns`.
    const std::int32_t* starts;
    int longest;
    int columns;
    BiasTable gradient;
    bool byKeys;
};

/// [keys and values, slots, size].
struct Cache {
    void* heads;
    /// [tokens] each, as in `Cached`.
    const Index* slots;
    const Index* seen;
    Index capacity;
};

/// Over the columns of the keys and values.
struct Remember {
    const void* input;
    const float* bias;
    Cache cache;
    Index rows;
    HeadCounts heads;
};

/// A block takes one query head of one text, and a chunk of its keys: one for each thread.
struct AttendChunk {
    static constexpr int keys = 128;

    const void* input;
    const float* bias;
    Cache cache;
    /// [texts * query heads, chunks, size + 2]: the weighted values, the largest score and the sum of the weights.
    float* partials;
    HeadCounts heads;
    float scale;
    float cap;
};

/// A block takes one query head of one text.
struct JoinChunks {
    const float* partials;
    const Index* seen;
    void* result;
    HeadCounts heads;
    int chunks;
};

/// Where the adapters' second matrices lie in one of [outputs, adapters * rank]. A thread takes a pack of that.
struct AdapterBlocks {
    static constexpr int most = 3;

    int firstOutputs[most];
    int endOutputs[most];
    int adapters;
    int rank;
    int outputs;
};

struct JoinAdapters {
    AdapterBlocks blocks;
    const void* ups[AdapterBlocks::most];
    void* joined;
};

struct AddAdapterGradients {
    AdapterBlocks blocks;
    float* ups[AdapterBlocks::most];
    const float* joined;
};

/// A block takes a row.
struct CrossEntropy {
    static constexpr int mostThreads = 1024;

    void* logits;
    const Index* labels;
    float* losses;
    Index* predictions;
    int width;
    /// The columns from `width` to here are scratch.
    int stride;
    float cap;
    float gradientScale;
    bool writesGradient;
};

/// Each block writes one of the `partials`.
struct SumSquares {
    const float* values;
    double* partials;
    Index count;
};

/// A thread takes a pack.
struct AdamW {
    float* master;
    float* gradient;
    float* mean;
    float* variance;
    /// May be null.
    void* narrow;
    Index count;
    AdamFactors factors;
};

} // namespace truestep::cuda

/// Each kernel, with the most threads that its blocks have.
#define TRUESTEP_CUDA_KERNELS(KERNEL)                                                                                  \
    KERNEL(DropRows, usualThreads)                                                                                     \
    KERNEL(SumRows, usualThreads)                                                                                      \
    KERNEL(FinishSums, FinishSums::mostThreads)                                                                        \
    KERNEL(ActivateRows, usualThreads)                                                                                 \
    KERNEL(ActivateRowsBackward, usualThreads)                                                                         \
    KERNEL(NormRows, Norm::mostThreads)                                                                                \
    KERNEL(NormRowsBackward, Norm::mostThreads)                                                                        \
    KERNEL(RotateHeads, usualThreads)                                                                                  \
    KERNEL(RotateHeadsBackward, usualThreads)                                                                          \
    KERNEL(PadHeads, usualThreads)                                                                                     \
    KERNEL(UnpadHeads, usualThreads)                                                                                   \
    KERNEL(Softmax, usualThreads)                                                                                      \
    KERNEL(SumScoreGradients, usualThreads)                                                                            \
    KERNEL(Remember, usualThreads)                                                                                     \
    KERNEL(AttendChunk, AttendChunk::keys)                                                                             \
    KERNEL(JoinChunks, usualThreads)                                                                                   \
    KERNEL(JoinAdapters, usualThreads)                                                                                 \
    KERNEL(AddAdapterGradients, usualThreads)                                                                          \
    KERNEL(CrossEntropy, CrossEntropy::mostThreads)                                                                    \
    KERNEL(SumSquares, usualThreads)                                                                                   \
    KERNEL(AdamW, usualThreads)
