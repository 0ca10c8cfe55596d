#include "trainer/models/key_value_cache.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/stack.h>

namespace truestep {

KeyValueCache::KeyValueCache(std::vector<std::int64_t> capacities) : m_texts(capacities.size())
{
    for (size_t text = 0; text < m_texts.size(); ++text)
        m_texts[text].capacity = capacities[text];
}

Tensor KeyValueCache::attend(std::int64_t layer, const Tensor& input, Attention& op, const Ops& ops)
{
    const Heads& heads = op.heads;
    const Tensor rows = withBias(input, op.bias).view({-1, heads.all(), heads.size});
    const Tensor fresh = rows.slice(1, heads.queries).unflatten(1, {2, heads.keys}).permute({1, 2, 0, 3});
    const bool prompts = std::ssize(m_texts[0].layers) == layer;
    const Tensor queries = rows.slice(1, 0, heads.queries).unflatten(1, {heads.keys, -1}).div(std::sqrt(heads.size));

    std::vector<Tensor> outputs;
    for (std::int64_t index = 0; index < std::ssize(m_texts); ++index) {
        Text& text = m_texts[index];
        if (prompts)
            text.layers.push_back({at::empty({2, heads.keys, text.capacity, heads.size}, rows.options())});
        auto& [stored, length] = text.layers[layer];
        const Tensor added = fresh.slice(2, op.layout.offsets[index], op.layout.offsets[index + 1]);
        stored.narrow(2, length, added.size(2)).copy_(added);
        length += added.size(2);
        if (prompts)
            continue;
        const Tensor seen = stored.slice(2, op.window > 0 ? std::max<std::int64_t>(length - op.window, 0) : 0, length);
        outputs.push_back(queries[index].bmm(seen[0].mT()).softmax(-1).bmm(seen[1]));
    }
    return prompts ? ops.attend(input, op) : at::stack(outputs).flatten(1).to(input.scalar_type());
}

} // namespace truestep
