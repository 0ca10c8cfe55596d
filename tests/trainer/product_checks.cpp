// The CPU's own matrix products, on random shapes and layouts.
#include "base/random.h"
#include "tests/trainer/harness.h"
#include "trainer/ops/cpu_ops.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/full.h>
#include <ATen/ops/randint.h>
#include <ATen/ops/randn.h>

namespace truestep::checks {
namespace {

/// A copy of `values` with a frame of NaN around it, which shows any read or write that goes too far.
Tensor framed(const Tensor& values, bool transposed)
{
    if (transposed)
        return framed(values.t(), false).t();
    const Tensor frame = at::full({values.size(0) + 2, values.size(1) + 3}, std::nan(""), values.options());
    return frame.slice(0, 1, -1).slice(1, 2, -1).copy_(values);
}

std::int64_t numbersInFrameOf(const Tensor& view)
{
    return Tensor(view._base()).isnan().logical_not().sum().item().toLong();
}

// Small whole numbers sum exactly in any order, so the one rounding of the result must give the very same bits.
const Check productsAreExact("products", [] {
    std::int64_t draws = 0;
    const auto upTo = [&](std::int64_t most) {
        return static_cast<std::int64_t>(RandomKey(1).with(++draws).bits() % most) + 1;
    };
    const auto coin = [&] { return upTo(2) == 1; };
    const at::Generator generator = at::detail::createCPUGenerator(1);
    for (int trial = 0; trial < 600; ++trial) {
        std::array sizes{upTo(coin() ? 13 : 110), upTo(140), upTo(70)};
        // One side that takes several blocks.
        if (coin())
            sizes.at(upTo(3) - 1) = upTo(6000);
        const auto [height, width, depth] = sizes;
        const auto level = static_cast<CpuLevel>(upTo(static_cast<int>(cpuLevel()) + 1) - 1);
        const auto ops = makeCpuOps(level, Products::Own, coin());
        const at::ScalarType type = coin() ? at::kFloat : at::kBFloat16;
        const auto whole = [&](at::IntArrayRef shape, at::ScalarType kind) {
            return framed(at::randint(-3, 4, shape, generator, kind), coin());
        };
        at::set_num_threads(static_cast<int>(upTo(5)));

        const Tensor left = whole({height, depth}, type);
        const Tensor right = whole({depth, width}, type);
        const Tensor exact = left.to(at::kDouble).mm(right.to(at::kDouble));
        const std::string what = c10::str("trial ", trial, ", ", type, " ", left.sizes(), " x ", right.sizes());
        require(ops->multiply(left, right).equal(exact.to(type)), what + ": the product is wrong");

        const Tensor sum = whole({height, width}, coin() ? type : at::kFloat);
        const Tensor expected = exact.add(sum).to(sum.scalar_type());
        ops->addProduct(sum, left, right);
        require(sum.equal(expected), what + ": the sum is wrong");
        require(numbersInFrameOf(sum) == sum.numel(), what + ": it wrote outside the sum");
    }
});

const Check rowsIgnoreNeighbours("productRows", [] {
    const auto ops = makeCpuOps(cpuLevel(), Products::Own);
    const at::Generator generator = at::detail::createCPUGenerator(1);
    for (const at::ScalarType type : {at::kFloat, at::kBFloat16}) {
        for (const std::int64_t depth : {77, 1000, 5001}) {
            const Tensor tokens = at::randn({61, depth}, generator, type);
            const Tensor weights = at::randn({150, depth}, generator, type);
            at::set_num_threads(1);
            const Tensor together = ops->multiply(tokens, weights.t());
            at::set_num_threads(3);
            std::vector<Tensor> apart;
            for (const Tensor& some : tokens.split_with_sizes({1, 7, 53}))
                apart.push_back(ops->multiply(some, weights.t()));
            require(at::cat(apart).equal(together), c10::str(type, " at depth ", depth, ": a row's bits changed"));
        }
    }
});

} // namespace
} // namespace truestep::checks
