// cuBLAS and LibTorch's fused attention, with the conditions that they set on their arguments.
#include "tests/gpu/simulation/device.h"
#include "trainer/ops/ops.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>

#include <map>

namespace truestep::simulation {
namespace {

using Results = std::vector<c10::IValue>;

constexpr int ampere = 80;

/// mm, bmm and addmm in all their forms: exact products, sums in fp32, and one rounding.
Results product(const Arguments& arguments)
{
    const bool adds = arguments["mat1"].isTensor();
    const Tensor left = arguments.tensor(adds ? "mat1" : "self");
    const Tensor right = arguments.tensor("mat2");
    const at::ScalarType type = left.scalar_type();
    const at::ScalarType resultType = arguments["out_dtype"].isNone() ? type : arguments["out_dtype"].toScalarType();
    TORCH_CHECK(right.scalar_type() == type && (resultType == type || resultType == wideType(type)) &&
                    (type != at::kBFloat16 || arguments.capability >= ampere),
                "cuBLAS cannot multiply ", type, " and ", right.scalar_type(), " to ", resultType);
    std::vector<std::int64_t> shape = left.sizes().vec();
    shape.back() = right.size(-1);
    // Truestep calls addmm only in place, or with its sum as the result.
    Tensor result = arguments.tensor(arguments["out"].isTensor() || !adds ? "out" : "self");
    result = result.defined() ? result : at::empty(shape, resultType);
    TORCH_CHECK(result.scalar_type() == resultType && result.sizes() == shape && left.size(-1) == right.size(-2) &&
                    (!adds || result.is_same(arguments.tensor("self"))),
                "a product's result does not fit its operands");
    if (machine().countsOnly)
        return {result};
    const Tensor exact = left.to(wideType(type)).matmul(right.to(wideType(type)));
    if (adds)
        exact.mul_(arguments["alpha"].toScalar());
    if (adds && !arguments["beta"].toScalar().equal(0))
        exact.add_(result, arguments["beta"].toScalar());
    return {result.copy_(exact)};
}

/// CUDA alone widens a half on the way.
Results logSoftmax(const Arguments& arguments)
{
    const Tensor input = arguments.tensor("self");
    return {(arguments["half_to_float"].toBool() ? input.to(at::kFloat) : input).log_softmax(arguments["dim"].toInt())};
}

/// What both fused kernels compute, by the definition. It takes [tokens, heads, size].
class FusedAttention {
public:
    FusedAttention(const Arguments& arguments, std::vector<Tensor> parts, const Tensor& offsets, std::int64_t longest)
        : m_parts(std::move(parts))
    {
        TORCH_CHECK(arguments["dropout_p"].toDouble() == 0, "the kernel would draw a dropout mask of its own");
        m_op.scoring.scale = arguments["scale"].toDouble();
        m_op.layout.longest = longest;
        for (const Tensor& part : m_parts) {
            const auto isAligned = [&](std::int64_t elements) { return elements * part.element_size() % 16 == 0; };
            TORCH_CHECK(part.dim() == 3 && part.scalar_type() == m_parts[0].scalar_type() && part.stride(2) == 1 &&
                            isAligned(part.size(2)) && isAligned(part.stride(0)) && isAligned(part.stride(1)) &&
                            reinterpret_cast<std::uintptr_t>(part.data_ptr()) % 16 == 0,
                        "the queries, keys and values must be of one type, and aligned to 16 bytes");
        }
        TORCH_CHECK(offsets.scalar_type() == at::kInt && offsets.is_contiguous(), "the offsets must be int32");
        m_op.heads = {m_parts[0].size(1), m_parts[1].size(1), m_parts[0].size(2)};
        m_op.layout.offsets.assign(offsets.const_data_ptr<int>(), offsets.const_data_ptr<int>() + offsets.numel());
        TORCH_CHECK(m_op.layout.offsets.back() == m_parts[0].size(0) && offsets.diff().max().item().toLong() <= longest,
                    "the offsets do not fit the tokens or the longest length");
    }

    /// A token sees so many on each side that it looks to, or all if that is negative.
    void setWindow(bool causal, std::int64_t tokens)
    {
        m_op.scoring.causal = causal;
        m_op.scoring.window = tokens + 1;
    }

    const Heads& heads() const { return m_op.heads; }

    Tensor forward()
    {
        if (machine().countsOnly)
            return at::empty(m_parts[0].sizes(), m_parts[0].options());
        return Ops().attend(at::cat(m_parts, 1).flatten(1), m_op).view(m_parts[0].sizes());
    }

    std::vector<Tensor> backward(const Tensor& gradient, const Tensor& output)
    {
        TORCH_CHECK(gradient.sizes() == m_parts[0].sizes() && gradient.scalar_type() == m_parts[0].scalar_type(),
                    "the gradient must be like the queries");
        std::vector<Tensor> gradients = m_parts;
        if (!machine().countsOnly) {
            TORCH_CHECK(forward().nan_to_num().equal(output.nan_to_num()),
                        "the backward pass needs the forward pass's output");
            gradients = splitHeads(Ops().attendBackward(gradient.flatten(1), m_op), heads());
        }
        for (Tensor& each : gradients)
            each = each.clone(at::MemoryFormat::Contiguous);
        return gradients;
    }

private:
    std::vector<Tensor> m_parts;
    Attention m_op;
};

FusedAttention flashOf(const Arguments& arguments)
{
    FusedAttention attention(arguments, {arguments.tensor("query"), arguments.tensor("key"), arguments.tensor("value")},
                             arguments.tensor("cum_seq_q"), arguments["max_q"].toInt());
    TORCH_CHECK(arguments.capability >= ampere && arguments.tensor("query").element_size() == 2 &&
                    attention.heads().size <= 256,
                "FlashAttention needs Ampere or newer, 16 bits, and heads of at most 256");
    const c10::IValue window = arguments["window_size_left"];
    const bool causal = arguments["is_causal"].toBool();
    TORCH_CHECK(arguments["window_size_right"] == (causal ? c10::IValue() : window),
                "an uneven window is not simulated");
    attention.setWindow(causal, window.isNone() ? -1 : window.toInt());
    return attention;
}

Results flashForward(const Arguments& arguments)
{
    const Tensor output = flashOf(arguments).forward();
    return {output, at::zeros({output.size(1), output.size(0)}), at::zeros({2}, at::kLong), at::zeros({}, at::kLong),
            at::empty({0})};
}

Results flashBackward(const Arguments& arguments)
{
    const Tensor output = arguments.tensor("out");
    TORCH_CHECK(arguments.tensor("logsumexp").sizes().equals({output.size(1), output.size(0)}) &&
                    arguments.tensor("rng_state").numel() == 2,
                "the backward pass needs what the forward pass gave");
    const auto gradients = flashOf(arguments).backward(arguments.tensor("grad_out"), output);
    return {gradients.begin(), gradients.end()};
}

FusedAttention efficientOf(const Arguments& arguments)
{
    const auto only = [&](const char* name) { return arguments.tensor(name).squeeze(0); };
    const std::int64_t longest = arguments["max_seqlen_q"].toInt();
    FusedAttention attention(arguments, {only("query"), only("key"), only("value")}, arguments.tensor("cu_seqlens_q"),
                             longest);
    TORCH_CHECK(attention.heads().group() == 1 && longest <= only("query").size(0),
                "the efficient kernel needs a key for each query, and no length beyond the tokens");
    TORCH_CHECK(arguments["bias"].isNone() && arguments["window_size"].isNone(), "a bias or a window is not simulated");
    attention.setWindow(arguments["custom_mask_type"].toInt() == 1, -1);
    return attention;
}

Results efficientForward(const Arguments& arguments)
{
    const Tensor output = efficientOf(arguments).forward().unsqueeze(0);
    const c10::IValue longest = arguments["max_seqlen_q"];
    const std::int64_t logSums = arguments["compute_log_sumexp"].toBool() ? longest.toInt() : 0;
    return {
        output, at::zeros({1, output.size(2), logSums}), at::zeros({}, at::kLong), at::zeros({}, at::kLong), longest,
        longest};
}

Results efficientBackward(const Arguments& arguments)
{
    TORCH_CHECK(arguments.tensor("logsumexp").dim() == 3 && arguments.tensor("logsumexp").numel() > 0,
                "the backward pass needs the forward pass's sums");
    const auto gradients =
        efficientOf(arguments).backward(arguments.tensor("grad_out_")[0], arguments.tensor("out")[0]);
    return {gradients[0].unsqueeze(0), gradients[1].unsqueeze(0), gradients[2].unsqueeze(0), Tensor()};
}

} // namespace

StandIn standInFor(const std::string& name)
{
    static const std::map<std::string, StandIn> all{{"aten::mm", product},
                                                    {"aten::bmm", product},
                                                    {"aten::addmm", product},
                                                    {"aten::addmm_", product},
                                                    {"aten::_log_softmax", logSoftmax},
                                                    {"aten::_flash_attention_forward", flashForward},
                                                    {"aten::_flash_attention_backward", flashBackward},
                                                    {"aten::_efficient_attention_forward", efficientForward},
                                                    {"aten::_efficient_attention_backward", efficientBackward}};
    const auto found = all.find(name);
    return found == all.end() ? nullptr : found->second;
}

bool isMatrixProduct(const std::string& name)
{
    return standInFor(name) == product;
}

} // namespace truestep::simulation
