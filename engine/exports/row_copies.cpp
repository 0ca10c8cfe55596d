#include "exports/row_copies.h"

#include "contract/listed_rows.h"
#include "exports/export_target.h"
#include "exports/table_writer.h"
#include "jobs/branch.h"
#include "jobs/prediction.h"
#include "readers/fields.h"
#include "study/run_examples.h"
#include "study/source_rows.h"

namespace truestep {
namespace {

void visitWholeRows(const std::vector<fs::path>& files, const RunSettings& settings, const RowVisitor& visit,
                    const Progress& progress)
{
    for (const fs::path& file : files) {
        const auto check = [&](const Row& row) {
            if (!row.problem)
                visit(row);
            else if (!settings.skipBadRows)
                throw badRow(file, row, *row.problem, false);
        };
        readRows(file, settings, check, progress);
    }
}

/// Writes rows as they were read, with more columns after their own.
class RowCopier {
public:
    /// It reads the files once, for their columns.
    RowCopier(const std::vector<fs::path>& files, const RunSettings& settings, const Progress& progress)
    {
        std::set<std::string> seen;
        const auto note = [&](const Row& row) {
            ++m_rows;
            m_indexed = m_indexed || !row.index.value_or("").empty();
            for (const auto& [name, value] : row.fields.items()) {
                if (seen.insert(name).second)
                    m_columns.push_back(name);
            }
        };
        visitWholeRows(files, settings, note, progress);
        // Whoever works in Excel gets a file that it reads rightly, and other programs get no mark that they do not
        // expect.
        std::string start(3, '\0');
        std::ifstream(files[0]).read(start.data(), 3);
        m_forExcel = formatOf(files[0]) == FileFormat::Xlsx || start == "\xEF\xBB\xBF" || start.starts_with("\xFF\xFE");
    }

    size_t rows() const { return m_rows; }

    void open(const fs::path& output, std::vector<std::string> added, TableWriter::Options options)
    {
        std::vector<std::string> all = m_columns;
        if (m_indexed)
            all.emplace(all.begin());
        // A file that was labelled before keeps those columns.
        const auto anyTaken = [&](const std::string& suffix) {
            return std::ranges::any_of(
                added, [&](const std::string& name) { return std::ranges::count(all, name + suffix) > 0; });
        };
        std::string suffix;
        for (int number = 2; anyTaken(suffix); ++number)
            suffix = "_" + std::to_string(number);
        for (const std::string& name : added)
            all.push_back(name + suffix);
        options.marksUtf8 = options.marksUtf8 || (m_forExcel && extensionOf(output) != ".jsonl");
        m_writer = TableWriter::open(output, all, options);
        m_verbatim = options.verbatim;
        m_keepsNumbers = extensionOf(output) == ".xlsx";
    }

    /// The empty rows before it are kept, so that columns can be pasted from the copy into the original.
    void keepGapBefore(const Row& row)
    {
        for (std::int64_t gap = m_lastSheetRow + 1; m_lastSheetRow > 0 && gap < row.sheetRow; ++gap)
            m_writer->skip();
        m_lastSheetRow = row.sheetRow;
    }

    void add(const Row& row, const std::vector<Json>& added = {})
    {
        std::vector<Json> cells;
        if (m_indexed)
            cells.emplace_back(row.index.value_or(""));
        for (const std::string& column : m_columns)
            cells.push_back(cellOf(row, column));
        cells.insert(cells.end(), added.begin(), added.end());
        m_writer->add(cells);
    }

    void commit() { m_writer->commit(); }

private:
    Json cellOf(const Row& row, const std::string& column) const
    {
        const auto found = row.fields.find(column);
        if (found == row.fields.end())
            return {};
        // 007 and dates stay as they were shown. So does 1.50 in a copy that must read back the same.
        if (m_keepsNumbers && found->is_string() && std::ranges::count(row.numberColumns, column) > 0) {
            const Json number = Json::parse(found->get<std::string>(), nullptr, false);
            if (number.is_number() && (!m_verbatim || plainCellText(number) == found->get<std::string>()))
                return number;
        }
        return shownCell(*found);
    }

    std::vector<std::string> m_columns;
    size_t m_rows = 0;
    bool m_indexed = false;
    bool m_forExcel = false;
    bool m_keepsNumbers = false;
    bool m_verbatim = false;
    std::int64_t m_lastSheetRow = 0;
    std::unique_ptr<TableWriter> m_writer;
};

void requireSeparateTable(const fs::path& output, const std::vector<fs::path>& inputs, bool force, const RunLog& log)
{
    TableWriter::requireKnownFormat(output);
    for (const fs::path& input : inputs) {
        if (fs::exists(output) && fs::equivalent(input, output))
            throw badInput(Message::tr("%1 is the file that is being read. Choose another name.").arg(output.string()));
    }
    requireSafeTarget(log, output, force);
}

std::vector<std::string> answerColumns(Objective objective)
{
    if (objective == Objective::Class)
        return {"prediction", "probability", "runner_up", "runner_up_probability"};
    if (objective == Objective::Value || objective == Objective::NextToken)
        return {"prediction"};
    return {"prediction", "probability"};
}

/// A cell of the file for each class. A model's trained head may know "0" as "NEGATIVE".
std::map<std::string, Json> spellingsOfClasses(const fs::path& file, const Examples& examples, const Progress& progress)
{
    const TokenCache& cache = *examples.data().train.cache;
    const DataFacts& facts = cache.facts();
    std::map<std::string, Json> spellings;
    const auto note = [&](const Row& row, std::int64_t example) {
        if (example >= 0 && !cache[example].labels.empty())
            spellings.emplace(facts.labelNames.at(facts.classId(cache[example].labels[0])),
                              row.fields.at(facts.columns.at("label_column")));
    };
    visitSourceRows({file}, examples.settings(), cache, note, progress);
    return spellings;
}

/// For each row of a copy, the setting that is to list its line, or null.
using RowLists = std::vector<std::string RunSettings::*>;

RunSettings settingsForCopy(RunSettings settings, const fs::path& copy,
                            const std::map<std::string, std::string>& columns, const RowLists& lists,
                            const Progress& progress)
{
    settings.trainFile = fs::absolute(copy);
    settings.parentStep.reset();
    for (std::string* text : {&settings.parent, &settings.evalRows, &settings.excludeRows})
        text->clear();
    for (const auto& [key, column] : columns)
        findSetting(key).assign(settings, column);
    auto list = lists.begin();
    const auto noteLine = [&](const Row& row) {
        if (const auto field = list == lists.end() ? nullptr : *list++)
            settings.*field += ((settings.*field).empty() ? "" : ", ") + std::to_string(row.line);
    };
    visitWholeRows({copy}, settings, noteLine, progress);
    return settings;
}

/// For a file with a word a row, whose sentences were answered.
std::vector<Answer> oneForEachWord(const std::vector<Answer>& sentences)
{
    std::vector<Answer> words;
    for (const Answer& sentence : sentences) {
        if (const auto* tagged = std::get_if<Answer::Tags>(&sentence.prediction))
            std::ranges::transform(tagged->tags, std::back_inserter(words),
                                   [](const Answer::Class& tag) { return Answer{.prediction = tag}; });
    }
    return words;
}

} // namespace

Message Labelled::summary(const fs::path& output) const
{
    const Message message = blankRows > 0 ? Message::tr("Wrote %1. Rows: %2. Blank ones, with no prediction: %3.")
                                          : Message::tr("Wrote %1. Rows: %2.");
    return message.arg(output.string()).arg(rows).arg(blankRows);
}

Labelled labelFiles(const LabellingRequest& request, const RunLog& log, const Progress& progress)
{
    const Home& home = log.home();
    const std::vector<fs::path> files = dataFiles(request.files);
    requireSeparateTable(request.output, files, request.force, log);
    const std::string stamp = stampOf(files);
    const WeightsInUse model = useWeights(log, request.run, WhichWeights::Model, progress);
    const PlacedModel placed(model, false, request.given.devices, home, progress);
    const PredictionJob job(placed, request.files, request.given, request.options, home, progress);
    const RunSettings reading = placed.requestFor(files, request.given).settings;
    const std::vector<std::string> added = answerColumns(objectiveOf(reading));
    RowCopier copier(files, reading, progress);
    // Before the answers, so that a folder that cannot be written to costs no time.
    copier.open(request.output, added, {});

    std::vector<Answer> answers = job.answers(home, progress);
    if (answers.size() != copier.rows())
        answers = oneForEachWord(answers);
    if (answers.size() != copier.rows())
        throw badInput(Message::tr("The answers do not match the rows of %1 one to one. Predict without --output.")
                           .arg(files[0].filename().string()));
    Labelled outcome{.notices = job.notices()};
    const auto write = [&](const Row& row) {
        const Answer& answer = answers.at(outcome.rows++);
        outcome.blankRows += answer.blank() ? 1 : 0;
        const Json fields = answer.fields();
        std::vector<Json> cells(added.size());
        std::ranges::transform(added, cells.begin(), [&](const std::string& key) { return fields.value(key, Json()); });
        copier.keepGapBefore(row);
        copier.add(row, cells);
    };
    visitWholeRows(files, reading, write, progress);
    if (stampOf(files) != stamp)
        throw changedWhileRead(files[0]);
    copier.commit();
    noteExported(log, request.output);
    return outcome;
}

CorrectedCopy writeCorrectedCopy(RunId id, const Corrections& corrections, const fs::path& output, bool force,
                                 const RunLog& log, const Progress& progress)
{
    const Home& home = log.home();
    const RunRecord run = log.run(id);
    const auto examples = examplesOfRun(run, home, progress);
    const DataSplit& data = examples->data();
    const std::vector<fs::path> files = unchangedFiles(run, *examples, data.train, home, progress);
    const auto& columns = data.train.cache->facts().columns;
    if (files.size() > 1 || !columns.contains("label_column"))
        throw badInput(Message::tr("A corrected copy needs one training file with one label column. Export the list "
                                   "instead, and correct the files by hand."));
    requireSeparateTable(output, files, force, log);

    RowCopier copier(files, examples->settings(), progress);
    // The settings that say how to read it stay, since the evaluation and the test file are read by them too.
    const RunSettings& reading = examples->settings();
    copier.open(output, {},
                {.verbatim = true,
                 .marksUtf8 = reading.encoding != defaultSettings().encoding,
                 .withHeader = reading.header != "false"});
    const auto spellings = spellingsOfClasses(files[0], *examples, progress);
    std::int64_t unreadable = 0;
    const ListedRows excluded(run.settings, "exclude_rows");
    const Dataset whole = openWhole(examples->inputs().trainCache);
    RowLists lists;
    const auto write = [&](Row row, std::int64_t example) {
        const auto correction = corrections.find(example);
        const bool corrected = correction != corrections.end();
        unreadable += row.problem ? 1 : 0;
        if (row.problem || (corrected && correction->second.is_null()))
            return;
        if (corrected) {
            const auto spelling = spellings.find(plainCellText(correction->second));
            row.fields[columns.at("label_column")] =
                spelling == spellings.end() ? correction->second : spelling->second;
        }
        copier.add(row);
        const bool heldOut = data.eval.cache == data.train.cache && std::ranges::binary_search(data.eval.rows, example);
        lists.push_back(heldOut                                             ? &RunSettings::evalRows
                        : example >= 0 && excluded.contains(whole, example) ? &RunSettings::excludeRows
                                                                            : nullptr);
    };
    visitSourceRows(files, examples->settings(), *data.train.cache, write, progress);
    copier.commit();
    noteExported(log, output);

    const RunSettings settings = settingsForCopy(settingsToRepeat(run, home), output, columns, lists, progress);
    const Message summary =
        unreadable > 0 ? Message::tr("Wrote %1, without the rows that cannot be read: %2.") : Message::tr("Wrote %1");
    return {settings, summary.arg(output.string()).arg(unreadable)};
}

void exportListing(const Listing& listing, std::span<const int> rows, const fs::path& output, bool force,
                   const RunLog& log)
{
    requireSeparateTable(output, {}, force, log);
    std::vector<std::string> titles;
    std::ranges::transform(listing.titles(), std::back_inserter(titles), &QString::toStdString);
    const auto writer = TableWriter::open(output, titles, {.marksUtf8 = true});
    for (const int row : rows)
        writer->add(listing.rows[row]);
    writer->commit();
    noteExported(log, output);
}

} // namespace truestep
