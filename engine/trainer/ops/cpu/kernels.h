#pragma once

#include "trainer/ops/definitions.h"

// The single-threaded pieces of the CPU operators; `Ops` says what they compute. A `void*` points to narrow values.
// A bias may be null.
namespace truestep::cpu {

using Index = std::int64_t;

struct Range {
    Index begin;
    Index end;
};

struct Activate {
    const void* input;
    const float* bias;
    /// In the backward pass, of the output. It may be `result`.
    const void* gradient;
    void* result;
    /// Of the output.
    Index width;
    Activation activation;
    bool gated;
};

struct Turn {
    /// The backward pass needs it only with scales.
    const void* input;
    /// Without scales it may be `input`. In the backward pass, the gradient, which is changed in place.
    void* result;
    const float* bias;
    const float* cosines;
    const float* sines;
    /// Both null without norms.
    const float* queryScale;
    const float* keyScale;
    float scaleOffset;
    float epsilon;
    Index queries;
    Index keys;
    Index size;
    Index pairs;
};

struct Norm {
    float* sum;
    const float* scale;
    float scaleOffset;
    Mask mask;
    Index width;
    float epsilon;
    bool centres;
};

struct AddNormForward {
    const float* residual;
    /// If null, `Norm::sum` is the residual already.
    const void* branch;
    const float* branchBias;
    const float* shift;
    void* normed;
    /// May be null.
    float* wideCopy;
};

/// Gradients. All but `normed` and `residual` may be null.
struct AddNormBackward {
    const void* normed;
    const float* alsoOfNormed;
    const float* alsoOfSum;
    float* residual;
    void* branch;
};

/// One query head of one example. The backward pass writes a key and a value gradient for each.
struct Head {
    const void* input;
    const float* bias;
    const void* gradient;
    void* result;
    float* scratch;
    Mask mask;
    Index start;
    Index length;
    Index index;
    Index heads;
    Index keyHeads;
    Index size;
    bool causal;
    Index window;
    float scale;
    float cap;
    /// The column of the score bias for a distance of 0. Those of other distances lie around it.
    const std::int32_t* columns;
    BiasTable ofQueries;
    BiasTable ofKeys;
    BiasTable queryGradients;
    BiasTable keyGradients;
};

/// `heads` is [keys and values, capacity, size].
struct Cache {
    const void* input;
    const float* bias;
    void* heads;
    /// [tokens] each, as in `Cached`.
    const Index* slots;
    const Index* seen;
    Index capacity;
    Index queries;
    Index keys;
    Index size;
    float scale;
    float cap;
};

struct Groups {
    const void* input;
    void* result;
    Index keys;
    Index group;
    Index size;
};

struct CrossEntropy {
    void* logits;
    const Index* labels;
    float* losses;
    Index* predictions;
    Index width;
    float cap;
    bool writesGradient;
    float gradientScale;
};

struct Adam {
    float* master;
    float* gradient;
    float* mean;
    float* variance;
    /// bf16, or null.
    void* narrow;
};

/// One of the strides is 1.
struct Strided {
    void* data;
    Index rowStride;
    Index columnStride;
};

/// [rows, depth] x [depth, columns].
struct Product {
    /// Its rows are contiguous. If it is narrow so are those of `left`, and a panel of the whole depth fits a block.
    Strided result;
    Strided left;
    Strided right;
    Index depth;
    /// How much of `right` is packed at a time, in words of 4 bytes.
    Index blockWords = 0;
    bool wideResult = false;
    bool adds = false;
};

/// For one narrow type.
struct Kernels {
    /// `room` holds a block.
    void (*multiply)(const Product&, Range rows, Range columns, void* room);
    /// Only writes, to a narrow result. Both operands are contiguous along the depth.
    void (*multiplyFew)(const Product&, Range rows, Range columns);
    void (*accumulate)(float* sum, const void* values, Range elements);
    void (*sumRows)(float* sums, const void* values, Index width, Range rows);
    void (*dropout)(void* output, const void* input, const Mask&, Index width, Range rows);
    void (*activate)(const Activate&, Range rows);
    void (*activateBackward)(const Activate&, Range rows, float* biasSums);
    void (*addNorm)(const Norm&, const AddNormForward&, Range rows);
    /// `sums` is [3, width]: scale, shift and branch bias.
    void (*addNormBackward)(const Norm&, const AddNormBackward&, Range rows, float* sums);
    void (*turn)(const Turn&, Range rows);
    /// `sums` is [3, size]: the queries' scale, the keys', and scratch.
    void (*turnBackward)(const Turn&, Range rows, float* sums);
    void (*attend)(const Head&);
    void (*attendBackward)(const Head&);
    void (*remember)(const Cache&, Range rows);
    /// `items` count the query heads of all texts. `scratch` holds a head, and a score for each key.
    void (*attendCached)(const Cache&, Range items, void* result, float* scratch);
    void (*sumGroups)(const Groups&, Range rows);
    void (*crossEntropy)(const CrossEntropy&, Range rows);
};

/// For one instruction set.
struct KernelSet {
    Kernels fp32;
    Kernels bf16;
    double (*sumSquares)(const float* values, Range elements);
    void (*adamW)(const Adam&, const AdamFactors&, Range elements);
    /// In floats.
    Index (*attentionScratch)(Index length, Index size);
    /// Threads share out columns in multiples of this.
    Index panelWidth;
    /// Otherwise only `fp32` can `multiply`.
    bool multipliesBf16;
};

namespace Portable {
extern const KernelSet kernelSet;
}
namespace Avx2 {
extern const KernelSet kernelSet;
}
namespace Avx512 {
extern const KernelSet kernelSet;
}
namespace Avx512Bf16 {
extern const KernelSet kernelSet;
}

} // namespace truestep::cpu
