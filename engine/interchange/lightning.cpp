#include "interchange/foreign_log.h"
#include "readers/fields.h"
#include "readers/rows.h"
#include "readers/usual_columns.h"

namespace truestep {
namespace {

class LightningReader {
public:
    explicit LightningReader(ForeignLog& log) : m_log(log) {}

    /// Throws `RowProblem`.
    void read(const Json& row)
    {
        std::optional<std::int64_t> step;
        std::vector<std::pair<size_t, double>> values;
        for (const auto& [column, cell] : row.items()) {
            const std::string text = stripped(cell.get<std::string>());
            const auto series = seriesOf(column);
            if (text.empty())
                continue;
            // A spreadsheet may have saved it again, with its own way of writing numbers.
            const auto plain = loggedNumber(text);
            const double value = plain ? *plain : numberIn(row, column);
            if (series)
                values.emplace_back(*series, value);
            else
                step = loggedStep(value);
        }
        for (const auto& [series, value] : values)
            m_log.add(series, step, value);
    }

private:
    /// Nothing for the step.
    std::optional<size_t> seriesOf(const std::string& column)
    {
        const auto [found, added] = m_known.try_emplace(column);
        if (added && foldedTag(column) != "step")
            found->second = m_log.declareTag(column);
        return found->second;
    }

    ForeignLog& m_log;
    std::unordered_map<std::string, std::optional<size_t>> m_known;
};

} // namespace

void readLightningMetrics(const fs::path& file, ForeignLog& log)
{
    RunSettings reading = defaultSettings();
    reading.header = "true";
    LightningReader reader(log);
    // The last row may be torn, so a bad one counts only once another follows it.
    std::optional<Error> pending;
    bool checked = false;
    const auto visit = [&](const Row& row) {
        if (pending)
            throw Error(*pending);
        const auto isStep = [](const auto& entry) { return foldedTag(entry.first) == "step"; };
        if (!row.problem && !std::exchange(checked, true) &&
            std::ranges::none_of(row.fields.get_ref<const Json::object_t&>(), isStep))
            throw badInput(Message::tr("%1 has no step column. Choose a metrics.csv of Lightning.").arg(file.string()));
        try {
            row.problem ? throw RowProblem{*row.problem} : reader.read(row.fields);
        } catch (const RowProblem& problem) {
            pending = badRow(file, row, problem.message, false);
        }
    };
    readRows(file, reading, visit, {});
}

} // namespace truestep
