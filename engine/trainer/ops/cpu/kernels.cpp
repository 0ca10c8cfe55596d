// Compiled once for each instruction set. All of it lives in that set's namespace and calls no inline function of
// the standard library, since the linker could hand a copy with wider instructions to other code.
#include "trainer/ops/cpu/attention.h"
#include "trainer/ops/cpu/dots.h"
#include "trainer/ops/cpu/flat.h"
#include "trainer/ops/cpu/generation.h"
#include "trainer/ops/cpu/product.h"
#include "trainer/ops/cpu/rotation.h"
#include "trainer/ops/cpu/rows.h"

namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

template <class T>
constexpr Kernels kernelsFor{
    multiply<T>,         multiplyFew<T>, accumulate<T>,      sumRows<T>,   dropout<T>,      activate<T>,
    activateBackward<T>, addNorm<T>,     addNormBackward<T>, turn<T>,      turnBackward<T>, attend<T>,
    attendBackward<T>,   remember<T>,    attendCached<T>,    sumGroups<T>, crossEntropy<T>};

const KernelSet kernelSet{kernelsFor<float>, kernelsFor<Bf16>, sumSquares, adamW,
                          attentionScratch,  panelWidth,       hasBf16};

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
