#include "contract/protocol.h"

#include "base/message_json.h"

#include <array>
#include <chrono>
#include <cmath>

namespace truestep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StepRecord, step, epoch, microBatches, examples, tokens, targets, loss, learningRate,
                                   gradNorm, wallTime, seconds, status)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MetricRecord, step, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PassBegun, evaluating, step, microBatch, microBatches, examples, tokens)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DeviceUse, step, rank, load, memoryBytes, tokensPerSecond, passes, exchange, update,
                                   evaluation, saving)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Busy, what)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunEvent, step, wallTime, kind, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelSaved, complete)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Predicted, example, labels, probabilities, logits, rival)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Measured, tokenBudget, peakBytes, capacityBytes, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WorkerFailed, kind, message, secondHand)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Gpu, name, uuid, capability, memoryBytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hardware, cpuBf16, builtForCuda, machineCode, ptx, driverCuda, driverError, gpus)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelChecked, kernel, precision, problem)

namespace {

constexpr std::array<std::string_view, std::variant_size_v<Event>> eventNames{
    "step",      "metric",   "note",   "pass",     "busy",   "saved",
    "predicted", "measured", "failed", "hardware", "device", "kernel"};

template <size_t index = 0>
Event eventFrom(const nlohmann::json& json)
{
    if constexpr (index == eventNames.size()) {
        throw failure(Message::tr("A worker sent an unknown event. Build truestep and truestep-worker together."));
    } else {
        if (json.at("event").get<std::string>() == eventNames[index])
            return json.get<std::variant_alternative_t<index, Event>>();
        return eventFrom<index + 1>(json);
    }
}

} // namespace

double wallTimeNow()
{
    return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

RunEvent RunEvent::now(std::int64_t step, const char* kind, Message message)
{
    return {step, wallTimeNow(), kind, std::move(message)};
}

std::string encodeEvent(const Event& event)
{
    auto json = std::visit([](const auto& value) { return nlohmann::json(value); }, event);
    json["event"] = eventNames[event.index()];
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Event decodeEvent(std::string_view line)
{
    // JSON has no NaN or infinity: both travel as null.
    const auto nullAsNan = [](int, nlohmann::json::parse_event_t event, nlohmann::json& value) {
        if (event == nlohmann::json::parse_event_t::value && value.is_null())
            value = std::nan("");
        return true;
    };
    return eventFrom(nlohmann::json::parse(line, nullAsNan));
}

} // namespace truestep
