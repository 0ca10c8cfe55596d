#pragma once

#include "trainer/ops/ops.h"

#include <map>

namespace truestep {

/// The keys and values of the texts that are being continued, so that a new token costs one token's work.
class KeyValueCache {
public:
    /// The most tokens that each text will come to.
    explicit KeyValueCache(const std::vector<std::int64_t>& capacities);

    /// Drops a text that has ended. The later ones move up.
    void remove(std::int64_t text) { m_texts.erase(m_texts.begin() + text); }
    /// As `Ops::attend`, for an example of each text: first the whole prompts, then a token at a time.
    Tensor attend(std::int64_t layer, const Tensor& input, Attention& op, const Ops& ops);

private:
    struct Text {
        std::int64_t firstSlot;
        std::int64_t length = 0;
    };

    /// Gives the tokens of a new pass their slots.
    void advance(const Attention& op, at::Device device);
    Cached passFor(std::int64_t window);

    std::vector<Text> m_texts;
    std::int64_t m_capacity = 0;
    /// The `Cached::heads` of each.
    std::vector<Tensor> m_layers;
    /// For each token of the pass: its slot, and its text's length up to it.
    Tensor m_slots;
    std::vector<std::int64_t> m_lengths;
    /// By the layers' window.
    std::map<std::int64_t, Cached> m_passes;
};

} // namespace truestep
