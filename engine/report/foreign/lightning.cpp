#include "data/rows.h"
#include "report/foreign/foreign_log.h"

namespace truestep {

void readLightningMetrics(const fs::path& file, ForeignLog& log)
{
    std::vector<Row> rows;
    RunSettings reading = defaultSettings();
    reading.header = "true";
    readRows(file, reading, [&](const Row& row) { rows.push_back(row); }, {});
    // A row that is being written lacks cells, and its last number may lack digits.
    if (!rows.empty() && rows.back().problem)
        rows.pop_back();

    std::unordered_map<std::string, size_t> known;
    bool hasRate = false;
    for (const Row& row : rows) {
        if (row.problem)
            throw badRow(file, row.line, *row.problem, false);
        if (!row.fields.contains("step"))
            throw badInput(Message::tr("%1 has no step column. Choose a metrics.csv of Lightning.").arg(file.string()));
        const auto step = loggedStep(loggedNumber(stripped(row.fields["step"].get<std::string>())));
        for (const auto& [key, cell] : row.fields.items()) {
            const auto value = loggedNumber(stripped(cell.get<std::string>()));
            if (!value || key == "step")
                continue;
            if (!known.contains(key)) {
                const bool isLoss =
                    key == "train_loss" || key == "train_loss_step" || key == "train/loss_step" || key == "loss_step";
                const bool isRate = key.starts_with("lr-") && !key.ends_with("-momentum") &&
                                    !key.ends_with("-weight_decay") && !std::exchange(hasRate, true);
                known[key] = log.declare(seriesNamed(isLoss ? "loss" : isRate ? "lr" : key));
            }
            log.add(known[key], step, *value);
        }
    }
}

} // namespace truestep
