#include "interchange/foreign_log.h"
#include "readers/rows.h"
#include "tasks/metric_catalog.h"

namespace truestep {
namespace {

/// Python writes NaN, Infinity and integers of any size, which JSON parsers refuse. This puts all numbers in quotes,
/// and closes a file that was cut off after its last whole entry.
class StateRepair {
public:
    explicit StateRepair(const fs::path& path)
    {
        TextFile file(path);
        for (std::string_view line = file.readLine(); !line.empty(); line = file.readLine())
            std::ranges::for_each(line, [this](char letter) { take(letter); });
        if (m_depth > 0 && m_lastEntryEnd > 0)
            m_text.replace(m_lastEntryEnd, std::string::npos, "]}");
    }

    const std::string& text() const { return m_text; }

private:
    void take(char letter)
    {
        if (m_inString) {
            m_inString = m_escaped || letter != '"';
            m_escaped = !m_escaped && letter == '\\';
            m_text += letter;
            return;
        }
        const bool inWord =
            std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '+' || letter == '.';
        if (std::exchange(m_inWord, inWord) != inWord)
            m_text += '"';
        m_text += letter;
        m_inString = letter == '"';
        m_depth += letter == '{' || letter == '[' ? 1 : letter == '}' || letter == ']' ? -1 : 0;
        if (m_depth == 2 && (letter == '{' || letter == '['))
            m_inList = letter == '[';
        if (letter == '}' && m_depth == 2 && m_inList)
            m_lastEntryEnd = m_text.size();
    }

    std::string m_text;
    std::int64_t m_depth = 0;
    size_t m_lastEntryEnd = 0;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_inWord = false;
    bool m_inList = false;
};

std::optional<double> numberAt(const Json& object, const std::string& key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? loggedNumber(found->get_ref<const std::string&>())
                                                       : std::nullopt;
}

/// As Python writes it.
std::string pythonNumber(double value)
{
    return std::isnan(value) ? "NaN" : std::isinf(value) ? value > 0 ? "Infinity" : "-Infinity" : jsonText(value);
}

std::string trainingEntry(const StepRecord& step)
{
    std::string entry;
    for (const auto& [key, value] : {std::pair{"epoch", step.epoch},
                                     {"grad_norm", step.gradNorm},
                                     {"learning_rate", step.learningRate},
                                     {"loss", step.loss}}) {
        if (!std::isnan(value) || (step.status == step_status::nonFinite && key == std::string_view("loss")))
            entry += std::string("\"") + key + "\": " + pythonNumber(value) + ", ";
    }
    return entry;
}

} // namespace

void readTrainerState(const fs::path& file, ForeignLog& log)
{
    const Json state = parseShallowJson(StateRepair(file).text());
    if (!state.contains("log_history") || !state["log_history"].is_array())
        throw badInput(
            Message::tr("%1 has no log_history that can be read. Choose a trainer_state.json of transformers.")
                .arg(file.string()));
    std::unordered_map<std::string, size_t> known;
    for (const Json& entry : state["log_history"]) {
        const auto step = loggedStep(numberAt(entry, "step"));
        for (const auto& [key, text] : entry.items()) {
            const auto value = numberAt(entry, key);
            if (!value || key == "step")
                continue;
            if (!known.contains(key))
                known[key] = log.declare(seriesNamed(key));
            log.add(known[key], step, *value);
        }
    }
    log.totalSteps = loggedStep(numberAt(state, "max_steps")).value_or(0);
    log.ended = known.contains("train_runtime") ||
                (log.totalSteps > 0 && numberAt(state, "global_step") >= static_cast<double>(log.totalSteps));
}

std::string trainerStateOf(const RunRecord& run, const RunHistory& history)
{
    // A step's evaluation follows its training entry.
    std::map<std::pair<std::int64_t, bool>, std::string> entries;
    double epoch = 0;
    for (const StepRecord& step : history.steps) {
        entries[{step.step, false}] = trainingEntry(step);
        epoch = std::max(epoch, step.epoch);
    }
    for (const MetricRecord& metric : history.metrics) {
        if (metric.name != bestStepMetric)
            entries[{metric.step, true}] +=
                jsonText(metric.name.starts_with("eval/") ? "eval_" + metric.name.substr(5) : metric.name) + ": " +
                pythonNumber(metric.value) + ", ";
    }
    std::string text = "{\n  \"epoch\": " + pythonNumber(epoch) +
                       ",\n  \"global_step\": " + std::to_string(run.lastStep) +
                       ",\n  \"max_steps\": " + std::to_string(run.totalSteps) + ",\n  \"log_history\": [";
    for (const auto& [place, entry] : entries)
        text +=
            (text.ends_with('[') ? "\n    {" : ",\n    {") + entry + "\"step\": " + std::to_string(place.first) + "}";
    return text + "\n  ]\n}\n";
}

} // namespace truestep
