#pragma once

#include "core/model_spec.h"
#include "trainer/models/parameters.h"

namespace truestep {

/// Linear modules that read the same input, as one product, with their LoRA adapters. The bias is left to the
/// fused operator that comes next.
class Linear {
public:
    struct Description {
        /// Starts each module's name.
        std::string scope;
        /// Each module's name and outputs.
        std::vector<Parameter::Part> modules;
        bool hasBias = true;
        /// Of the matrix, all but its parts.
        Parameter like;
    };

    /// What the backward pass needs.
    struct Tape {
        Tensor input;
        Adapters adapters;
    };

    Linear(const Description& description, const LoraSpec* lora, const Ops& ops, Parameters& parameters);

    Tensor forward(const Tensor& input, Tape& tape) const;
    Tensor backward(const Tensor& gradient, const Tape& tape) const;
    Weight bias() const { return weightOf(m_bias); }

private:
    struct Adapter {
        std::int64_t firstOutput;
        const Parameter* up;
    };

    void addAdapters(const Description& description, const LoraSpec& lora, Parameters& parameters);

    const Ops* m_ops;
    const Parameter* m_weight = nullptr;
    const Parameter* m_bias = nullptr;
    /// The adapters' first matrices, stacked.
    const Parameter* m_down = nullptr;
    std::vector<Adapter> m_adapters;
    double m_adapterScale = 0;
};

inline constexpr const char* loraDownSuffix = ".lora_A.weight";
inline constexpr const char* loraUpSuffix = ".lora_B.weight";

} // namespace truestep
