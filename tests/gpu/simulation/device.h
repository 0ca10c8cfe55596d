#pragma once

#include "tests/gpu/simulation/machine.h"

#include <ATen/core/Tensor.h>
#include <ATen/core/function_schema.h>
#include <ATen/core/ivalue.h>

// A LibTorch that is loaded without its CUDA library leaves that device to whoever registers for it.
namespace truestep::simulation {

using at::Tensor;

/// The same memory, as a tensor on the CPU.
Tensor onHost(const Tensor& tensor);
/// A copy, which the ledger does not see.
Tensor onDevice(const Tensor& values, at::Device device);
at::Device currentDevice();
/// Without what broadcasting repeats.
double distinctBytes(const Tensor& tensor);

/// An operator's arguments, with their tensors on the host.
class Arguments {
public:
    Arguments(const c10::FunctionSchema& schema, c10::ArrayRef<c10::IValue> values, int cardCapability)
        : capability(cardCapability), m_schema(schema), m_values(values)
    {
    }

    /// None if the operator has no such argument.
    c10::IValue operator[](const char* name) const
    {
        const auto index = m_schema.argumentIndexWithName(name);
        return index ? m_values[*index] : c10::IValue();
    }
    Tensor tensor(const char* name) const { return (*this)[name].isTensor() ? (*this)[name].toTensor() : Tensor(); }

    int capability;

private:
    const c10::FunctionSchema& m_schema;
    c10::ArrayRef<c10::IValue> m_values;
};

/// Computes on the host what only CUDA implements, or implements under stricter conditions than the CPU.
using StandIn = std::vector<c10::IValue> (*)(const Arguments&);
/// Null for an operator that the CPU's kernel can play.
StandIn standInFor(const std::string& name);
bool isMatrixProduct(const std::string& name);

} // namespace truestep::simulation
