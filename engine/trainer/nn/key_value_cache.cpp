#include "trainer/nn/key_value_cache.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

namespace truestep {

KeyValueCache::KeyValueCache(const std::vector<std::int64_t>& capacities)
{
    for (const std::int64_t capacity : capacities)
        m_texts.push_back({std::exchange(m_capacity, m_capacity + capacity)});
}

void KeyValueCache::advance(const Attention& op, at::Device device)
{
    std::vector<std::int64_t> slots;
    m_lengths.clear();
    m_passes.clear();
    for (size_t index = 0; index < m_texts.size(); ++index) {
        Text& text = m_texts[index];
        for (std::int64_t token = op.layout.offsets[index]; token < op.layout.offsets[index + 1]; ++token) {
            slots.push_back(text.firstSlot + text.length++);
            m_lengths.push_back(text.length);
        }
    }
    m_slots = upload(at::tensor(slots), device);
}

Cached KeyValueCache::passFor(std::int64_t window)
{
    if (const auto found = m_passes.find(window); found != m_passes.end())
        return found->second;
    std::vector<std::int64_t> seen = m_lengths;
    for (std::int64_t& count : seen)
        count = window > 0 ? std::min(count, window) : count;
    return m_passes[window] = {.slots = m_slots,
                               .seen = upload(at::tensor(seen), m_slots.device()),
                               .mostSeen = std::ranges::max(seen)};
}

Tensor KeyValueCache::attend(std::int64_t layer, const Tensor& input, Attention& op, const Ops& ops)
{
    if (layer == 0)
        advance(op, input.device());
    const bool prompts = std::ssize(m_layers) == layer;
    if (prompts)
        m_layers.push_back(at::empty({2 * op.heads.keys, m_capacity, op.heads.size}, input.options()));
    Cached pass = passFor(op.scoring.window);
    pass.heads = m_layers[layer];
    ops.remember(input, op, pass);
    return prompts ? ops.attend(input, op) : ops.attendCached(input, op, pass);
}

} // namespace truestep
