// LibTorch's operators on the simulated device: each runs the CPU's kernel on the same memory, and enters the ledger.
#include "tests/gpu/simulation/device.h"

#include <ATen/EmptyTensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/record_function.h>
#include <c10/core/DeviceGuard.h>
#include <torch/library.h>

#include <set>

namespace truestep::simulation {
namespace {

constexpr c10::DispatchKeySet cudaKeys(c10::DispatchKey::CUDA);

Tensor emptyOnDevice(at::IntArrayRef shape, std::optional<at::ScalarType> type, std::optional<at::Layout>,
                     std::optional<at::Device> device, std::optional<bool>, std::optional<at::MemoryFormat> format)
{
    const c10::OptionalDeviceGuard guard(device);
    return at::detail::empty_generic(shape, c10::GetAllocator(c10::kCUDA), cudaKeys, c10::dtype_or_default(type),
                                     format);
}

Tensor emptyStridedOnDevice(at::IntArrayRef shape, at::IntArrayRef strides, std::optional<at::ScalarType> type,
                            std::optional<at::Layout>, std::optional<at::Device> device, std::optional<bool>)
{
    const c10::OptionalDeviceGuard guard(device);
    return at::detail::empty_strided_generic(shape, strides, c10::GetAllocator(c10::kCUDA), cudaKeys,
                                             c10::dtype_or_default(type));
}

/// Only the empty results of composite operators grow.
const Tensor& resizeOnDevice(const Tensor& tensor, at::IntArrayRef shape, std::optional<at::MemoryFormat>)
{
    if (tensor.sizes() != shape) {
        TORCH_CHECK(tensor.numel() == 0, "the simulated device resizes only empty tensors");
        const Tensor fresh = emptyOnDevice(shape, tensor.scalar_type(), {}, tensor.device(), {}, {});
        tensor.unsafeGetTensorImpl()->set_storage_keep_dtype(fresh.storage());
        tensor.unsafeGetTensorImpl()->set_sizes_and_strides(fresh.sizes(), fresh.strides(), 0);
    }
    return tensor; // NOLINT(bugprone-return-const-ref-from-parameter): the operator's signature.
}

bool isLarge(const Tensor& tensor)
{
    return tensor.numel() > 1 << 16;
}

Tensor& copyOnDevice(Tensor& target, const Tensor& source, bool nonBlocking)
{
    // Only a copy from pinned memory just joins the queue. The host waits for any other across the bus.
    Ledger& ledger = machine().ledger;
    const bool queued = target.is_cuda() && (source.is_cuda() || (nonBlocking && source.is_pinned()));
    ++ledger.launches;
    ledger.waits += queued ? 0 : 1;
    ledger.elementwiseBytes += distinctBytes(target) + distinctBytes(source);
    if (!machine().countsOnly || !isLarge(target))
        (target.is_cuda() ? onHost(target) : target).copy_(source.is_cuda() ? onHost(source) : source);
    return target;
}

/// One call, with its arguments moved to the host.
class HostCall {
public:
    HostCall(const c10::OperatorHandle& op, torch::jit::Stack& stack) : m_op(op), m_name(op.schema().name())
    {
        const auto& arguments = op.schema().arguments();
        m_values = torch::jit::pop(stack, arguments.size());
        for (size_t index = 0; index < arguments.size(); ++index) {
            const c10::AliasInfo* alias = arguments[index].alias_info();
            if (alias && alias->isWrite() && m_values[index].isTensor())
                m_target = m_values[index].toTensor();
            m_values[index] = movedToHost(m_values[index], arguments[index].is_out());
        }
    }

    /// Gives the results, on the device.
    std::vector<c10::IValue> run()
    {
        if (const StandIn standIn = standInFor(m_name))
            m_values = standIn({m_op.schema(), m_values, machine().cards.at(device().index()).capability});
        else if (machine().countsOnly && m_target.defined() && isLarge(m_target))
            m_values = {m_target};
        else
            m_op.callBoxed(m_values);

        std::vector<Tensor> results;
        for (c10::IValue& value : m_values) {
            if (value.isTensor() && value.toTensor().defined())
                value = results.emplace_back(movedToDevice(value.toTensor()));
        }
        enter(results);
        return m_values;
    }

private:
    at::Device device() const { return m_device.value_or(currentDevice()); }

    c10::IValue movedToHost(const c10::IValue& value, bool onlyWritten)
    {
        if (value.isDevice())
            return at::Device(at::kCPU);
        if (value.isList()) {
            c10::impl::GenericList list = value.toList().copy();
            for (size_t index = 0; index < list.size(); ++index)
                list[index] = movedToHost(list.get(index), onlyWritten);
            return list;
        }
        if (!value.isTensor() || !value.toTensor().defined())
            return value;
        const Tensor& tensor = value.toTensor();
        // CUDA's operators take a CPU tensor only as a number.
        if (tensor.is_cpu() && tensor.dim() == 0 && !tensor.is_same(m_target))
            return value;
        TORCH_CHECK(tensor.is_cuda() && tensor.device() == m_device.value_or(tensor.device()),
                    "Expected all tensors to be on the same device, but ", m_name, " was given ", tensor.sizes(),
                    " on ", tensor.device());
        m_device = tensor.device();
        if (!onlyWritten)
            m_inputs.push_back(tensor);
        for (const auto& [original, host] : m_moved) {
            if (original.is_same(tensor))
                return host;
        }
        return m_moved.emplace_back(tensor, onHost(tensor)).second;
    }

    Tensor movedToDevice(const Tensor& result) const
    {
        for (const auto& [original, host] : m_moved) {
            if (host.is_same(result) && original.sizes() != host.sizes())
                onHost(original.resize_(host.sizes())).copy_(host);
            if (host.is_same(result) || original.is_same(result))
                return original;
        }
        return onDevice(result, device());
    }

    void enter(const std::vector<Tensor>& results) const
    {
        static const std::set<std::string> readByHost{"aten::_local_scalar_dense", "aten::equal", "aten::nonzero",
                                                      "aten::masked_select", "aten::repeat_interleave"};
        Ledger& ledger = machine().ledger;
        ++ledger.launches;
        ledger.waits += readByHost.contains(m_name) ? 1 : 0;
        const auto bytes = [](const std::vector<Tensor>& tensors) {
            double sum = 0;
            for (const Tensor& tensor : tensors)
                sum += distinctBytes(tensor);
            return sum;
        };
        // Those that take an index touch only the rows that it names, and a fill reads nothing.
        if (m_name == "aten::index_select" || m_name == "aten::gather")
            ledger.elementwiseBytes += 2 * bytes(results);
        else if (m_name == "aten::_index_put_impl_" || m_name == "aten::index_copy_")
            ledger.elementwiseBytes += 3 * distinctBytes(m_inputs.back());
        else if (m_name == "aten::fill_" || m_name == "aten::zero_")
            ledger.elementwiseBytes += bytes(results);
        else if (!isMatrixProduct(m_name))
            ledger.elementwiseBytes += bytes(m_inputs) + bytes(results);
    }

    const c10::OperatorHandle& m_op;
    const std::string& m_name;
    std::vector<c10::IValue> m_values;
    std::optional<at::Device> m_device;
    /// What the operator writes to, if it makes no new tensor.
    Tensor m_target;
    std::vector<Tensor> m_inputs;
    std::vector<std::pair<Tensor, Tensor>> m_moved;
};

void runOnHost(const c10::OperatorHandle& op, torch::jit::Stack* stack)
{
    std::ranges::move(HostCall(op, *stack).run(), std::back_inserter(*stack));
}

/// These touch no values, and keep their argument's device.
void makeView(const c10::OperatorHandle& op, torch::jit::Stack* stack)
{
    op.redispatchBoxed(c10::DispatchKeySet(c10::DispatchKey::CPU), stack);
}

/// Truestep's own kernels tell the profiler their operands.
std::unique_ptr<at::ObserverContext> enterOperands(const at::RecordFunction& kernel)
{
    for (const c10::IValue& operand : kernel.inputs())
        machine().ledger.elementwiseBytes += distinctBytes(operand.toTensor());
    return nullptr;
}

} // namespace

TORCH_LIBRARY_IMPL(aten, CUDA, library)
{
    library.impl("empty.memory_format", emptyOnDevice);
    library.impl("empty_strided", emptyStridedOnDevice);
    library.impl("resize_", resizeOnDevice);
    library.impl("copy_", copyOnDevice);
    const std::set<std::string> written{"aten::empty", "aten::empty_strided", "aten::resize_", "aten::copy_"};
    const std::set<std::string> views{"aten::as_strided", "aten::view", "aten::_reshape_alias", "aten::unfold"};
    for (const c10::OperatorName& name : c10::Dispatcher::singleton().getAllOpNames()) {
        const auto op = c10::Dispatcher::singleton().findSchema(name);
        if (!op || !name.name.starts_with("aten::") || written.contains(name.name) ||
            !(op->hasKernelForDispatchKey(c10::DispatchKey::CPU) || standInFor(name.name)))
            continue;
        library.impl(c10::toString(name).c_str(), views.contains(name.name)
                                                      ? torch::CppFunction::makeFromBoxedFunction<makeView>()
                                                      : torch::CppFunction::makeFromBoxedFunction<runOnHost>());
    }
    at::addGlobalCallback(
        at::RecordFunctionCallback(enterOperands).needsInputs(true).scopes({at::RecordScope::USER_SCOPE}));
}

} // namespace truestep::simulation
