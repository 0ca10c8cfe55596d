// Compiled once for each instruction set. All of it lives in that set's namespace and calls no inline function of
// the standard library, since the linker could hand a copy with wider instructions to other code.
#include "trainer/ops/cpu/attention.h"
#include "trainer/ops/cpu/flat.h"
#include "trainer/ops/cpu/product.h"
#include "trainer/ops/cpu/rows.h"

namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

template <class T>
constexpr Kernels kernelsFor{accumulate<T>,      sumRows<T>, activate<T>, activateBackward<T>, addNorm<T>,
                             addNormBackward<T>, turn<T>,    attend<T>,   attendBackward<T>,   crossEntropy<T>};

const KernelSet kernelSet{kernelsFor<float>, kernelsFor<Bf16>, dropout,     transpose, sumSquares, adamW,
                          attentionScratch,  packPanels,       thinProduct, panelWidth};

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
