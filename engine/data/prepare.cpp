#include "data/prepare.h"

#include "data/encoders/row_encoder.h"
#include "data/rows.h"
#include "data/running_text.h"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

namespace truestep {
namespace {

/// Raise it whenever the same input would be prepared differently.
constexpr int preparationVersion = 2;

/// Turns one file into its token cache.
class CacheBuilder {
public:
    CacheBuilder(const DataRequest& request, const fs::path& target)
        : m_request(request), m_encoding(request), m_writer(target)
    {
    }

    void build(const Progress& progress)
    {
        const std::string& task = m_request.settings.task;
        FileFormat format = formatOf(m_request.file);
        const bool plainText = format == FileFormat::Text && !m_request.forPrediction;
        // Tagged words often come as train.txt.
        if (plainText && task == task::tokenClassification)
            format = FileFormat::Conll;
        else if (plainText && task != task::causalLm && task != task::maskedLm)
            throw fileError(Message::tr("%1 is plain text, which has no labels. Give a CSV or JSON Lines file, or set "
                                        "task to causal_lm or masked_lm."));

        if (plainText && task == task::causalLm)
            addRunningText(m_request.file, m_encoding.tokenizer(), m_encoding.room(), m_writer, progress);
        else
            readRows(
                m_request.file, format, [this](const Row& row) { addOrSkip(row); }, progress);

        if (m_writer.size() == 0)
            throw fileError(
                Message::tr("%1 has no usable examples. Check that it is the right file, and that it has a header."));
        const size_t classes = m_encoding.classes.size();
        const bool allDiffer =
            m_encoding.objective == Objective::Class && classes > 50 && std::cmp_equal(classes, m_writer.size());
        if (hasClasses(m_encoding.objective) && m_request.classes.empty() && (classes < 2 || allDiffer))
            throw notClasses();
        m_encoding.classes.finish(m_request.spec.classesFor(m_encoding.objective), m_encoding.facts);
        m_writer.commit(m_encoding.facts);
    }

private:
    Error fileError(const Message& message) const { return badInput(message.arg(m_request.file.filename().string())); }

    void addOrSkip(const Row& row)
    {
        try {
            if (row.problem)
                throw RowProblem{*row.problem};
            add(row);
        } catch (const RowProblem& problem) {
            if (!m_request.settings.skipBadRows)
                throw badRow(m_request.file, row.line, problem.message, !m_request.forPrediction);
            ++m_encoding.facts.skippedRows;
        }
    }

    void add(const Row& row)
    {
        if (!m_encode)
            m_encode = makeRowEncoder(m_encoding, row.fields);
        const Encoded example = m_encode(row.fields);
        if (example.tokens.empty())
            throw RowProblem{Message::tr("the text has no tokens. Fill it in")};
        // Half of a prompt asks for something else, and half of the words' tags are no answer.
        if (example.truncated && m_request.forPrediction && !labelsWholeTexts(m_encoding.objective))
            throw RowProblem{
                Message::tr("the row has more than the model's %1 tokens. Split it").arg(m_encoding.maxLength)};
        if (constexpr size_t mostClasses = 100'000; m_encoding.classes.size() > mostClasses)
            throw notClasses();
        m_encoding.facts.truncatedRows += example.truncated ? 1 : 0;
        m_writer.add({example.tokens, example.labels, example.value, example.secondStart, row.line});
    }

    Error notClasses()
    {
        return badInput(Message::tr("The column \"%1\" of %2 holds %3 different values in %4 rows, so it is not a "
                                    "column of classes. Set label_column to another.")
                            .arg(m_encoding.facts.columns["label_column"])
                            .arg(m_request.file.filename().string())
                            .arg(m_encoding.classes.size())
                            .arg(m_writer.size()),
                        "label_column");
    }

    const DataRequest& m_request;
    Encoding m_encoding;
    RowEncoder m_encode;
    TokenCacheWriter m_writer;
};

std::string cacheName(const DataRequest& request, const Progress& progress)
{
    const RunSettings& settings = request.settings;
    const std::string shape =
        jsonText({preparationVersion, TokenCache::formatVersion, request.file.extension().string(), settings.task,
                  settings.textColumn, settings.textPairColumn, settings.labelColumn, settings.multiLabel,
                  settings.promptColumn, settings.completionColumn, settings.messagesColumn, settings.useChatTemplate,
                  settings.maxLength.value_or(0), settings.skipBadRows, request.classes, request.forPrediction});
    std::vector<fs::path> files{request.file, request.modelFolder / model_file::config};
    for (const char* name : model_file::companions)
        files.push_back(request.modelFolder / name);
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    XXH3_128bits_update(&state, shape.data(), shape.size());
    for (const fs::path& path : files) {
        QFile file(path);
        for (bool open = file.open(QFile::ReadOnly); open && !file.atEnd(); progress.throwIfCancelled()) {
            const QByteArray bytes = file.read(1 << 20);
            XXH3_128bits_update(&state, bytes.data(), bytes.size());
            open = !bytes.isEmpty();
        }
    }
    const XXH128_hash_t hash = XXH3_128bits_digest(&state);
    return QByteArray(reinterpret_cast<const char*>(&hash), sizeof hash).toHex().toStdString() + ".tokens";
}

void removeStaleCaches(const fs::path& folder)
{
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored; // Another process may be doing the same.
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (entry.path().filename().string().find(".tokens") != std::string::npos &&
            entry.last_write_time(ignored) < oldest)
            fs::remove(entry, ignored);
    }
}

} // namespace

fs::path prepareData(const DataRequest& request, const fs::path& cacheFolder, const Progress& progress)
{
    const TextFile readable(request.file);
    fs::create_directories(cacheFolder);
    fs::path target = cacheFolder / cacheName(request, progress);
    if (fs::exists(target)) {
        fs::last_write_time(target, fs::file_time_type::clock::now());
    } else {
        removeStaleCaches(cacheFolder);
        CacheBuilder(request, target).build(progress);
    }
    return target;
}

} // namespace truestep
