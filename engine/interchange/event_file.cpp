// TensorBoard's event files: protocol buffers, each framed by its length and two checksums.
#include "interchange/foreign_log.h"
#include "interchange/trainer_arguments.h"
#include "readers/rows.h"
#include "tasks/metric_catalog.h"

#include <QFile>
#include <QFloat16>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <nmmintrin.h>

namespace truestep {
namespace {

using protozero::pbf_reader;
using Wire = protozero::pbf_wire_type;

namespace proto {
constexpr std::uint32_t eventTime = 1, eventStep = 2, eventVersion = 3, eventSummary = 5;
constexpr std::uint32_t summaryValue = 1;
constexpr std::uint32_t valueTag = 1, valueSimple = 2, valueTensor = 8;
constexpr std::uint32_t tensorType = 1, tensorContent = 4, tensorFloats = 5, tensorDoubles = 6, tensorInts = 7,
                        tensorStrings = 8, tensorLongs = 10, tensorHalves = 13;
constexpr int floatType = 1, doubleType = 2, intType = 3, longType = 9, halfType = 19;
} // namespace proto

template <class Number>
Number numberFrom(std::string_view bytes)
{
    Number number{};
    bytes.copy(reinterpret_cast<char*>(&number), sizeof number);
    return number;
}

template <class Number>
void appendBytes(std::string& bytes, Number number)
{
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

[[gnu::target("sse4.2")]] std::uint32_t maskedCrc(std::string_view bytes)
{
    std::uint32_t crc = ~0U;
    for (; bytes.size() >= 8; bytes.remove_prefix(8))
        crc = _mm_crc32_u64(crc, numberFrom<std::uint64_t>(bytes));
    for (const char byte : bytes)
        crc = _mm_crc32_u8(crc, byte);
    return std::rotr(~crc, 15) + 0xa282ead8U;
}

std::string_view nextBytes(pbf_reader& message)
{
    const protozero::data_view view = message.get_view();
    return {view.data(), view.size()};
}

/// Nothing unless the bytes are one number of that type.
std::optional<double> onlyNumber(int type, std::string_view bytes)
{
    if (bytes.size() == 4 && (type == proto::floatType || type == proto::intType))
        return type == proto::floatType ? static_cast<double>(numberFrom<float>(bytes))
                                        : numberFrom<std::int32_t>(bytes);
    if (bytes.size() == 8 && (type == proto::doubleType || type == proto::longType))
        return type == proto::doubleType ? numberFrom<double>(bytes)
                                         : static_cast<double>(numberFrom<std::int64_t>(bytes));
    if (bytes.size() == 2 && type == proto::halfType)
        return std::bit_cast<qfloat16>(numberFrom<std::uint16_t>(bytes));
    return {};
}

struct SummaryValue {
    std::string_view tag;
    std::optional<double> number;
    std::string_view text;

    explicit SummaryValue(pbf_reader value)
    {
        while (value.next()) {
            switch (value.tag_and_type()) {
            case protozero::tag_and_type(proto::valueTag, Wire::length_delimited): tag = nextBytes(value); break;
            case protozero::tag_and_type(proto::valueSimple, Wire::fixed32): number = value.get_float(); break;
            case protozero::tag_and_type(proto::valueTensor, Wire::length_delimited):
                readTensor(value.get_message());
                break;
            default: value.skip();
            }
        }
    }

    void readTensor(pbf_reader tensor)
    {
        for (int type = 0; tensor.next();) {
            const std::uint32_t field = tensor.wire_type() == Wire::length_delimited ? tensor.tag() : 0;
            if (tensor.tag_and_type() == protozero::tag_and_type(proto::tensorType, Wire::varint)) {
                type = tensor.get_enum();
            } else if (field == proto::tensorContent || field == proto::tensorFloats || field == proto::tensorDoubles) {
                number = onlyNumber(type, nextBytes(tensor));
            } else if (field == proto::tensorInts || field == proto::tensorLongs || field == proto::tensorHalves) {
                if (const auto all = tensor.get_packed_int64(); all.size() == 1)
                    number = type == proto::halfType
                                 ? float{std::bit_cast<qfloat16>(static_cast<std::uint16_t>(all.front()))}
                                 : static_cast<double>(all.front());
            } else if (field == proto::tensorStrings) {
                text = nextBytes(tensor);
            } else {
                tensor.skip();
            }
        }
    }
};

class EventReader {
public:
    explicit EventReader(ForeignLog& log) : m_log(log) {}

    void read(pbf_reader event)
    {
        double time = std::nan("");
        std::int64_t step = 0;
        pbf_reader summary;
        while (event.next()) {
            switch (event.tag_and_type()) {
            case protozero::tag_and_type(proto::eventTime, Wire::fixed64): time = event.get_double(); break;
            case protozero::tag_and_type(proto::eventStep, Wire::varint): step = event.get_int64(); break;
            case protozero::tag_and_type(proto::eventSummary, Wire::length_delimited):
                summary = event.get_message();
                break;
            default: event.skip();
            }
        }
        while (summary.next(proto::summaryValue, Wire::length_delimited)) {
            const SummaryValue value(summary.get_message());
            if (value.number)
                m_log.add(seriesOf(value.tag), loggedStep(step), *value.number, time);
            else if (value.tag == "args/text_summary" || value.tag == "model_config/text_summary")
                readArguments(parseShallowJson(value.text));
        }
    }

private:
    size_t seriesOf(std::string_view tag)
    {
        const auto [found, added] = m_known.try_emplace(tag);
        if (added) {
            found->second = m_log.declareTag(std::string(tag));
            m_log.ended = m_log.ended || tag == "train/train_runtime";
        }
        return found->second;
    }

    /// Trainer logs its arguments and its model's config as texts.
    void readArguments(const Json& given)
    {
        if (given.contains("output_dir")) {
            for (const auto& entry : translateArguments(given).texts) {
                // The number of devices is not there, and so neither is the batch size.
                if (entry.first != perDeviceKey && entry.first != accumulationKey)
                    m_log.settings.push_back(entry);
                if (entry.first == "max_steps")
                    m_log.totalSteps = loggedStep(loggedNumber(entry.second)).value_or(0);
            }
        } else if (given.contains("_name_or_path") && given["_name_or_path"].is_string()) {
            m_log.settings.emplace_back("model", given["_name_or_path"]);
        }
    }

    ForeignLog& m_log;
    /// Its keys lie in the file's bytes.
    std::unordered_map<std::string_view, size_t> m_known;
};

void appendRecord(std::string& file, const std::string& event)
{
    appendBytes(file, std::uint64_t{event.size()});
    appendBytes(file, maskedCrc(std::string_view(file).substr(file.size() - 8)));
    file += event;
    appendBytes(file, maskedCrc(event));
}

void appendScalar(std::string& file, double time, std::int64_t step, const std::string& tag, double number)
{
    std::string bytes;
    {
        protozero::pbf_writer event(bytes);
        event.add_double(proto::eventTime, time);
        event.add_int64(proto::eventStep, step);
        protozero::pbf_writer summary(event, proto::eventSummary);
        protozero::pbf_writer value(summary, proto::summaryValue);
        value.add_string(proto::valueTag, tag);
        value.add_float(proto::valueSimple, static_cast<float>(number));
    }
    appendRecord(file, bytes);
}

} // namespace

bool isEventFile(const fs::path& file)
{
    return file.filename().string().find("tfevents") != std::string::npos && !file.string().ends_with(".profile-empty");
}

void readEventFile(const fs::path& file, ForeignLog& log)
{
    // Not mapped: its job may yet cut it short.
    QFile source(file);
    if (!source.open(QFile::ReadOnly))
        throw badInput(Message::tr("Cannot read %1: %2.").arg(file.string()).arg(source.errorString().toStdString()));
    const QByteArray all = source.readAll();
    EventReader reader(log);
    constexpr size_t header = 12;
    constexpr size_t frame = header + 4;
    for (std::string_view rest(all.data(), all.size()); rest.size() >= frame;) {
        const auto length = numberFrom<std::uint64_t>(rest);
        if (maskedCrc(rest.substr(0, 8)) != numberFrom<std::uint32_t>(rest.substr(8)) || length > rest.size() - frame)
            return;
        const std::string_view event = rest.substr(header, length);
        if (maskedCrc(event) != numberFrom<std::uint32_t>(rest.substr(header + length)))
            return;
        try {
            reader.read({event.data(), event.size()});
        } catch (const protozero::exception&) {
            throw badInput(Message::tr("%1 holds records that are not TensorBoard's events.").arg(file.string()));
        }
        rest.remove_prefix(frame + length);
    }
}

std::string eventFileOf(const RunRecord&, const RunHistory& history)
{
    double time =
        history.steps.empty() || std::isnan(history.steps[0].wallTime) ? wallTimeNow() : history.steps[0].wallTime;
    std::string version;
    protozero::pbf_writer event(version);
    event.add_double(proto::eventTime, time);
    event.add_string(proto::eventVersion, "brain.Event:2");
    std::string file;
    appendRecord(file, version);

    auto metric = history.metrics.begin();
    const auto appendMetricsBefore = [&](std::int64_t step) {
        for (; metric != history.metrics.end() && metric->step < step; ++metric)
            appendScalar(file, time, metric->step, metric->name, metric->value);
    };
    for (const StepRecord& step : history.steps) {
        appendMetricsBefore(step.step);
        time = std::isnan(step.wallTime) ? time : step.wallTime;
        for (const auto& [tag, value] : {std::pair{"train/loss", step.loss},
                                         {"train/grad_norm", step.gradNorm},
                                         {"train/learning_rate", step.learningRate},
                                         {"train/epoch", step.epoch}}) {
            if (!std::isnan(value) || (step.status == step_status::nonFinite && tag == std::string_view("train/loss")))
                appendScalar(file, time, step.step, tag, value);
        }
    }
    appendMetricsBefore(std::numeric_limits<std::int64_t>::max());
    return file;
}

} // namespace truestep
