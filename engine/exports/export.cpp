#include "exports/export.h"

#include "exports/export_target.h"
#include "exports/model_card.h"
#include "exports/summary.h"
#include "exports/tables.h"
#include "interchange/foreign_log.h"
#include "report/run_text.h"

namespace truestep {
namespace {

QString lowerExtension(const fs::path& path)
{
    return QString::fromStdString(path.extension()).toLower();
}

void writeBytes(const fs::path& path, const QByteArray& bytes)
{
    writeFile(path, std::string_view(bytes.data(), bytes.size()));
}

Figure chartNamed(const std::string& name, const Document& summary)
{
    std::vector<std::string> known;
    for (const Document::Block& block : summary.blocks) {
        const auto* all = std::get_if<Document::Figures>(&block);
        for (const Figure& figure : all ? all->figures : std::vector<Figure>()) {
            if (known.emplace_back(figure.curve.substr(figure.curve.starts_with(':') ? 1 : 0)) == name)
                return figure;
        }
    }
    throw badInput(Message::tr("There is no chart \"%1\". Choose one of: %2.").arg(name).arg(listText(known)));
}

void exportEveryStep(const RunLog& log, const std::vector<RunRecord>& runs, const fs::path& path)
{
    const bool forTensorBoard = isEventFile(path);
    const bool forTrainer = path.filename().string().ends_with(trainerStateName);
    if ((forTensorBoard || forTrainer) && runs.size() > 1)
        throw badInput(
            Message::tr("%1 holds one run. Export each to a folder of its own.").arg(path.filename().string()));
    ExportedRuns exported;
    for (const RunRecord& run : runs)
        exported.push_back({run, log.history().all(run.id)});
    if (forTensorBoard || forTrainer)
        return writeFile(path, (forTrainer ? trainerStateOf : eventFileOf)(runs[0], exported[0].history));
    writeFile(path, lowerExtension(path) == ".csv" ? csvOf(exported) : jsonOf(exported));
}

void writeRuns(const RunLog& log, const std::vector<RunRecord>& runs, const fs::path& path,
               const ExportOptions& options, const FigureDrawer& draw, const Progress& progress)
{
    const QString extension = lowerExtension(path);
    if (!options.chart.empty() || extension == ".svg" || extension == ".png")
        return exportFigure(
            chartNamed(options.chart.empty() ? "loss" : options.chart, summarize(log, runs, false, progress)), path,
            draw, progress);
    if (extension == ".json" || extension == ".csv" || isEventFile(path))
        return exportEveryStep(log, runs, path);
    if (extension != ".md" && !exportDraws(path))
        throw badInput(Message::tr("Cannot tell a format from the name %1. End it in .html, .pdf, .md, .json, .csv, "
                                   ".svg, .png or .tfevents.")
                           .arg(path.filename().string()));
    const Document summary = summarize(log, runs, options.withExamples, progress);
    writeBytes(path, extension == ".md" ? markdownOf(summary)
                                        : (extension == ".pdf" ? pdfOf : htmlOf)(summary, draw, progress));
}

} // namespace

bool exportDraws(const fs::path& path)
{
    return QStringList{".html", ".pdf", ".svg", ".png"}.contains(lowerExtension(path));
}

void exportRuns(const RunLog& log, const std::vector<RunId>& ids, const fs::path& path, const ExportOptions& options,
                const FigureDrawer& draw, const Progress& progress)
{
    requireSafeTarget(log, path, options.force);
    std::vector<RunRecord> runs;
    for (const RunId id : ids) {
        RunRecord& run = runs.emplace_back(log.run(id));
        // An error in the data may quote it.
        if (!run.error.empty() && run.totalSteps == 0 && !options.withExamples)
            run.error = Message::tr("The run failed while its data and model were being read.").text();
    }
    writeRuns(log, runs, path, options, draw, progress);
    noteExported(log, path);
}

void exportFigure(const Figure& figure, const fs::path& path, const FigureDrawer& draw, const Progress& progress)
{
    if (!exportDraws(path) || lowerExtension(path) == ".html")
        throw badInput(Message::tr("A chart cannot be saved as %1. End the name in .png, .svg or .pdf.")
                           .arg(path.filename().string()));
    writeBytes(path, pictureOf(figure, lowerExtension(path), draw, progress));
}

Message exportModelOf(const RunLog& log, RunId id, const ModelExport& options, const fs::path& folder,
                      const Progress& progress)
{
    const RunRecord run = log.run(id);
    const auto cardOf = [&](std::int64_t step) { return modelCard(log, run, step, options.adapter); };
    const ExportedModel model = exportModel(log, id, options, folder, cardOf, progress);
    Message wrote =
        Message::tr("Wrote the model of step %1 to %2. Loaded again, its logits are within %3 of the run's.")
            .arg(model.step)
            .arg(folder.string())
            .arg(figureText(model.largestDifference).toStdString());
    if (model.baseFolder.empty())
        return wrote;
    return Message::
        tr("%1 The adapter names its base as %2. Load it from the folder that holds that, or give PEFT the base model.")
            .arg(wrote.text())
            .arg(model.baseFolder);
}

} // namespace truestep
