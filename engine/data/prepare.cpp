#include "data/prepare.h"

#include "base/content_hash.h"
#include "data/cache_folder.h"
#include "data/encoders/column_audit.h"
#include "data/encoders/sentence_rows.h"
#include "data/encoders/total_rows.h"
#include "data/running_text.h"
#include "data/scratch_folder.h"
#include "readers/rows.h"

namespace truestep {
namespace {

/// Raise it whenever the same input would be prepared differently.
constexpr int preparationVersion = 8;

/// Turns some files into their token cache.
class CacheBuilder {
public:
    CacheBuilder(const DataRequest& request, const fs::path& target, bool minusOneIsNoLabel)
        : m_request(request), m_encoding(request), m_writer(target)
    {
        if (minusOneIsNoLabel)
            m_encoding.classes.takeMinusOneForNoLabel();
    }

    /// False, with nothing written, if -1 turns out to be no class. Only the whole of the data can tell.
    bool build(const Progress& progress)
    {
        addFile(progress);
        const DataFacts ofFirst = m_encoding.facts;
        while (m_file + 1 < m_request.files.size()) {
            ++m_file;
            m_encoding.facts.fileStarts.push_back(m_writer.size());
            // Each may spell its columns in its own way.
            m_encoding.facts.columns.clear();
            addFile(progress);
        }
        if (!ofFirst.columns.empty()) {
            m_encoding.facts.columns = ofFirst.columns;
            m_encoding.facts.guessedByContent = ofFirst.guessedByContent;
        }

        if (m_encoding.objective != Objective::Classes && m_encoding.classes.hasStrayMinusOne())
            return false;
        if (m_writer.size() == 0 && std::ranges::count(m_encoding.facts.notes, "no_label", &DataNote::kind) > 0)
            throw fileError(Message::tr("No row of %1 has a label. Choose a file with labels, or set label_column."));
        if (m_writer.size() == 0 && !m_encoding.facts.skipped.empty()) {
            const SkippedRow& first = m_encoding.facts.skipped[0];
            throw badRow(m_request.files[first.file], {.line = first.line, .sheetRow = first.sheetRow},
                         Message{"%1"}.arg(first.reason), false);
        }
        if (m_writer.size() == 0)
            throw fileError(
                Message::tr("%1 has no usable examples. Check that it is the right file, and that it has a header."));
        const size_t classes = m_encoding.classes.size();
        const bool allDiffer =
            m_encoding.objective == Objective::Class && classes > 50 && std::cmp_equal(classes, m_writer.size());
        if (hasClasses(m_encoding.objective) && m_request.classes.empty() && (classes < 2 || allDiffer))
            throw notClasses();
        m_encoding.classes.finish(m_encoding.facts);
        m_writer.commit(m_encoding.facts);
        return true;
    }

private:
    const fs::path& file() const { return m_request.files[m_file]; }
    Error fileError(const Message& message) const { return badInput(message.arg(file().filename().string())); }

    void addFile(const Progress& progress)
    {
        const RunSettings& settings = m_request.settings;
        const bool plainText = !m_request.forPrediction && isPlainText(file(), settings);
        if (plainText && infoOf(settings.task).plainText == TaskInfo::PlainText::RunningText)
            return addRunningText(TextFile(file(), settings.encoding), m_encoding.tokenizer(), m_encoding.room(),
                                  m_writer, progress);
        if (plainText && infoOf(settings.task).plainText == TaskInfo::PlainText::Nothing)
            throw fileError(Message::tr("%1 is plain text, which has no labels. Give a CSV or JSON Lines file, or set "
                                        "task to causal_lm or masked_lm."));
        m_encode = nullptr;
        readRows(
            file(), settings, [this](const Row& row) { receive(row); }, progress);
        if (m_sentences)
            m_sentences->finish();
        if (m_totals)
            m_totals->finish();
        if (m_audit)
            m_audit->finish();
        m_sentences.reset();
        m_totals.reset();
        m_audit.reset();
    }

    void chooseColumns(const Row& first)
    {
        constexpr size_t sampleSize = 500;
        std::vector<Row> rows = firstRows(file(), m_request.settings, sampleSize);
        std::erase_if(rows, [](const Row& row) { return row.problem.has_value(); });
        if (rows.empty())
            rows.push_back(first);
        std::vector<Json> sample(rows.size());
        std::ranges::transform(rows, sample.begin(), &Row::fields);
        ColumnChooser columns(file(), sample, m_request, m_encoding.facts);
        m_encode = makeRowEncoder(m_encoding, columns);
        if (m_encoding.objective == Objective::Tag)
            m_sentences =
                SentenceRows::ifWordPerRow(rows, m_encoding, columns, [this](const Row& row) { addOrSkip(row); });
        if (m_request.forPrediction)
            return;
        if (const auto label = m_encoding.facts.columns.find("label_column"); label != m_encoding.facts.columns.end())
            m_encoding.classes.declare(declaredClasses(file(), label->second));
        if (m_encoding.objective == Objective::Value)
            m_totals.emplace(m_encoding);
        m_audit.emplace(m_encoding, columns.used());
    }

    void receive(const Row& row)
    {
        if (!m_encode && !row.problem)
            chooseColumns(row);
        if (m_sentences && !row.problem)
            m_sentences->add(row);
        else
            addOrSkip(row);
    }

    void addOrSkip(const Row& row)
    {
        try {
            if (row.problem)
                throw RowProblem{*row.problem};
            add(row);
        } catch (const RowProblem& problem) {
            if (m_request.forPrediction && !row.problem && lacksText(row)) {
                m_encoding.facts.blankRows.push_back({m_encoding.place, m_writer.size()});
                return;
            }
            if (!m_request.settings.skipBadRows) {
                const Error error = badRow(file(), row, problem.message, !m_request.forPrediction);
                const std::optional<Fix> fix = problem.fix;
                throw fix ? error.offering(*fix) : error;
            }
            if (constexpr std::int64_t mostKept = 100; ++m_encoding.facts.skippedRows <= mostKept)
                m_encoding.facts.skipped.push_back(
                    {static_cast<std::int64_t>(m_file), row.line, problem.message.text(), row.sheetRow});
        }
    }

    bool lacksText(const Row& row) const
    {
        return std::ranges::any_of(m_encoding.facts.columns, [&](const auto& chosen) {
            return isBlank(row.fields, chosen.second) ||
                   shownCell(row.fields[chosen.second]) != row.fields[chosen.second];
        });
    }

    void add(const Row& row)
    {
        m_encoding.place = {.file = static_cast<std::int64_t>(m_file), .line = row.line, .sheetRow = row.sheetRow};
        if (m_audit && !m_audit->admits(row.fields))
            return;
        const std::vector<Encoded> examples = m_encode(row.fields);
        if (m_totals && !examples.empty())
            m_totals->add(row.fields, examples[0].value);
        std::ranges::for_each(examples, [this](const Encoded& example) { requireUsable(example); });
        if (constexpr size_t mostClasses = 100'000; m_encoding.classes.size() > mostClasses)
            throw notClasses();
        for (std::int32_t part = 0; const Encoded& example : examples) {
            m_encoding.facts.truncatedRows += example.lost > 0 ? 1 : 0;
            m_encoding.facts.laterParts += part > 0 ? 1 : 0;
            m_writer.add({example.tokens, example.labels, example.value, example.secondStart, row.line,
                          static_cast<std::int32_t>(example.lost), static_cast<std::int32_t>(row.sheetRow), part++});
        }
    }

    void requireUsable(const Encoded& example) const
    {
        if (example.tokens.empty())
            throw RowProblem{Message::tr("the text has no tokens. Fill it in")};
        // Half of a prompt asks for something else, and half of the tokens' tags are no answer.
        if (example.lost > 0 && m_request.forPrediction && !labelsWholeTexts(m_encoding.objective))
            throw RowProblem{
                Message::tr("the row has more than the model's %1 tokens. Split it").arg(m_encoding.maxLength)};
    }

    Error notClasses()
    {
        return badInput(Message::tr("The column \"%1\" of %2 holds %3 different values in %4 rows, so it is not a "
                                    "column of classes. Set label_column to another.")
                            .arg(m_encoding.facts.columns["label_column"])
                            .arg(file().filename().string())
                            .arg(m_encoding.classes.size())
                            .arg(m_writer.size()),
                        "label_column");
    }

    const DataRequest& m_request;
    size_t m_file = 0;
    Encoding m_encoding;
    /// These four serve the file that is being read.
    RowEncoder m_encode;
    std::optional<SentenceRows> m_sentences;
    std::optional<TotalRows> m_totals;
    std::optional<ColumnAudit> m_audit;
    TokenCacheWriter m_writer;
};

std::vector<fs::path> sourcesOf(const DataRequest& request)
{
    std::vector<fs::path> files = request.files;
    std::ranges::copy(descriptionFiles(request.modelFolder), std::back_inserter(files));
    return files;
}

std::string cacheName(const DataRequest& request, const Progress& progress)
{
    const RunSettings& settings = request.settings;
    Json shape{preparationVersion,    TokenCache::formatVersion, request.classes,
               request.forPrediction, request.continuesRun,      request.tagsSpaces};
    for (const Setting& setting : settingsSchema()) {
        // Files count by their content, wherever they lie.
        if (setting.bearsOn(Aspect::TokenCache) && setting.path == Setting::Path::None)
            shape.push_back(setting.value(settings));
    }
    for (const fs::path& file : request.files)
        shape.push_back({extensionOf(file), fs::file_size(file)});
    shape.push_back(
        {hashOfFiles(request.files, progress), hashOfFiles(descriptionFiles(request.modelFolder), progress)});
    return hashOfBytes(jsonText(shape)) + ".tokens";
}

} // namespace

fs::path prepareData(const DataRequest& request, const fs::path& cacheFolder, const Progress& progress)
{
    fs::create_directories(cacheFolder);
    const std::string stamp = stampOf(sourcesOf(request));
    fs::path target = cacheFolder / cacheName(request, progress);
    if (isWholeCache(target, progress))
        return target;
    removeStaleCaches(cacheFolder);
    const ScratchFolder scratch(cacheFolder / "tokenizing");
    const fs::path written = scratch.path() / target.filename();
    if (const bool built = CacheBuilder(request, written, false).build(progress); !built)
        CacheBuilder(request, written, true).build(progress);
    // The hash too, since some file systems keep times to the second.
    if (stampOf(sourcesOf(request)) != stamp || cacheName(request, progress) != target.filename())
        throw changedWhileRead(request.files[0]);
    publishCache(written, target, progress);
    return target;
}

TokenIds endTokensOf(const DataRequest& request)
{
    return Encoding(request).endTokens();
}

Error changedWhileRead(const fs::path& file)
{
    return badInput(
        Message::tr(
            "%1, or a file that is read with it, changed while it was being read. Try again once nothing writes to it.")
            .arg(file.filename().string()));
}

} // namespace truestep
